import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LexpinError } from '../law/errors.js';

export interface WorkspaceLocation {
  readonly root: string;
  /** Without one, or with an empty one, the workspace is a SQLite file in the root. */
  readonly databaseUrl?: string;
}

export function workspacePath(root: string): string {
  return join(root, 'workspace.sqlite');
}

/** A file that names the database into which the root's SQLite workspace was moved. */
export function movedMark(root: string): string {
  return join(root, 'workspace.moved');
}

/** Writing to the file that was left behind would fork the journal, or revoke a token where no server looks. */
export function requireUnmoved(root: string): void {
  if (!existsSync(movedMark(root))) return;
  const target = readFileSync(movedMark(root), 'utf8').trim();
  throw new LexpinError('workspace_unavailable', `This root's workspace was moved to \`${target}\`.`, {
    hint: `Give --database-url or LEXPIN_DATABASE_URL. To go back to the SQLite file as it was, delete \`${movedMark(root)}\`.`,
  });
}

/** A database's URL without its password and parameters. What is wrong with one is said without quoting it. */
export function databaseName(databaseUrl: string): string {
  // A URL for a Unix socket has a user and no host, which `URL` does not allow.
  const url = URL.parse(databaseUrl) ?? URL.parse(databaseUrl.replace(/\/\/[^/]*@\//, '///'));
  // An @ after the host means that a password was cut at a character that had to be encoded.
  const isWhole = url !== null && !`${url.pathname}${url.hash}`.includes('@') && !/^[^=]*@/.test(url.search);
  if (isWhole && /^postgres(ql)?:\/\//.test(databaseUrl))
    return `${url.protocol}//${url.username && `${url.username}@`}${url.host}${url.pathname}`;
  throw new LexpinError('invalid_arguments', 'The database URL is not a PostgreSQL URL.', {
    hint: 'Write postgres://USER:PASSWORD@HOST:PORT/DATABASE, with any of / ? # @ in the password percent-encoded. Give none to use SQLite.',
  });
}
