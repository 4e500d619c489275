import { existsSync } from 'node:fs';
import { LexpinError, messageOf } from '../law/errors.js';
import type { ServedRelease } from '../release/library/served-release.js';
import { databaseName, requireUnmoved, type WorkspaceLocation, workspacePath } from './location.js';
import type { Database, ReceiptRow } from './tables.js';

/** The database, and the little that depends on its kind. */
export interface OpenWorkspace {
  /** For what a caller waits on: PostgreSQL gives a statement a few seconds. */
  readonly database: Database;
  /** The same data, for work that reads or writes all of it. */
  readonly unhurried: Database;
  /** Where a round trip is dear: adds receipts and their checkpoint in one, unless the journal has left `from`. */
  readonly appendIfAt?: (
    database: Database,
    from: string | null,
    to: string,
    rows: readonly ReceiptRow[],
  ) => Promise<boolean>;
  /** Throws if what is committed would no longer be found by the next process. */
  requireInPlace(): void;
  /** Clears deleted data from the database's files, as far as its kind allows. */
  purge(): Promise<void>;
  close(): Promise<void>;
}

/** What this process must have in common with the others on a PostgreSQL workspace. */
interface Replica {
  /** By purpose, such as `OAuth`. The journal sees to its own key. */
  readonly keyIds: Map<string, string>;
  /** All that it serves now. Only an HTTP server sets it. */
  served?: () => readonly ServedRelease[];
}

/** All that changes. Nothing is loaded, opened or made until it is needed, so a process that only reads law pays nothing. */
export interface Workspace {
  readonly root: string;
  readonly kind: 'sqlite' | 'postgres';
  /** Where it is, for a message. It holds no password. */
  readonly name: string;
  readonly replica: Replica;
  /** Whether anything may have been stored in it. */
  isBegun(): boolean;
  open(): Promise<OpenWorkspace>;
  /** Opens it for `work`, and turns a failure of the database into a refusal. */
  use<Result>(work: (database: Database, opened: OpenWorkspace) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

export function workspaceOf({ root, databaseUrl }: WorkspaceLocation): Workspace {
  const name = databaseUrl ? databaseName(databaseUrl) : workspacePath(root);
  const connect = async (): Promise<OpenWorkspace> =>
    databaseUrl
      ? (await import('./postgres/open.js')).openPostgres(databaseUrl)
      : (await import('./sqlite.js')).openSqlite(root);
  let opening: Promise<OpenWorkspace> | undefined;
  const open = (): Promise<OpenWorkspace> =>
    (opening ??= connect().catch((error: unknown) => {
      opening = undefined;
      throw error;
    }));
  return {
    root,
    kind: databaseUrl ? 'postgres' : 'sqlite',
    name,
    replica: { keyIds: new Map() },
    open,
    isBegun: () => Boolean(databaseUrl) || opening !== undefined || existsSync(name),
    async use(work) {
      try {
        const opened = await open();
        return await work(opened.database, opened);
      } catch (cause) {
        if (cause instanceof LexpinError) throw cause;
        if ((cause as { code?: string }).code === 'SQLITE_READONLY') requireUnmoved(root);
        throw new LexpinError(
          'workspace_unavailable',
          `The workspace \`${name}\` cannot be used: ${reasonOf(cause)}.`,
          { hint: sqliteAdvice(cause), cause },
        );
      }
    },
    async close() {
      const opened = await opening?.catch(() => undefined);
      opening = undefined;
      await opened?.close();
    },
  };
}

/** What to do, if it is SQLite's file that is damaged or cannot be written. */
export function sqliteAdvice(cause: unknown): string | undefined {
  const { code = '' } = (cause ?? {}) as NodeJS.ErrnoException;
  if (/^SQLITE_(?:CORRUPT|NOTADB)/.test(code))
    return 'The file is damaged, and was left as it is. Restore a backup with `lexpin restore`, or move workspace.sqlite* away to begin again without its receipts, credentials and profiles.';
  return /^SQLITE_(?:FULL|IOERR|READONLY|CANTOPEN|BUSY)/.test(code) ? CHECK_THE_ROOT : undefined;
}

export const CHECK_THE_ROOT =
  'Check that the root is writable, that its disk has room, and that no other program holds the file.';

/** Why the database failed, as a clause. A host with several addresses fails once for each, and says nothing itself. */
export function reasonOf(cause: unknown): string {
  return messageOf(cause instanceof AggregateError ? cause.errors[0] : cause).replace(/\.$/, '');
}
