import * as z from 'zod';
import { LexpinError } from '../../../law/errors.js';
import type { Database } from '../../../workspace/tables.js';
import type { WatchRow } from '../../../workspace/watches/rows.js';
import { type Sight, watchesIn, watchNamed } from '../../../workspace/watches/sight.js';
import { withLease } from '../../../workspace/writes/lease.js';
import type { Context } from '../../operation.js';
import { defineWrite } from '../write.js';
import { filtered, printable, warnings, watchFilter } from './asking.js';
import { checkWatch, inLanes, leaseOf } from './checking/check.js';
import type { FileReader } from './checking/look.js';
import { releaseOf } from './checking/targets.js';
import { comparedNow, standingOf, standingSchema } from './standing.js';

const BATCH = 20;
/** No watch is begun after the first, and each gets the second: the whole is over before an MCP host's 60 s. */
const [SECONDS_TO_BEGIN, SECONDS_A_WATCH] = [10, 40];

const input = {
  ...watchFilter,
  source_watch_ids: z
    .array(printable)
    .min(1)
    .max(BATCH, `one check takes at most ${BATCH} watches`)
    .optional()
    .describe('Default: the active watches, the most overdue first'),
  due_only: z.boolean().optional().describe('Leave out those whose interval has not passed'),
  not_checked_since: z.iso.datetime().optional().describe('To go on: the `started_at` of the first call'),
  limit: z.int().min(1).max(BATCH, `one check takes at most ${BATCH} watches`).default(BATCH),
};

const resultSchema = standingSchema
  .extend({ source_change_event_ids: z.array(z.string()).describe('Those that this check made') })
  .partial()
  .required({ source_watch_id: true, state: true });

const output = z.object({
  started_at: z.string(),
  checked: z.number(),
  changed: z.number().describe('Watches with a pending change, new or not'),
  outages: z.number(),
  remaining: z.number().describe('Watches that this call did not reach'),
  results: z.array(resultSchema),
  warnings,
});

type Asked = z.output<z.ZodObject<typeof input>>;
export type Checked = z.infer<typeof output>;
type CheckSourceWatches = ReturnType<typeof defineWrite<typeof input, typeof output, 'check_source_watches'>>;

/** With `readFile` it checks the watches on files, and only those. No operation that is served has one. */
export function watchChecker(readFile?: FileReader): CheckSourceWatches {
  const operation = defineWrite({
    name: 'check_source_watches',
    description: `Fetch watched sources now and compare their parsed text with the served release. A change makes one event and a recompile candidate; nothing is published. At most ${BATCH} watches and ${SECONDS_TO_BEGIN + SECONDS_A_WATCH} s a call.`,
    scope: 'monitoring:write',
    input,
    output,
    async prepare(asked, context, caller) {
      const started_at = new Date().toISOString();
      const named = [...new Set([asked.source_watch_id ?? [], asked.source_watch_ids ?? []].flat())];
      const filter = { pack_id: asked.pack_id, source_watch_id: named[0] };
      const all = await filtered(filter, context, caller, (database, sight) =>
        chosen(database, sight, named, asked),
      );
      const passed = (all ?? []).flatMap((watch) => {
        const why = whyNot(watch, context, readFile);
        return why === undefined ? [] : { watch, why };
      });
      const checkable = (all ?? []).filter((watch) => !passed.some((one) => one.watch === watch));
      const events = await checkEach(checkable.slice(0, asked.limit), context, readFile);
      const remaining = checkable.length - events.size;
      const said = [
        ...(named.length > 0
          ? passed.map(({ watch, why }) => `${watch.source_watch_id} was not checked: ${why}.`)
          : summed(passed)),
        ...(remaining > 0
          ? [
              `${remaining} watches remain. Call again with \`not_checked_since\`: \`${asked.not_checked_since ?? started_at}\`.`,
            ]
          : []),
        ...(all?.length ? [] : ['No active watch fits, so nothing was checked.']),
      ];
      return {
        releases: [...new Set(checkable.flatMap((watch) => releaseOf(watch, context.library) ?? []))],
        async commit(locked) {
          const results = await resultsOf(locked, caller.tenant, events, context);
          const changed = results.filter(
            (one) => one.state === 'changed' || one.recompile_candidate_ids?.length,
          ).length;
          const outages = results.filter(({ failure }) => failure).length;
          return {
            started_at,
            checked: results.length,
            changed,
            outages,
            remaining,
            results,
            warnings: said,
          };
        },
      };
    },
  });
  return {
    ...operation,
    async handle(asked, context, caller) {
      const answer = await operation.handle(asked, context, caller);
      return { ...answer, smaller: () => briefer(answer.data) };
    },
  };
}

export const checkSourceWatches = watchChecker();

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

function whyNot(
  watch: WatchRow,
  { library, sliceNotice }: Context,
  readFile?: FileReader,
): string | undefined {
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
  readFile: FileReader | undefined,
): Promise<Map<string, string[]>> {
  const events = new Map<string, string[]>();
  const lastStart = Date.now() + SECONDS_TO_BEGIN * 1000;
  await inLanes(
    watches,
    () => Date.now() > lastStart,
    async (watch) => {
      const check = (): Promise<string[]> =>
        checkWatch(watch, context, { seconds: SECONDS_A_WATCH, readFile });
      // The lease keeps the schedule away. Whoever asks is not kept waiting for one, whose holder may be dead.
      events.set(
        watch.source_watch_id,
        (await withLease(context.workspace, leaseOf(watch), check)) ?? (await check()),
      );
    },
  );
  return events;
}

async function resultsOf(
  locked: Database,
  tenant: string,
  events: ReadonlyMap<string, string[]>,
  { library }: Context,
): Promise<Checked['results']> {
  const watches = await watchesIn(locked, { tenant, packs: undefined, files: true })
    .where('source_watch_id', 'in', ['', ...events.keys()])
    .selectAll()
    .orderBy('created_at')
    .orderBy('source_watch_id')
    .execute();
  const now = new Date().toISOString();
  return (await comparedNow(locked, watches, library)).map((compared) => ({
    ...standingOf(compared, library, now),
    source_change_event_ids: events.get(compared.watch.source_watch_id),
  }));
}

function* briefer(data: Checked): Generator<Checked> {
  const said = [...data.warnings, 'The details did not fit. get_source_currentness has them.'];
  for (const schema of [
    resultSchema.omit({
      detail: true,
      source_url: true,
      status: true,
      last_checked_at: true,
      next_check_at: true,
    }),
    resultSchema.pick({ source_watch_id: true, state: true }),
  ])
    yield { ...data, results: data.results.map((result) => schema.parse(result)), warnings: said };
}
