import { spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Figure, millisecondsOf, percentile } from '../figure.js';
import { BIN, inProcess, readBenchmark, scratch } from '../product.js';
import { plainFts } from '../retrieval/plain-fts.js';
import { topTen } from '../retrieval/top-ten.js';
import { inventedCode } from './invented-code.js';

const QUESTIONS = 300;

export async function* corpus(): AsyncGenerator<Figure> {
  const sentences = readBenchmark<{ text: string }>('obliqa/corpus.jsonl')
    .flatMap(({ text }) => text.split(/(?<=[.;])\s+|\n/))
    .filter((sentence) => sentence.length > 60 && sentence.length < 600);
  const units = inventedCode(200_000, sentences);
  const small = added(units.slice(0, 20_000));
  const large = added(units);
  yield {
    name: 'Adding 200,000 units / adding 20,000',
    value: large.seconds / small.seconds,
    goal: { atMost: 12 },
    detail: `${large.seconds.toPrecision(3)} s against ${small.seconds.toPrecision(3)} s`,
  };
  yield { name: 'Peak memory in adding 200,000 units, GB', value: large.gigabytes, goal: { atMost: 2 } };

  const call = inProcess(large.root);
  const fts = plainFts(units);
  const times: [number[], number[]] = [[], []];
  for (const { question } of readBenchmark<{ question: string }>('obliqa/dev.jsonl').slice(0, QUESTIONS)) {
    times[0].push(await millisecondsOf(() => topTen(call, question)));
    times[1].push(await millisecondsOf(() => fts(question)));
  }
  const [ours, theirs] = [percentile(times[0], 95), percentile(times[1], 95)];
  yield {
    name: 'Search p95 on 200,000 units / a plain FTS5 OR query',
    value: ours / theirs,
    goal: { atMost: 0.25 },
    detail: `${ours.toPrecision(3)} ms against ${theirs.toPrecision(3)} ms`,
  };
}

function added(units: readonly object[]): { root: string; seconds: number; gigabytes: number } {
  const file = join(scratch, `code-${units.length}.jsonl`);
  writeFileSync(file, units.map((unit) => JSON.stringify(unit)).join('\n'));
  const root = mkdtempSync(join(scratch, 'root-'));
  const start = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ['--require', resolve('bench/corpus/peak-memory.cjs'), BIN, 'add', file, '--root', root],
    { stdio: ['ignore', 'ignore', 'pipe', 'pipe'], encoding: 'utf8' },
  );
  if (status !== 0) throw new Error(`\`lexpin add\` failed: ${output[2]}`);
  return { root, seconds: (performance.now() - start) / 1000, gigabytes: (Number(output[3]) * 1024) / 1e9 };
}
