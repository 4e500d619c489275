import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: ['tests/support/scratch-setup.ts', 'tests/support/postgres-setup.ts'],
    maxWorkers: 2,
    testTimeout: 180_000,
    hookTimeout: 400_000,
  },
});
