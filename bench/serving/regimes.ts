import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Figure, ratio } from '../figure.js';
import { BIN, rootWith, scratch } from '../product.js';
import { profileFor } from './profiles.js';
import { answer, BARE, BREACH_SEARCH, calls, connect, firstAnswer, type Server } from './servers.js';

const CALLS: Readonly<Record<'get_unit' | 'search' | 'register', Server['call']>> = {
  get_unit: () => ({ name: 'get_unit', arguments: { eid: 'Article 33(1) GDPR' } }),
  search: BREACH_SEARCH,
  register: (turn) => ({ name: 'list_obligations', arguments: { entity_profile: profileFor(turn) } }),
};

/** Each kind of organisation in each size. */
const A_ROUND = 42;

/** Every bundled pack is served, with its texts. */
export async function* regimes(): AsyncGenerator<Figure> {
  const args = [BIN, 'serve', '--mcp', '--root', rootWith('--all')];
  for (const first of ['get_unit', 'search'] as const) {
    yield ratio({
      name: `Spawn to first answer (${first}), all packs / bare`,
      atMost: 2,
      rounds: 31,
      ours: () => firstAnswer({ args, call: CALLS[first] }),
      baseline: () => firstAnswer(BARE),
    });
  }
  yield {
    name: 'Peak memory for a unit, a search and a register, MB',
    value: await peakMegabytes(args),
    goal: { atMost: 250 },
  };

  const registers: Server = { args, call: CALLS.register };
  const [ours, bare] = [await connect(registers), await connect(BARE)];
  await Promise.all([ours.listTools(), bare.listTools()]);
  yield await ratio({
    name: 'A register across all packs / a bare SDK echo',
    atMost: 40,
    rounds: 15,
    ours: calls(ours, registers, A_ROUND),
    baseline: calls(bare, BARE),
  });
  await Promise.all([ours.close(), bare.close()]);
}

async function peakMegabytes(serve: readonly string[]): Promise<number> {
  const env = { PEAK_MEMORY_FILE: join(scratch, 'peak-memory') };
  const args = ['--require', resolve('bench/corpus/peak-memory.cjs'), ...serve];
  const client = await connect({ args, env });
  for (const call of Object.values(CALLS)) await answer(client, { call }, 0);
  await client.close();
  return (Number(readFileSync(env.PEAK_MEMORY_FILE, 'utf8')) * 1024) / 1e6;
}
