import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { fromStored, toStored } from './text.js';

/** In milliseconds; 0 is no limit. */
export interface Patience {
  readonly statement: number;
  readonly lock: number;
  /** How long the server lets a silent process keep a transaction, and so its locks. */
  readonly idleInTransaction: number;
}

const CONNECT_MS = 4000;
/** How long after its own limit a server that has said nothing is taken to be gone. */
const GRACE_MS = 1000;
const MOST_CONNECTIONS = 10;
const READ_ONLY = '25006';

// An acknowledged commit must be on disk whatever the server's default is. Only `remote_apply` promises more.
const SETTINGS = `select
  set_config('statement_timeout', $1, false),
  set_config('lock_timeout', $2, false),
  set_config('idle_in_transaction_session_timeout', $3, false),
  set_config('default_transaction_isolation', 'read committed', false),
  set_config('synchronous_commit',
    case current_setting('synchronous_commit') when 'remote_apply' then 'remote_apply' else 'on' end, false)`;

/** A pool whose connections fail quickly, fail alone, and are never used again once they have. */
export function connectionsTo(connectionString: string, patience: Patience): PostgresPool {
  const types = new pg.TypeOverrides();
  // SQLite gives counts and sums as numbers.
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  types.setTypeParser(pg.types.builtins.TEXT, fromStored);
  const pool = new pg.Pool({
    connectionString,
    types,
    fallback_application_name: 'lexpin',
    max: MOST_CONNECTIONS,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: patience.statement && patience.statement + GRACE_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    allowExitOnIdle: true,
  });
  // Unheard, either event would end the process. The pool drops an idle connection, and a busy one's query fails.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const prepared = new WeakSet<pg.PoolClient>();
  return {
    async connect() {
      const client = await pool.connect();
      if (!prepared.has(client)) {
        const limits = [patience.statement, patience.lock, patience.idleInTransaction];
        await client.query(SETTINGS, limits).catch((error: unknown) => {
          client.release(true);
          throw error;
        });
        prepared.add(client);
      }
      return guarded(client);
    },
    end: () => pool.end(),
  };
}

function guarded(client: pg.PoolClient): PostgresPoolClient {
  let lost: Error | undefined;
  const query = async (text: string, values: readonly unknown[]): Promise<pg.QueryResult> => {
    // The rollback that follows must neither wait again nor hide the cause.
    if (lost) throw lost;
    try {
      const result = await client.query(text, values.map(toStored));
      if (text === 'commit' && result.command === 'ROLLBACK') throw new Error('the commit was rolled back');
      return result;
    } catch (error) {
      const isRefusal = error instanceof pg.DatabaseError && error.severity === 'ERROR';
      // After a failover, the next connection may reach the new primary.
      if (!isRefusal || error.code === READ_ONLY) lost = error as Error;
      throw error;
    }
  };
  return { query: query as unknown as PostgresPoolClient['query'], release: () => client.release(lost) };
}
