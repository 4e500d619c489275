import { sql } from 'kysely';
import { checkJournalKey } from '../journal/key.js';
import { isCurrent } from '../migrations/migrate.js';
import { connectTo, hasWorkspace } from './open.js';

const QUERY = sql<{ version: string; encoding: string; fsync: string; is_standby: boolean }>`select
  current_setting('server_version') as version,
  current_setting('server_encoding') as encoding,
  current_setting('fsync') as fsync,
  current_setting('transaction_read_only') = 'on' as is_standby`;

/** Describes a database, or throws what is wrong with it. It is not migrated or otherwise changed. */
export async function inspectPostgres(url: string, root: string): Promise<string> {
  const database = connectTo(url);
  try {
    const [server] = (await QUERY.execute(database)).rows;
    if (server?.is_standby) throw new Error('it is read-only, as a standby is');
    if (server?.fsync !== 'on')
      throw new Error('it has `fsync` off, so a power cut can lose acknowledged receipts');
    if (server.encoding !== 'UTF8') throw new Error(`its encoding is ${server.encoding}, not UTF8`);
    const found = `PostgreSQL ${server.version}`;
    if (!(await hasWorkspace(database))) return `${found}; no workspace yet, the first use makes it`;
    if (!(await isCurrent(database))) return `${found}; the next use upgrades the workspace`;
    return `${found}; journal key ${(await checkJournalKey(root, database)) ?? 'not yet recorded'}`;
  } finally {
    await database.destroy();
  }
}
