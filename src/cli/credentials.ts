import { readPacks } from '../auth/tokens/grant.js';
import { currentReleases } from '../release/library/shelf.js';
import type { Database } from '../workspace/tables.js';
import { bundledPacks } from './installation.js';
import { type Globals, tell } from './output/print.js';
import { workspaceToRead } from './receipt-files.js';
import { rootToRead, rootToWrite, takesBundledPacks } from './root.js';

/** Readies the root for a new token or user, and gives the packs that it may use; `null` is all. */
export function packsToGrant(options: Globals & { pack?: string[]; force?: boolean }): string[] | null {
  rootToWrite(options.root);
  const root = rootToRead(options.root);
  // Asked before the workspace is made: an empty folder is still to get the bundled packs when it is first served.
  const coming = takesBundledPacks(root, options.root) ? bundledPacks() : [];
  const installed = [...currentReleases(root).map(({ pack }) => pack), ...coming];
  const known = options.force ? undefined : [...new Set([...installed, ...bundledPacks()])];
  const packs = options.pack ? readPacks(options.pack, known) : null;
  for (const pack of packs?.filter((each) => !installed.includes(each)) ?? [])
    tell(`warning: \`${pack}\` is not installed in this root. It can be used once it is served.`);
  return packs;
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
