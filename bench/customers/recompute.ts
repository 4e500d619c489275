import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ArgumentsOf, type Client, createClient } from '../../src/client/index.js';
import { type Figure, millisecondsOf, percentile } from '../figure.js';
import { BIN, scratch } from '../product.js';
import { start } from '../service/servers.js';

const [FEW, MANY] = [1000, 10_000];
const [BEFORE, AFTER] = ['2025-02-01', '2025-06-01'];
const ROLES = [
  ['operator'],
  ['operator', 'authority'],
  ['operator'],
  ['authority'],
  ['operator', 'employee'],
  undefined,
  [],
];
const COUNTRIES = ['DE', 'FR', 'IE', 'NL', 'US'];
const READER_PAUSE_MS = 10;
const confirm = true;

interface Measured {
  readonly ms: number;
  readonly impacts: number;
  /** Of each read that was sent while it ran. */
  readonly waits: readonly number[];
}

/** The short runs stand either side of the long one, so that a busy machine slows both alike. */
export async function* customers(): AsyncGenerator<Figure> {
  const [first, many, ...others] = [
    await recompute(FEW),
    await recompute(MANY),
    await recompute(FEW),
    await recompute(FEW),
  ] as const;
  const few = percentile(
    [first, ...others].map(({ ms }) => ms),
    50,
  );
  yield {
    name: 'Recompute of 10,000 profiles / of 1,000',
    value: many.ms / few,
    goal: { atMost: 12 },
    detail: `${(many.ms / 1000).toFixed(1)} s against ${(few / 1000).toFixed(2)} s; ${many.impacts} impacts against ${first.impacts}`,
  };
  yield {
    name: 'Worst wait of a read meanwhile, in seconds',
    value: Math.max(...many.waits) / 1000,
    detail: `${many.waits.length} reads, median ${percentile(many.waits, 50).toFixed(1)} ms`,
  };
}

/** In a root and a server of its own, from fixreg@2025.02 to the release that raises its threshold and adds a duty. */
async function recompute(count: number): Promise<Measured> {
  const root = mkdtempSync(join(scratch, 'customers-'));
  const lexpin = (...args: string[]): string =>
    execFileSync(process.execPath, [BIN, ...args, '--root', root, '--format', 'json']).toString();
  lexpin('add', 'fixreg@2025.02', '--offline');
  const { token } = JSON.parse(
    lexpin('tokens', 'create', '--scope', 'law:read,workspace:read,customer:write,admin'),
  ) as { token: string };
  const server = await start(BIN, [
    'serve',
    '--root',
    root,
    '--port',
    '0',
    '--no-schedule',
    '--reload-interval',
    '0',
  ]);
  const client = createClient({ url: server.url, token, timeout: 0 });

  const ids: string[] = [];
  for (let number = 0; number < count; number += 1)
    ids.push((await client.create_customer_profile(profileOf(number))).data.customer_profile_id);
  await client.recompute_customer_change_impacts({ as_of: BEFORE, confirm });
  lexpin('add', 'fixreg', '--offline');
  await fetch(`${server.url}/admin/reload`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
  });

  const done = new AbortController();
  const [reading, began] = [readUntil(done.signal, client, ids), performance.now()];
  const { data, release } = await client
    .recompute_customer_change_impacts({ as_of: AFTER, confirm })
    .finally(() => done.abort());
  const [ms, waits] = [performance.now() - began, await reading];
  await server.stop();
  if (data.profiles.recomputed !== count || !release?.includes('2025.04'))
    throw new Error(
      `Not all were recomputed on the new release: ${JSON.stringify([release, data.profiles])}`,
    );
  return { ms, impacts: data.changes.impacts_created, waits };
}

/** No two are alike, and some leave their roles or their staff unknown. */
function profileOf(number: number): ArgumentsOf<'create_customer_profile'> {
  const entity_profile = {
    entity_roles: ROLES[number % ROLES.length],
    established_in: [COUNTRIES[number % COUNTRIES.length] ?? 'DE'],
    employees: number % 11 === 0 ? undefined : (number * 37) % 120,
    annual_turnover_eur: 100_000 + number * 1000,
  };
  return { name: `Customer ${number}`, entity_profile, confirm };
}

/** One reader, who asks for the law and for a customer's duties in turn. */
async function readUntil(done: AbortSignal, client: Client, ids: readonly string[]): Promise<number[]> {
  const waits: number[] = [];
  while (!done.aborted) {
    const customer_profile_id = ids[(waits.length * 7919) % ids.length];
    const read = (): Promise<unknown> =>
      waits.length % 2 === 0
        ? client.get_unit({ eid: 'art_5' })
        : client.list_customer_obligation_instances({ customer_profile_id });
    waits.push(await millisecondsOf(read));
    await sleep(READER_PAUSE_MS);
  }
  return waits;
}
