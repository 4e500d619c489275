import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: ['tests/support/scratch-setup.ts', 'tests/support/postgres-setup.ts'],
    setupFiles: ['tests/support/midnight-setup.ts'],
    expect: { poll: { timeout: 60_000 } },
    maxWorkers: 2,
    testTimeout: 180_000,
    hookTimeout: 400_000,
  },
});
