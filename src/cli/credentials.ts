import { readPacks, readScopes, readTenant } from '../auth/tokens/grant.js';
import { OPERATOR_TENANT, type Scope } from '../operations/caller.js';
import { currentReleases } from '../release/library/shelf.js';
import { bundledPacks } from './installation.js';
import { type Globals, tell } from './output/print.js';
import { rootToRead, rootToWrite, takesBundledPacks } from './root.js';

/** What a new token or user is to be given. */
export interface GrantOptions extends Globals {
  readonly tenant?: string;
  readonly scope?: string[];
  readonly pack?: string[];
  readonly force?: boolean;
}

/** Readies the root for a new token or user, and gives the packs that it may use; `null` is all. */
export function packsToGrant(options: GrantOptions): string[] | null {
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

export function tenantAndScopes({ tenant, scope }: GrantOptions): { tenant: string; scopes: Scope[] } {
  return {
    tenant: readTenant(tenant ?? OPERATOR_TENANT),
    scopes: readScopes(scope ?? ['law:read', 'workspace:read']),
  };
}
