import { randomUUID } from 'node:crypto';
import type { Database } from '../tables.js';
import type { Workspace } from '../workspace.js';

/** How long the work of a killed process waits. A living holder renews its lease well within this. */
const LEASE_MS = 15_000;

const expiry = (): string => new Date(Date.now() + LEASE_MS).toISOString();

/**
 * Does `work` unless another holder, in any process, has the lease `name`; it then gives `undefined` at once.
 * `work` must itself ask what is still due, since the last holder may just have done it. A holder that stalls past its
 * lease can be overtaken and is told so by `lost`, so each step must be harmless to repeat.
 */
export async function withLease<Result>(
  workspace: Workspace,
  name: string,
  work: (lost: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  const holder = randomUUID();
  if (!(await workspace.use((database) => claim(database, name, holder)))) return undefined;
  const lost = new AbortController();
  const renewing = setInterval(() => {
    workspace
      .use((database) => renew(database, name, holder))
      .then((held) => held || lost.abort())
      .catch(() => lost.abort());
  }, LEASE_MS / 3).unref();
  try {
    return await work(lost.signal);
  } finally {
    clearInterval(renewing);
    // A lease that cannot be given back runs out.
    await workspace
      .use((database) =>
        database.deleteFrom('leases').where('name', '=', name).where('holder', '=', holder).execute(),
      )
      .catch(() => undefined);
  }
}

async function claim(database: Database, name: string, holder: string): Promise<boolean> {
  const mine = { holder, expires_at: expiry() };
  const claimed = await database
    .insertInto('leases')
    .values({ name, ...mine })
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet(mine).where('leases.expires_at', '<', new Date().toISOString()),
    )
    .returning('holder')
    .executeTakeFirst();
  return claimed !== undefined;
}

async function renew(database: Database, name: string, holder: string): Promise<boolean> {
  const { numUpdatedRows } = await database
    .updateTable('leases')
    .set({ expires_at: expiry() })
    .where('name', '=', name)
    .where('holder', '=', holder)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}
