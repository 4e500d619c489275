// The process that is fuzzed. It takes one target at a time from its parent, which caps its memory and watches for a hang.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { LexpinError } from '../../src/law/errors.js';
import { OPERATIONS } from './targets/operations.js';
import { PACKS } from './targets/packs.js';
import { READERS } from './targets/readers.js';

const planted = (attempt) => () => ({ inputs: fc.constant('bad'), attempt });
/** They show that each kind of failure is noticed. */
const PLANTED = {
  throws: planted(async (input) => input.no.such),
  hangs: planted(() => new Promise(() => undefined)),
  grows: planted(async () => {
    for (const held = []; ;) held.push(Array(1e6).fill(0.5));
  }),
};

const TARGETS = { ...READERS, ...PACKS, ...OPERATIONS, ...PLANTED };
const BATCH = 50;

/** On a healthy root, these only dress a fault up. */
const FAULTS = ['internal', 'workspace_unavailable', 'journal_unavailable'];

const saved = (input) =>
  typeof input === 'string' || input instanceof Uint8Array ? input : JSON.stringify(input);

async function fuzz(job) {
  const { name, count, seed, folder } = job;
  const { inputs, attempt } = await TARGETS[name](job);
  const [outcomes, faults] = [{}, new Map()];
  const slowest = { ms: 0 };
  for (let done = 0; done < count; done += BATCH) {
    const batch = fc.sample(inputs, { seed: seed * 100_003 + done, numRuns: Math.min(BATCH, count - done) });
    for (const making of batch) {
      const input = await making;
      // Written first, so that it is there after a hang or a crash.
      writeFileSync(join(folder, 'input'), saved(input));
      const before = process.cpuUsage();
      const outcome = await attempt(input).then(
        () => 'answered',
        (error) => {
          if (error instanceof LexpinError && !FAULTS.includes(error.code)) return error.code;
          const place = /\n +at .*/.exec(error.stack)?.[0] + error.message.slice(0, 25);
          if (faults.has(place)) return 'fault';
          const file = join(folder, `${name}-${faults.size + 1}`);
          writeFileSync(file, saved(input));
          faults.set(
            place,
            `${file}\n${error.message.slice(0, 400)}${error.stack
              .match(/\n +at .*/g)
              ?.slice(0, 6)
              .join('')}`,
          );
          return 'fault';
        },
      );
      outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
      const ms = Math.round(process.cpuUsage(before).user / 1000);
      if (ms <= slowest.ms) continue;
      slowest.ms = ms;
      writeFileSync(join(folder, `${name}-slowest`), saved(input));
    }
  }
  return { outcomes, faults: [...faults.values()], slowestMs: slowest.ms };
}

process.on('message', async (job) => {
  const before = process.cpuUsage();
  const report = await fuzz(job);
  const { user, system } = process.cpuUsage(before);
  process.send({ ...report, cpuSeconds: Math.round((user + system) / 1e5) / 10 });
});
