import { existsSync, statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { Kysely, sql, SqliteDialect } from 'kysely';
import pRetry from 'p-retry';
import { movedMark, requireUnmoved, workspacePath } from './location.js';
import { migrate } from './migrations/migrate.js';
import { createIfMissing, refuseEmptied } from './sqlite-file.js';
import type { Tables } from './tables.js';
import type { OpenWorkspace } from './workspace.js';

const LONGEST_WAIT_MS = 10_000;

export async function openSqlite(root: string): Promise<OpenWorkspace> {
  const path = workspacePath(root);
  createIfMissing(path);
  await refuseEmptied(path);
  const connection = new Sqlite(path, { timeout: LONGEST_WAIT_MS });
  const database = new Kysely<Tables>({ dialect: new SqliteDialect({ database: connection }) });
  try {
    // When two processes turn a new file to WAL, SQLite refuses one of them without waiting.
    await pRetry(() => connection.pragma('journal_mode = WAL'), {
      retries: 5,
      minTimeout: 20,
      shouldRetry: (error) => 'code' in error && error.code === 'SQLITE_BUSY',
    });
    // Receipts are written once and seldom read, so a small cache of pages is enough.
    for (const setting of [
      'synchronous = FULL',
      'fullfsync = ON',
      'secure_delete = ON',
      'cache_size = -2000',
      // As in PostgreSQL.
      'case_sensitive_like = ON',
    ])
      connection.pragma(setting);
    await migrate(database);
    if (existsSync(movedMark(root))) connection.pragma('query_only = ON');
  } catch (error) {
    connection.close();
    throw error;
  }
  const { ino } = statSync(path);
  return {
    database,
    unhurried: database,
    close: () => database.destroy(),
    requireInPlace() {
      requireUnmoved(root);
      if (statSync(path, { throwIfNoEntry: false })?.ino !== ino)
        throw new Error('the file was removed or replaced while it was open');
    },
    async purge() {
      const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(database);
      if (rows[0]?.busy)
        throw new Error('another process is reading it, so its write-ahead log still holds erased data');
    },
  };
}
