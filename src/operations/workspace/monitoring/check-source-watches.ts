import * as z from 'zod';
import type { Database } from '../../../workspace/tables.js';
import { watchesIn } from '../../../workspace/watches/sight.js';
import type { Context } from '../../operation.js';
import { defineWrite } from '../write.js';
import { packs, packsOf, printable, warnings, watchFilter } from './asking.js';
import { BATCH, checkBatch, SECONDS_TO_BEGIN } from './checking/batch.js';
import type { Means } from './checking/look.js';
import { releaseOf } from './checking/targets.js';
import { comparedNow, standingOf, standingSchema } from './standing.js';

/** With the time in which a watch may be begun, a call is over before an MCP host's 60 s. */
const SECONDS_A_WATCH = 40;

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
  packs,
  warnings,
});

export type Checked = z.infer<typeof output>;
type CheckSourceWatches = ReturnType<typeof defineWrite<typeof input, typeof output, 'check_source_watches'>>;

/** With `means.readFile` it checks the watches on files, and only those. No operation that is served has one. */
export function watchChecker(means: Means): CheckSourceWatches {
  const operation = defineWrite({
    name: 'check_source_watches',
    description: `Fetch watched sources now and compare their parsed text with the served release. A change makes one event and a recompile candidate; nothing is published. At most ${BATCH} watches and ${SECONDS_TO_BEGIN + SECONDS_A_WATCH} s a call.`,
    scope: 'monitoring:write',
    input,
    output,
    async prepare(asked, context, caller) {
      const started_at = new Date().toISOString();
      const {
        watches,
        remaining,
        events,
        warnings: said,
      } = await checkBatch(asked, started_at, context, caller, means);
      return {
        releases: [...new Set(watches.flatMap((watch) => releaseOf(watch, context.library) ?? []))],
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
            packs: packsOf(results, context.library),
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

export const checkSourceWatches = watchChecker({ seconds: SECONDS_A_WATCH });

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
