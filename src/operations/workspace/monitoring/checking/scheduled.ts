import type { Library } from '../../../../release/library/library.js';
import { withLease } from '../../../../workspace/writes/lease.js';
import type { Database } from '../../../../workspace/tables.js';
import type { WatchRow } from '../../../../workspace/watches/rows.js';
import { inTurn } from '../../../../workspace/writes/in-turn.js';
import type { Context } from '../../../operation.js';
import { checkWatch, inLanes, leaseOf } from './check.js';
import { UNHURRIED_SECONDS } from './look.js';
import { recordLooks } from './record.js';

const MOST_A_TICK = 100;

const settled = new WeakSet<Library>();

/** The schedule's job. It leaves a watch on a pack that is not served here to a server that has it. */
export async function checkDueWatches(context: Context, stopping: AbortSignal): Promise<void> {
  const { workspace, library } = context;
  if (!settled.has(library)) await closeWhatIsHeld(context, stopping);
  const due = (watch?: WatchRow): Promise<WatchRow[]> =>
    workspace.use((database) => dueWatches(database, library, watch));
  await inLanes(
    await due(),
    () => stopping.aborted,
    (watch) =>
      withLease(workspace, leaseOf(watch), async () => {
        const [still] = await due(watch);
        if (still) await checkWatch(still, context, { seconds: UNHURRIED_SECONDS, stopping });
      }),
  );
}

function dueWatches(database: Database, library: Library, only?: WatchRow): Promise<WatchRow[]> {
  const packs = ['', ...library.releases.map(({ pack }) => pack)];
  const query = database
    .selectFrom('source_watches')
    .selectAll()
    .where('status', '=', 'active')
    .where('origin', '!=', 'file')
    .where('due_at', '<=', new Date().toISOString())
    .where((row) => row.or([row('pack_id', 'is', null), row('pack_id', 'in', packs)]));
  return only
    ? query.where('tenant', '=', only.tenant).where('source_watch_id', '=', only.source_watch_id).execute()
    : query.orderBy('due_at').limit(MOST_A_TICK).execute();
}

/** Once for each set of releases: compares the open candidates with it. Nothing is fetched or read. */
async function closeWhatIsHeld({ workspace, library }: Context, stopping: AbortSignal): Promise<void> {
  const watches = await workspace.use((database) =>
    database
      .selectFrom('source_watches as watch')
      .selectAll()
      .where((row) =>
        row.exists(
          row
            .selectFrom('watched_sources as source')
            .select('source')
            .whereRef('source.tenant', '=', 'watch.tenant')
            .whereRef('source.source_watch_id', '=', 'watch.source_watch_id')
            .where('verdict', '=', 'differs'),
        ),
      )
      .execute(),
  );
  for (const watch of watches) {
    if (stopping.aborted) return;
    if (watch.pack_id !== null && !library.releases.some(({ pack }) => pack === watch.pack_id)) continue;
    await inTurn(workspace, watch.tenant, (locked) =>
      recordLooks(locked, watch, new Map(), library, { now: new Date().toISOString() }),
    );
  }
  settled.add(library);
}
