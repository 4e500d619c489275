import { storedSources } from '../../../../workspace/watches/sources.js';
import type { WatchRow } from '../../../../workspace/watches/rows.js';
import { dueAt } from '../../../../workspace/watches/timing.js';
import { inTurn } from '../../../../workspace/writes/in-turn.js';
import type { Context } from '../../../operation.js';
import { findingOn } from './findings.js';
import { type Look, lookAt, type Means } from './look.js';
import { recordLooks } from './record.js';
import { targetsOf } from './targets.js';

const AT_ONCE = 4;

export const leaseOf = ({ tenant, source_watch_id }: WatchRow): string =>
  `watch ${tenant} ${source_watch_id}`;

/** Looks at a watch's sources with no lock held, then commits all that follows from it together. It gives the new events. */
export async function checkWatch(watch: WatchRow, context: Context, means: Means): Promise<string[]> {
  const { workspace, library } = context;
  const key = { tenant: watch.tenant, source_watch_id: watch.source_watch_id };
  const { checks_begun: number } = await workspace.use((database) =>
    database
      .updateTable('source_watches')
      .set((row) => ({ checks_begun: row('checks_begun', '+', 1) }))
      .where((row) => row.and(key))
      .returning('checks_begun')
      .executeTakeFirstOrThrow(),
  );
  const stored = await workspace.use((database) => storedSources(database, watch));
  const looks = new Map<string, Look>();
  await Promise.all(
    targetsOf(watch, library).map(async (target) => {
      const before = stored.find(({ source }) => source === target.source);
      const look = await lookAt(target, watch, before, context, means);
      looks.set(target.source, look);
      // The comparison is remembered, which keeps the transaction short.
      if (target.act && 'reading' in look && look.reading !== before?.reading)
        findingOn(look.reading, null, target, library);
    }),
  );
  if (means.stopping?.aborted) return [];

  return inTurn(workspace, watch.tenant, async (locked) => {
    const held = await locked
      .selectFrom('source_watches')
      .selectAll()
      .where((row) => row.and(key))
      .executeTakeFirstOrThrow();
    if (held.last_recorded > number) return [];
    const now = new Date().toISOString();
    const failures = [...looks.values()].some((look) => 'failure' in look) ? held.failures + 1 : 0;
    const checked = { checked_at: now, failures, last_recorded: number };
    await locked
      .updateTable('source_watches')
      .set({ ...checked, due_at: dueAt({ ...held, ...checked }) })
      .where((row) => row.and(key))
      .execute();
    return recordLooks(locked, held, looks, library, { now });
  });
}

/** Does `work` on a few watches at a time, in their order, and begins none once `isOver`. */
export async function inLanes(
  watches: readonly WatchRow[],
  isOver: () => boolean,
  work: (watch: WatchRow) => Promise<unknown>,
): Promise<void> {
  const waiting = [...watches];
  const lane = async (): Promise<void> => {
    for (let watch; !isOver() && (watch = waiting.shift());) await work(watch);
  };
  const lanes = await Promise.allSettled(Array.from({ length: AT_ONCE }, lane));
  for (const ended of lanes) if (ended.status === 'rejected') throw ended.reason;
}
