// Compiles the bundled packs into dist/packs, so that first use only signs them. It runs after scripts/build.js.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { BUILD_STAMP_FILE, buildStamp, PREBUILT_STAMP_FILE } from './stamp.js';

const PROGRAM = 'dist/prebuild.mjs';

const stamp = buildStamp();
if (readFileSync(BUILD_STAMP_FILE, 'utf8') !== stamp) throw new Error('Run `npm run build` first.');

console.error('Compiling the bundled packs.');
await build({
  entryPoints: ['src/cli/prebuild.ts'],
  outfile: PROGRAM,
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
  logLevel: 'warning',
});
try {
  execFileSync(process.execPath, [PROGRAM], { stdio: ['ignore', 2, 2] });
} finally {
  rmSync(PROGRAM);
}
writeFileSync(PREBUILT_STAMP_FILE, stamp);
