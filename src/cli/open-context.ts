import { randomUUID } from 'node:crypto';
import { dayOf } from '../law/dates.js';
import { LexpinError } from '../law/errors.js';
import { readDisclaimer } from '../operations/envelope/disclaimer.js';
import { OPERATOR_TENANT } from '../operations/caller.js';
import type { Context } from '../operations/operation.js';
import { parseReleaseName, releaseName } from '../release/format/name.js';
import { Library } from '../release/library/library.js';
import { openUnverified, openVerifiedAsync, type ReleaseLocation } from '../release/library/open.js';
import { tagMatches } from '../release/library/served-release.js';
import { currentOf, currentReleases, releaseFolder, tagsOf } from '../release/library/shelf.js';
import { readRoster } from '../trust/roster.js';
import { journalOf } from '../workspace/journal/journal.js';
import { workspaceOf } from '../workspace/workspace.js';
import { retain } from '../workspace/journal/retention.js';
import { refreshBundledPacks } from './bundled.js';
import { DISCLAIMER_PATH, VERSION } from './installation.js';
import { rootToRead, takesBundledPacks } from './root.js';

export interface LibraryOptions {
  readonly root?: string;
  readonly databaseUrl?: string;
  readonly release?: string;
  readonly path?: string;
  readonly insecureSkipVerify?: boolean;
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
): Promise<Context> {
  const disclaimer = readDisclaimer(DISCLAIMER_PATH);
  const root = rootToRead(options.root);
  if (options.path === undefined)
    await refreshBundledPacks(root, takesBundledPacks(root, options.root), tell);
  const roster = readRoster(root);
  const releases = await Promise.all(
    locations(root, options).map(async (location) =>
      options.insecureSkipVerify ? openUnverified(location) : openVerifiedAsync(location, roster),
    ),
  );
  const workspace = workspaceOf({ root, databaseUrl: options.databaseUrl });
  const journal = journalOf(workspace);
  if (options.retainDays !== undefined) {
    const by = { tenant: OPERATOR_TENANT, version: VERSION };
    await retain(journal, options.retainDays, by, (error) => reportFault(error, randomUUID()));
  }
  return {
    library: new Library(releases),
    workspace,
    journal,
    disclaimer,
    version: VERSION,
    today: () => dayOf(new Date()),
    reportFault,
    observe,
  };
}

function locations(root: string, { release, path }: LibraryOptions): ReleaseLocation[] {
  const name = release === undefined ? undefined : parseReleaseName(release);
  if (path !== undefined) return [{ path, name }];
  if (!name)
    return currentReleases(root).map((current) => ({ path: releaseFolder(root, current), name: current }));

  const tags = tagsOf(root, name.pack);
  const tag = [currentOf(root, name.pack)?.tag ?? [], tags].flat().find((held) => tagMatches(name.tag, held));
  if (tag !== undefined) return [{ path: releaseFolder(root, { ...name, tag }), name: { ...name, tag } }];
  throw new LexpinError(
    'release_not_found',
    `The release \`${release}\` is not in the library at \`${root}\`.`,
    {
      hint: 'Give its folder with --path.',
      candidates: tags.map((held) => releaseName({ ...name, tag: held })),
    },
  );
}
