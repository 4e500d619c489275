import { Kysely, sql } from 'kysely';
import { isCurrent, migrate } from '../migrations/migrate.js';
import type { Database, Tables } from '../tables.js';
import type { OpenWorkspace } from '../workspace.js';
import { appendIfAt } from './append.js';
import { connectionsTo, type Patience } from './connections.js';
import { WorkspaceDialect } from './dialect.js';

const FOR_A_CALLER: Patience = { statement: 5000, lock: 4000, idleInTransaction: 5000 };
const AT_LENGTH: Patience = { statement: 0, lock: 60_000, idleInTransaction: 600_000 };

/** The bytes of "lexpin". */
const MIGRATION_LOCK = 0x6c657870696e;

export function connectTo(url: string, patience = FOR_A_CALLER): Database {
  return new Kysely<Tables>({ dialect: new WorkspaceDialect({ pool: connectionsTo(url, patience) }) });
}

export async function hasWorkspace(database: Database): Promise<boolean> {
  return (await sql`select where to_regclass('workspace') is not null`.execute(database)).rows.length > 0;
}

export async function openPostgres(url: string): Promise<OpenWorkspace> {
  const [database, unhurried] = [connectTo(url), connectTo(url, AT_LENGTH)];
  const close = async (): Promise<void> => {
    await Promise.all([database.destroy(), unhurried.destroy()]);
  };
  try {
    if (!(await hasWorkspace(database)) || !(await isCurrent(database))) await migrateAlone(unhurried);
  } catch (error) {
    await close();
    throw error;
  }
  return {
    database,
    unhurried,
    close,
    appendIfAt,
    requireInPlace() {},
    // Frees the old versions of rows for reuse. Their bytes, and the write-ahead log, are the server's to overwrite.
    async purge() {
      await sql`vacuum receipts`.execute(unhurried);
    },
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
