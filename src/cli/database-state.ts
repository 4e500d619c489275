import Sqlite from 'better-sqlite3';
import { LexpinError } from '../law/errors.js';
import { requireUnmoved, type WorkspaceLocation } from '../workspace/location.js';
import { refuseEmptied } from '../workspace/sqlite-file.js';
import { reasonOf, sqliteAdvice, workspaceOf } from '../workspace/workspace.js';

/** For `doctor`: describes the workspace's database, or throws what is wrong with it. */
export async function databaseState({ root, databaseUrl }: WorkspaceLocation): Promise<string> {
  const workspace = workspaceOf({ root, databaseUrl });
  if (!workspace.isBegun()) return `none yet; the first decision makes ${workspace.name}`;
  try {
    const state = databaseUrl
      ? await (await import('../workspace/postgres/inspect.js')).inspectPostgres(databaseUrl, root)
      : await inspectSqlite(root, workspace.name);
    return `${workspace.name}: ${state}`;
  } catch (cause) {
    throw cause instanceof LexpinError
      ? cause
      : new LexpinError('workspace_unavailable', `${workspace.name}: ${reasonOf(cause)}.`, {
          hint: sqliteAdvice(cause),
          cause,
        });
  }
}

async function inspectSqlite(root: string, path: string): Promise<string> {
  requireUnmoved(root);
  await refuseEmptied(path);
  const connection = new Sqlite(path, { fileMustExist: true });
  try {
    const verdict = String(connection.pragma('quick_check(1)', { simple: true }));
    if (verdict !== 'ok') throw new Sqlite.SqliteError(verdict, 'SQLITE_CORRUPT');
    return 'SQLite, intact';
  } finally {
    connection.close();
  }
}
