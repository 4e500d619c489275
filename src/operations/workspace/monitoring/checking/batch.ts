import { LexpinError } from '../../../../law/errors.js';
import type { Database } from '../../../../workspace/tables.js';
import type { WatchRow } from '../../../../workspace/watches/rows.js';
import { type Sight, type WatchFilter, watchesIn, watchNamed } from '../../../../workspace/watches/sight.js';
import { withLease } from '../../../../workspace/writes/lease.js';
import type { Caller } from '../../../caller.js';
import type { Context } from '../../../operation.js';
import { filtered } from '../asking.js';
import { checkWatch, inLanes, leaseOf } from './check.js';
import type { Means } from './look.js';
import { releaseOf } from './targets.js';

export const BATCH = 20;
/** No watch is begun later than this into a call. */
export const SECONDS_TO_BEGIN = 10;

interface Asked extends WatchFilter {
  readonly source_watch_ids?: readonly string[] | undefined;
  readonly due_only?: boolean | undefined;
  readonly not_checked_since?: string | undefined;
  readonly limit: number;
}

interface Batch {
  readonly watches: readonly WatchRow[];
  readonly events: ReadonlyMap<string, string[]>;
  readonly remaining: number;
  readonly warnings: string[];
}

/** Checks as many of the watches that a caller asks for as one call may, and says what it left. */
export async function checkBatch(
  asked: Asked,
  startedAt: string,
  context: Context,
  caller: Caller,
  means: Means,
): Promise<Batch> {
  const named = [...new Set([asked.source_watch_id ?? [], asked.source_watch_ids ?? []].flat())];
  const filter = { pack_id: asked.pack_id, source_watch_id: named[0] };
  const all =
    (await filtered(filter, context, caller, (database, sight) => chosen(database, sight, named, asked))) ??
    [];
  const passed = all.flatMap((watch) => {
    const why = whyNot(watch, context, means);
    return why === undefined ? [] : { watch, why };
  });
  const watches = all.filter((watch) => !passed.some((one) => one.watch === watch));
  const events = await checkEach(watches.slice(0, asked.limit), context, means);
  const remaining = watches.length - events.size;
  const warnings =
    named.length > 0
      ? passed.map(({ watch, why }) => `${watch.source_watch_id} was not checked: ${why}.`)
      : summed(passed);
  const since = asked.not_checked_since ?? startedAt;
  if (remaining > 0)
    warnings.push(`${remaining} watches remain. Call again with \`not_checked_since\`: \`${since}\`.`);
  if (all.length === 0) warnings.push('No active watch fits, so nothing was checked.');
  return { watches, events, remaining, warnings };
}

/** The overdue first, and then those that have waited longest. */
async function chosen(database: Database, sight: Sight, named: string[], asked: Asked): Promise<WatchRow[]> {
  if (named.length > BATCH)
    throw new LexpinError('invalid_arguments', `One check takes at most ${BATCH} watches.`);
  for (const id of named) await watchNamed(database, sight, id);
  const now = new Date().toISOString();
  const since = asked.not_checked_since && new Date(asked.not_checked_since).toISOString();
  const query = watchesIn(database, sight, { pack_id: asked.pack_id }).selectAll().orderBy('source_watch_id');
  const watches = await (
    named.length > 0 ? query.where('source_watch_id', 'in', named) : query.where('status', '=', 'active')
  ).execute();
  const rank = ({ due_at, checked_at }: WatchRow): string =>
    due_at <= now ? `0${due_at}` : `1${checked_at}`;
  return watches
    .filter(
      ({ due_at, checked_at }) =>
        (!asked.due_only || due_at <= now) && (!since || (checked_at ?? '') < since),
    )
    .toSorted((a, b) => Number(rank(a) > rank(b)) - Number(rank(a) < rank(b)));
}

function whyNot(watch: WatchRow, { library, sliceNotice }: Context, { readFile }: Means): string | undefined {
  if (watch.status !== 'active') return `it is ${watch.status}`;
  if (watch.origin === 'file' && !readFile) return 'only `lexpin watch check --files` reads a file';
  if (watch.origin !== 'file' && readFile) return '--files checks only files';
  if (watch.pack_id !== null && !releaseOf(watch, library)) return 'its pack is not served here';
  // An older release would make the law of today look like a change.
  const mayBePinned =
    sliceNotice !== undefined && library.alternatives.some(({ pack }) => pack === watch.pack_id);
  return mayBePinned ? 'a slice may be pinned to an older release, so check it at `/mcp`' : undefined;
}

function summed(passed: readonly { why: string }[]): string[] {
  return [...new Set(passed.map(({ why }) => why))].map(
    (why) => `Not checked (${passed.filter((one) => one.why === why).length}): ${why}.`,
  );
}

/** The new events of each watch that was reached. */
async function checkEach(
  watches: readonly WatchRow[],
  context: Context,
  means: Means,
): Promise<Map<string, string[]>> {
  const events = new Map<string, string[]>();
  const lastStart = Date.now() + SECONDS_TO_BEGIN * 1000;
  await inLanes(
    watches,
    () => Date.now() > lastStart,
    async (watch) => {
      const check = (): Promise<string[]> => checkWatch(watch, context, means);
      // The lease keeps the schedule away. Whoever asks is not kept waiting for one, whose holder may be dead.
      events.set(
        watch.source_watch_id,
        (await withLease(context.workspace, leaseOf(watch), check)) ?? (await check()),
      );
    },
  );
  return events;
}
