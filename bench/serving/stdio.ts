import { readLock } from '../../src/pack/sources/lock.js';
import { type Figure, ratio } from '../figure.js';
import { BIN, rootWith } from '../product.js';
import { BARE, BREACH_SEARCH, calls, connect, firstAnswer, type Server } from './servers.js';

export async function* stdio(): AsyncGenerator<Figure> {
  // Every article, paragraph and point in turn, so that no one short unit flatters the figure.
  const units = readLock('packs/eu-gdpr')[1]?.skeleton.units.filter(({ kind }) => kind !== 'division') ?? [];
  const args = [BIN, 'serve', '--mcp', '--root', rootWith('eu-gdpr')];
  const lexpin: Server = {
    args,
    call: (turn) => ({ name: 'get_unit', arguments: { eid: units[(turn * 7) % units.length]?.eid } }),
  };

  const [ours, bare] = [await connect(lexpin), await connect(BARE)];
  await Promise.all([ours.listTools(), bare.listTools()]);
  yield await ratio({
    name: 'get_unit over stdio / a bare SDK echo',
    atMost: 4,
    rounds: 21,
    ours: calls(ours, lexpin),
    baseline: calls(bare, BARE),
  });
  await Promise.all([ours.close(), bare.close()]);

  const searching: Server = { args, call: BREACH_SEARCH };
  for (const [answer, server] of [
    ['get_unit', lexpin],
    ['search', searching],
  ] as const) {
    const name = `Spawn to first answer (${answer}), GDPR / a bare server`;
    yield ratio({
      name,
      atMost: 1.25,
      rounds: 31,
      ours: () => firstAnswer(server),
      baseline: () => firstAnswer(BARE),
    });
  }
}
