import { closeSync, existsSync, openSync, rmSync, statSync, writeFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import pRetry from 'p-retry';

const SMALLEST_PAGE = 512;

/** Makes the database if there is none. It gets its first page at once, so that an empty file always means a loss. */
export function createIfMissing(path: string): void {
  // Closing a file drops the process's locks on it, hence the test.
  if (existsSync(path)) return;
  const blank = new Sqlite(':memory:');
  const page = blank.exec('pragma user_version = 0').serialize();
  blank.close();
  let file: number;
  try {
    // SQLite gives the files beside it the same mode.
    file = openSync(path, 'wx', 0o600);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return;
    throw error;
  }
  try {
    writeFileSync(file, page);
  } catch (error) {
    rmSync(path);
    throw error;
  } finally {
    closeSync(file);
  }
}

/** SQLite would take an emptied file for a new database, delete its write-ahead log, and so begin a second journal. */
export function refuseEmptied(path: string): Promise<void> {
  const check = (): void => {
    if (statSync(path).size < SMALLEST_PAGE)
      throw new Sqlite.SqliteError('the file was emptied or cut short', 'SQLITE_CORRUPT');
  };
  // Another process may be making it.
  return pRetry(check, { retries: 5, minTimeout: 30 });
}
