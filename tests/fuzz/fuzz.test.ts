// LEXPIN_FUZZ multiplies the number of inputs, and LEXPIN_FUZZ_SEED gives other ones.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { environment, project } from '../support/cli.js';
import { offlineRoot } from '../support/roots.js';

const [SCALE, SEED] = [process.env.LEXPIN_FUZZ ?? 1, process.env.LEXPIN_FUZZ_SEED ?? 1].map(Number);
const HEAP_MB = 512;
/** For one input, which takes milliseconds. */
const HANG_MS = 90_000;

const INPUTS = {
  'akoma-ntoso': 60,
  clml: 60,
  gii: 60,
  formex: 60,
  uslm: 60,
  cfr: 60,
  eurlex: 60,
  jsonl: 60,
  markdown: 60,
  text: 60,
  docx: 60,
  archive: 30,
  pdf: 20,
  law: 30,
  recipe: 20,
  phrases: 30,
  screening: 20,
  citations: 500,
  drafts: 60,
  figures: 150,
  operations: 400,
};

// Not in the run's scratch folder, because the input of a failure must outlast the run.
const folder = mkdtempSync(join(tmpdir(), 'lexpin-fuzz-'));
let child;
let stderr = '';
let isKept = SCALE !== 1;

beforeAll(async () => {
  symlinkSync(join(project, 'node_modules'), join(folder, 'node_modules'));
  await build({
    entryPoints: [fileURLToPath(new URL('./child.ts', import.meta.url))],
    outfile: join(folder, 'child.mjs'),
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    // As in the product's own bundle, which finds the packs and the disclaimer from there.
    define: { 'import.meta.url': JSON.stringify(pathToFileURL(join(project, 'dist/lexpin.cjs'))) },
  });
});

afterAll(() => {
  child?.kill('SIGKILL');
  if (!isKept) rmSync(folder, { recursive: true, force: true });
});

async function inChild(job, hangMs = HANG_MS) {
  if (!child?.connected) {
    const execArgv = [`--max-old-space-size=${HEAP_MB}`];
    child = fork(join(folder, 'child.mjs'), { cwd: project, env: environment(), execArgv, silent: true });
    child.stderr.on('data', (chunk) => (stderr += chunk));
  }
  const [input, fatal] = [join(folder, 'input'), join(folder, `${job.name}-fatal`)];
  writeFileSync(input, '');
  stderr = '';
  const watch = setInterval(
    () => Date.now() - statSync(input).mtimeMs > hangMs && child.kill('SIGKILL'),
    1000,
  );
  const ended = new AbortController();
  child.send(job);
  try {
    return await Promise.race([
      once(child, 'message', ended).then(([report]) => report),
      once(child, 'close', ended).then(([code, signal]) => {
        copyFileSync(input, fatal);
        return {
          faults: [
            `${fatal}\n${signal === 'SIGKILL' ? 'It hung' : `It crashed with ${signal ?? code}`}.\n${stderr.slice(-3000)}`,
          ],
        };
      }),
    ]);
  } finally {
    clearInterval(watch);
    ended.abort();
  }
}

test.each(Object.keys(INPUTS))(
  'any input of %s gives an answer or a typed error',
  async (name) => {
    const count = Math.ceil(INPUTS[name] * SCALE);
    const { faults, ...report } = await inChild({
      name,
      count,
      seed: SEED,
      folder,
      root: await offlineRoot(),
    });
    if (SCALE !== 1) console.log(name, count, JSON.stringify(report), join(folder, `${name}-slowest`));
    isKept ||= faults.length > 0;
    expect(faults.join('\n\n')).toBe('');
    expect(report.outcomes.answered, 'too few inputs get past the first checks').toBeGreaterThan(count / 20);
  },
  0,
);

test.each([
  ['throws', 'Cannot read properties'],
  ['grows', 'It crashed'],
  ['hangs', 'It hung', 1000],
])('a target that %s is reported', async (name, said, hangMs?) => {
  const { faults } = await inChild({ name, count: 1, seed: 1, folder }, hangMs);
  expect(faults).toEqual([expect.stringContaining(said)]);
});
