import type { Database } from '../workspace/tables.js';
import { type Workspace, workspaceOf } from '../workspace/workspace.js';
import type { Globals } from './output/print.js';
import { rootToRead } from './root.js';

/** The workspace of a root that exists. Nothing is made yet. */
export function workspaceToRead({ root, databaseUrl }: Globals): Workspace {
  return workspaceOf({ root: rootToRead(root), databaseUrl });
}

/** `undefined` for a root that has decided nothing. */
export async function inJournal<Result>(
  workspace: Workspace,
  read: (database: Database) => Promise<Result>,
): Promise<Result | undefined> {
  if (!workspace.isBegun()) return undefined;
  return workspace.use((_, { unhurried }) => read(unhurried)).finally(() => workspace.close());
}

/** With `ifBegun`, a workspace that does not exist yet is not made, and there is no result. */
export async function inWorkspace<Result>(
  options: Globals,
  work: (database: Database) => Promise<Result>,
  { ifBegun = false } = {},
): Promise<Result | undefined> {
  const workspace = workspaceToRead(options);
  if (ifBegun && !workspace.isBegun()) return undefined;
  return workspace.use(work).finally(() => workspace.close());
}
