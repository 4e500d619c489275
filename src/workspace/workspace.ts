import { existsSync } from 'node:fs';
import { LexpinError, messageOf } from '../law/errors.js';
import { workspacePath } from './location.js';
import type { Database } from './tables.js';

/** The database, and the little that depends on its kind. */
export interface OpenWorkspace {
  readonly database: Database;
  /** Throws if what is committed would no longer be found by the next process. */
  requireInPlace(): void;
  /** Leaves no copy of deleted data in the database's files. */
  purge(): Promise<void>;
}

export interface WorkspaceLocation {
  readonly root: string;
  readonly databaseUrl?: string;
}

/** All that changes. Nothing is loaded, opened or made until it is needed, so a process that only reads law pays nothing. */
export interface Workspace {
  readonly root: string;
  /** Where it is, for a message. It holds no password. */
  readonly name: string;
  /** Whether anything may have been stored in it. */
  isBegun(): boolean;
  open(): Promise<OpenWorkspace>;
  /** Opens it for `work`, and turns a failure of the database into a refusal. */
  use<Result>(work: (database: Database) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

export function workspaceOf({ root }: WorkspaceLocation): Workspace {
  const name = workspacePath(root);
  let opening: Promise<OpenWorkspace> | undefined;
  const open = (): Promise<OpenWorkspace> =>
    (opening ??= import('./sqlite.js')
      .then(({ openSqlite }) => openSqlite(root))
      .catch((error: unknown) => {
        opening = undefined;
        throw error;
      }));
  return {
    root,
    name,
    open,
    isBegun: () => opening !== undefined || existsSync(name),
    async use(work) {
      try {
        return await work((await open()).database);
      } catch (cause) {
        if (cause instanceof LexpinError) throw cause;
        throw new LexpinError(
          'workspace_unavailable',
          `The workspace \`${name}\` cannot be used: ${messageOf(cause).replace(/\.$/, '')}.`,
          { cause },
        );
      }
    },
    async close() {
      const opened = await opening?.catch(() => undefined);
      opening = undefined;
      await opened?.database.destroy();
    },
  };
}
