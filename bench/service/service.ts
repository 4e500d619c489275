import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { dayOf } from '../../src/law/dates.js';
import { readLock } from '../../src/pack/sources/lock.js';
import { type Figure, ratio } from '../figure.js';
import { BIN, rootWith, scratch } from '../product.js';
import { type Load, REVISIONS, timeOf, type ToolCall } from './load.js';
import { type HttpServer, start } from './servers.js';

const BARE = resolve('bench/service/bare-server.js');
const A_ROUND = 2560;

export async function* http(): AsyncGenerator<Figure> {
  yield* race(
    'get_unit with a token / a bare SDK echo',
    'eu-gdpr',
    everyUnit(() => undefined),
    [],
  );
  // The server keeps recent look-ups. Another day on each call leaves it none to reuse.
  let days = 0;
  const anotherDay = (): string => dayOf(new Date(Date.UTC(2019, 0, 1 + (days++ % 2500))));
  yield* race('The same, no call repeated', 'eu-gdpr', everyUnit(anotherDay), []);
  const durable = [join(scratch, 'echoes.sqlite')];
  yield* race('law_ask with its receipt / a durable echo', 'kz-labour-code', question, durable);
}

export async function* memory(): AsyncGenerator<Figure> {
  const { server, token } = await lexpinWith('kz-labour-code');
  const search = { name: 'search_regulation', arguments: { query: 'annual leave' } };
  const unit = { name: 'get_unit', arguments: { eid: 'art_82' } };
  const call = (turn: number): ToolCall => [question(turn), unit, search, unit][turn % 4] ?? unit;
  const load = { url: server.url, token, call };
  const after = async (calls: number): Promise<NodeJS.MemoryUsage> => {
    for (const revision of REVISIONS) await timeOf(load, revision, calls / REVISIONS.length);
    return server.memory();
  };
  const [warm, end] = [await after(20_000), await after(200_000)];
  await server.stop();
  for (const [name, part] of [
    ['Live heap', 'heapUsed'],
    ['Resident memory', 'rss'],
  ] as const) {
    yield {
      name: `${name} after 200,000 calls / before them`,
      value: end[part] / warm[part],
      goal: { atMost: 1.1 },
      detail: `${(end[part] / 1e6).toFixed(1)} MB against ${(warm[part] / 1e6).toFixed(1)} MB`,
    };
  }
}

async function* race(
  name: string,
  pack: string,
  call: Load['call'],
  bareArgs: string[],
): AsyncGenerator<Figure> {
  const [{ server, token }, bare] = [await lexpinWith(pack), await start(BARE, bareArgs)];
  const ours: Load = { url: server.url, token, call };
  const echo: Load = {
    url: bare.url,
    call: (turn) => ({ name: 'echo', arguments: { text: `hello ${turn}` } }),
  };
  for (const revision of REVISIONS) {
    const times = await ratio({
      name: `${name}, ${revision}`,
      atMost: 1 / 0.7,
      rounds: 7,
      ours: () => timeOf(ours, revision, A_ROUND),
      baseline: () => timeOf(echo, revision, A_ROUND),
    });
    yield { ...times, value: 1 / times.value, goal: { atLeast: 0.7 } };
  }
  await Promise.all([server.stop(), bare.stop()]);
}

/** The rate limit is set out of reach and not turned off, so that its cost is counted. */
async function lexpinWith(pack: string): Promise<{ server: HttpServer; token: string }> {
  const root = ['--root', rootWith(pack)];
  const created = execFileSync(process.execPath, [
    BIN,
    'tokens',
    'create',
    'bench',
    '--format',
    'json',
    ...root,
  ]);
  const { token } = JSON.parse(created.toString()) as { token: string };
  const flags = ['--port', '0', '--auth', 'token', '--rate-limit', '1000000'];
  return { server: await start(BIN, ['serve', ...flags, ...root]), token };
}

/** Every article, paragraph and point in turn. */
function everyUnit(day: () => string | undefined): Load['call'] {
  const units = readLock('packs/eu-gdpr')[1]?.skeleton.units.filter(({ kind }) => kind !== 'division') ?? [];
  return (turn) => ({ name: 'get_unit', arguments: { eid: units[turn % units.length]?.eid, as_of: day() } });
}

function question(turn: number): ToolCall {
  return {
    name: 'law_ask',
    arguments: {
      kind: 'truth',
      package: 'kz-labour-code',
      legalTime: '2026-09-01',
      predicate: 'feeding_break_too_short',
      args: ['Aigul', 'Acme'],
      facts: [
        { predicate: 'children_under_eighteen_months', args: ['Aigul', 1 + (turn % 2)] },
        { predicate: 'child_feeding_break_minutes', args: ['Aigul', 'Acme', 10 + (turn % 80)] },
      ],
    },
  };
}
