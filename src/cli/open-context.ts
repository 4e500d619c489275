import { randomUUID } from 'node:crypto';
import { dayOf } from '../law/dates.js';
import { readDisclaimer } from '../operations/envelope/disclaimer.js';
import { OPERATOR_TENANT } from '../operations/caller.js';
import type { Context } from '../operations/operation.js';
import { Opener } from '../release/library/opener.js';
import { journalOf } from '../workspace/journal/journal.js';
import { workspaceOf } from '../workspace/workspace.js';
import { retain } from '../workspace/journal/retention.js';
import { refreshBundledPacks } from './bundled.js';
import { DISCLAIMER_PATH, VERSION } from './installation.js';
import { type NetworkFlags, networkOf } from './network.js';
import { openLibrary, type ReleaseOptions } from './open-library.js';
import { rootToRead, takesBundledPacks } from './root.js';

export interface LibraryOptions extends ReleaseOptions, NetworkFlags {
  readonly root?: string;
  readonly databaseUrl?: string;
  readonly retainDays?: number;
}

export interface Reporter {
  readonly tell: (message: string) => void;
  readonly reportFault: Context['reportFault'];
  readonly observe?: Context['observe'];
}

/** All that must hold before anything is answered: the disclaimer is there, and every release verifies. */
export async function openContext(
  options: LibraryOptions,
  { tell, reportFault, observe }: Reporter,
  opener = new Opener(options.insecureSkipVerify),
): Promise<Context> {
  const disclaimer = readDisclaimer(DISCLAIMER_PATH);
  const root = rootToRead(options.root);
  if (options.path === undefined)
    await refreshBundledPacks(root, takesBundledPacks(root, options.root), tell);
  const served = await openLibrary(root, options, opener);
  const workspace = workspaceOf({ root, databaseUrl: options.databaseUrl });
  const journal = journalOf(workspace);
  if (options.retainDays !== undefined) {
    const by = { tenant: OPERATOR_TENANT, version: VERSION };
    await retain(journal, options.retainDays, by, (error) => reportFault(error, randomUUID()));
  }
  return {
    ...served,
    isPinned: Boolean(options.release?.length) || Boolean(options.path?.length),
    workspace,
    journal,
    network: networkOf(options),
    disclaimer,
    version: VERSION,
    today: () => dayOf(new Date()),
    reportFault,
    observe,
  };
}
