import { LexpinError } from '../../law/errors.js';
import type { Database } from '../tables.js';
import { createAgreed } from './agreed.js';
import { createCustomers } from './customers.js';
import { createJournal } from './journal.js';
import { createLeases } from './leases.js';
import { createOAuth } from './oauth.js';
import { createProjections } from './projections.js';
import { createTokens } from './tokens.js';
import { createWatches } from './watches.js';
import { createWrites } from './writes.js';

/** A workspace's format is the number of these that it has had. A released one is never changed. */
const MIGRATIONS: readonly ((database: Database) => Promise<void>)[] = [
  createJournal,
  createTokens,
  createOAuth,
  createAgreed,
  createWrites,
  createLeases,
  createWatches,
  createProjections,
  createCustomers,
];

export async function isCurrent(database: Database): Promise<boolean> {
  const held = await database.selectFrom('workspace').select('format').executeTakeFirst();
  requireKnown(held?.format ?? 0);
  return held?.format === MIGRATIONS.length;
}

/**
 * One transaction, which begins by locking the format's row. Kysely's own Migrator takes neither a transaction nor
 * a lock on SQLite, so two processes that start together, or one that is killed, would leave half a schema.
 */
export async function migrate(database: Database): Promise<void> {
  await database.schema
    .createTable('workspace')
    .ifNotExists()
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('format', 'integer', (column) => column.notNull())
    .execute();
  if (await isCurrent(database)) return;
  await database.transaction().execute(async (locked) => {
    const { format } = await locked
      .insertInto('workspace')
      .values({ id: 1, format: 0 })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ id: 1 }))
      .returning('format')
      .executeTakeFirstOrThrow();
    requireKnown(format);
    for (const migration of MIGRATIONS.slice(format)) await migration(locked);
    await locked.updateTable('workspace').set({ format: MIGRATIONS.length }).execute();
  });
}

function requireKnown(format: number): void {
  if (format <= MIGRATIONS.length) return;
  throw new LexpinError(
    'unsupported_version',
    `the workspace has format ${format}, and this lexpin reads format ${MIGRATIONS.length}`,
    { hint: 'Upgrade lexpin.' },
  );
}
