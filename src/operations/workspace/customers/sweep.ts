import { randomUUID } from 'node:crypto';
import type { Library } from '../../../release/library/library.js';
import type { ServedRelease } from '../../../release/library/served-release.js';
import { currentOf } from '../../../release/library/shelf.js';
import { idOf, shortDigest } from '../../../workspace/customers/ids.js';
import { lastSweep, recordSweep, tenantsWithProfiles } from '../../../workspace/customers/sweeps.js';
import { agreedOn, RELEASES } from '../../../workspace/replicas/agreed.js';
import { differenceOf, releaseRecord } from '../../../workspace/replicas/difference.js';
import type { Database } from '../../../workspace/tables.js';
import { withLease } from '../../../workspace/writes/lease.js';
import type { Context } from '../../operation.js';
import { activeProfiles, recomputeProfile } from './evaluation/recompute.js';
import { Runner } from './evaluation/runner.js';

/** The scheduled job: recomputes every tenant's profiles once the releases or the day have moved. */
export async function sweepCustomers(context: Context, stopping: AbortSignal): Promise<void> {
  const { workspace, today, isPinned } = context;
  if (isPinned || !workspace.isBegun()) return;
  const library = await latestIn(context);
  if (!library) return;
  const day = today();
  const stamp = `${day} ${shortDigest(releaseRecord(library.releases))}`;
  // A replica whose clock is still on the day before has nothing to add.
  const isDone = async (): Promise<boolean> => {
    const last = await workspace.use(lastSweep);
    return last !== undefined && last >= stamp && last.endsWith(stamp.slice(day.length));
  };
  if (await isDone()) return;
  await withLease(workspace, 'customers', async (lost) => {
    if (await isDone()) return;
    const ended = AbortSignal.any([stopping, lost]);
    if (await sweep(context, library, day, ended))
      await workspace.use((database) => recordSweep(database, stamp));
  });
}

/** Whether it reached the end. A profile that nobody has run yet is left for its first run. */
async function sweep(context: Context, library: Library, day: string, ended: AbortSignal): Promise<boolean> {
  const { workspace, reportFault } = context;
  let isLatest = true;
  const mayCommit = async (locked: Database): Promise<boolean> =>
    (isLatest = await isStillLatest(context, library, locked));
  for (const tenant of await workspace.use(tenantsWithProfiles)) {
    const runner = new Runner(workspace, tenant, {
      kind: 'recompute',
      library,
      sight: undefined,
      day,
      mayRewind: false,
    });
    for await (const row of activeProfiles(workspace, tenant)) {
      if (ended.aborted || !isLatest) return false;
      if (row.runs === 0) continue;
      const { error } = await recomputeProfile(workspace, runner, row, 'schedule', mayCommit);
      if (error)
        reportFault(
          new Error(`The profile ${idOf('profile', row)} was not recomputed.`, { cause: error }),
          randomUUID(),
        );
    }
  }
  return isLatest;
}

/** The served packs that no other server can have in a newer release: by the replicas' record, or by the shared root. */
async function latestIn({ workspace, library }: Context): Promise<Library | undefined> {
  if (workspace.kind === 'postgres')
    return (await differenceOf(workspace, library.releases)) ? undefined : library;
  return library.only(
    library.releases.filter((release) => isInstalled(workspace.root, release)).map(({ pack }) => pack),
  );
}

async function isStillLatest({ workspace }: Context, library: Library, locked: Database): Promise<boolean> {
  if (workspace.kind === 'sqlite')
    return library.releases.every((release) => isInstalled(workspace.root, release));
  const own = releaseRecord(library.releases);
  return ((await agreedOn(locked, RELEASES)) ?? own) === own;
}

function isInstalled(root: string, { pack, tag }: ServedRelease): boolean {
  return currentOf(root, pack)?.tag === tag;
}
