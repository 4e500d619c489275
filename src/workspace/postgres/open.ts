import { Kysely, sql } from 'kysely';
import { isCurrent, migrate } from '../migrations/migrate.js';
import type { Database, Tables } from '../tables.js';
import type { OpenWorkspace } from '../workspace.js';
import { connectionsTo, type Patience } from './connections.js';
import { WorkspaceDialect } from './dialect.js';

const FOR_A_CALLER: Patience = { statement: 5000, lock: 4000, idleInTransaction: 5000 };
const AT_LENGTH: Patience = { statement: 0, lock: 60_000, idleInTransaction: 600_000 };

/** The bytes of "lexpin". */
const MIGRATION_LOCK = 0x6c657870696e;

export async function openPostgres(url: string): Promise<OpenWorkspace> {
  const connect = (patience: Patience): Database =>
    new Kysely<Tables>({ dialect: new WorkspaceDialect({ pool: connectionsTo(url, patience) }) });
  const [database, unhurried] = [connect(FOR_A_CALLER), connect(AT_LENGTH)];
  const close = async (): Promise<void> =>
    void (await Promise.all([database.destroy(), unhurried.destroy()]));
  try {
    const { rows } = await sql<{
      made: boolean;
    }>`select to_regclass('workspace') is not null as made`.execute(database);
    if (!rows[0]?.made || !(await isCurrent(database))) await migrateAlone(unhurried);
  } catch (error) {
    await close();
    throw error;
  }
  return {
    database,
    unhurried,
    close,
    requireInPlace() {},
    // Frees the old versions of rows for reuse. Their bytes, and the write-ahead log, are the server's to overwrite.
    purge: async () => void (await sql`vacuum receipts`.execute(unhurried)),
  };
}

/** Two `create table if not exists` at once collide in PostgreSQL, and before them there is no row to lock. */
function migrateAlone(database: Database): Promise<void> {
  return database.connection().execute(async (connection) => {
    await sql`select pg_advisory_lock(${MIGRATION_LOCK})`.execute(connection);
    try {
      await migrate(connection);
    } finally {
      await sql`select pg_advisory_unlock(${MIGRATION_LOCK})`.execute(connection);
    }
  });
}
