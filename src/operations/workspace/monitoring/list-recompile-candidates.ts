import * as z from 'zod';
import { LexpinError } from '../../../law/errors.js';
import type { Library } from '../../../release/library/library.js';
import type { Database } from '../../../workspace/tables.js';
import { CANDIDATE_STATUSES, type CandidateRow } from '../../../workspace/watches/rows.js';
import { type Sight, type WatchFilter, watchesIn } from '../../../workspace/watches/sight.js';
import { nextSchema } from '../../envelope/paging.js';
import * as field from '../../fields.js';
import { defineOperation } from '../../operation.js';
import { filtered, packs, packsOf, printable, watchFilter } from './asking.js';
import type { Listed } from './checking/findings.js';
import { changeSchema, NO_NEWS } from './list-source-change-events.js';
import { NO_ROWS, pageFields, pageOf, pageShape, rowsOf } from './page.js';
import { comparedNow } from './standing.js';

const tool = 'list_recompile_candidates';
/** How many units, norms and days a candidate shows: the first where the result has no bound. */
const [MOST_TOUCHED, ...FEWER_TOUCHED] = [1000, 300, 100, 50, 30, 20, 10, 4] as const;

const candidateSchema = changeSchema.extend({
  status: z.enum(CANDIDATE_STATUSES),
  ended_at: z.string().nullable(),
  ended_by: z.string().nullable().describe('The candidate or the release that took its place'),
  command: z.string().describe('For a person to run, after review'),
  steps: z.array(z.string()).describe('All that the person does; a pack with rules may need editing first'),
  units: z.array(
    z.object({
      eid: z.string(),
      citation: z.string(),
      change: z.enum(['added', 'removed', 'modified']),
      classification: z.enum(['substantive', 'editorial']),
      basis: z.string(),
    }),
  ),
  norms: z
    .array(
      z.object({
        norm_id: z.string(),
        eid: z.string(),
        citation: z.string(),
        reasons: z.array(z.string()),
        through: z.array(z.string()).default([]).describe('The changed provisions on which it rests'),
      }),
    )
    .describe('Those whose own text changed come first'),
  days: z
    .array(z.object({ from: z.string(), scope: z.string().nullable(), basis: z.string() }))
    .describe("The pack's dates of application whose basis changed"),
  more_touched: nextSchema.nullable().describe('The rest of those three lists'),
});

export const listRecompileCandidates = defineOperation({
  name: tool,
  description:
    'List the changed sources that await a new release, newest first, each with the units and norms that it touches and the command that a person runs. A candidate closes once the served release holds its text.',
  toolset: 'workspace',
  scope: 'workspace:read',
  input: z.strictObject({
    ...watchFilter,
    recompile_candidate_id: printable.optional(),
    status: z
      .enum([...CANDIDATE_STATUSES, 'all'])
      .optional()
      .describe('Default: open, unless one is named'),
    touched_offset: field.offset,
    ...pageFields,
  }),
  output: z.object({ candidates: z.array(candidateSchema), packs, ...pageShape }),
  async handle(input, context, caller) {
    const { recompile_candidate_id: id, status = id === undefined ? 'open' : 'all' } = input;
    const found = await filtered(input, context, caller, async (database, sight) => {
      const held = await heldSinceChecked(database, sight, input, context.library);
      const ids = ['', ...held.keys()];
      let query = database
        .selectFrom('recompile_candidates')
        .selectAll()
        .where('tenant', '=', sight.tenant)
        .where('source_watch_id', 'in', watchesIn(database, sight, input).select('source_watch_id'));
      if (id !== undefined) query = query.where('recompile_candidate_id', '=', id);
      if (status === 'closed')
        query = query.where((row) => row('status', '=', status).or('recompile_candidate_id', 'in', ids));
      else if (status !== 'all')
        query = query.where('status', '=', status).where('recompile_candidate_id', 'not in', ids);
      const { rows, total } = await rowsOf(
        query.orderBy('detected_at', 'desc').orderBy('recompile_candidate_id'),
        input,
      );
      const current = rows.map((row) => ({
        ...row,
        ...(row.status === 'open' && held.get(row.recompile_candidate_id)),
        listed: JSON.parse(row.touched) as Listed,
      }));
      return { rows: current, total };
    });
    if (id !== undefined && status === 'all' && !found?.total)
      throw new LexpinError('watch_not_found', `There is no recompile candidate \`${id}\`.`);
    const form = (most: number) => (rows: (CandidateRow & { listed: Listed })[]) => ({
      candidates: rows.map((row) => shown(row, row.listed, input.touched_offset, most)),
      packs: packsOf(rows, context.library),
      warnings: found?.total ? [] : [NO_NEWS],
    });
    return pageOf(tool, input, found ?? NO_ROWS, form(MOST_TOUCHED), ...FEWER_TOUCHED.map(form));
  },
});

/** The candidates that a release has closed since their watch was last checked. */
async function heldSinceChecked(
  database: Database,
  sight: Sight,
  filter: WatchFilter,
  library: Library,
): Promise<Map<string, Pick<CandidateRow, 'status' | 'ended_by'>>> {
  const open = database
    .selectFrom('recompile_candidates')
    .select('source_watch_id')
    .where('tenant', '=', sight.tenant)
    .where('status', '=', 'open');
  const watches = await watchesIn(database, sight, filter)
    .where('source_watch_id', 'in', open)
    .selectAll()
    .execute();
  const sources = (await comparedNow(database, watches, library)).flatMap((compared) => compared.sources);
  return new Map(
    sources.flatMap(({ verdict, recompile_candidate_id: id, target }) =>
      id === null || verdict === null || verdict === 'differs'
        ? []
        : [[id, { status: 'closed', ended_by: target.act?.release.name ?? null }]],
    ),
  );
}

function shown(
  row: CandidateRow,
  listed: Listed,
  from: number,
  most: number,
): z.infer<typeof candidateSchema> {
  const { recompile_candidate_id } = row;
  const lists = [listed.units, listed.norms, listed.days];
  const [units, norms, days] = lists.map((list) => list.slice(from, from + most));
  const more_touched = lists.some(({ length }) => length > from + most)
    ? { tool, arguments: { recompile_candidate_id, touched_offset: from + most } }
    : null;
  return candidateSchema.parse({ ...row, ...listed, units, norms, days, more_touched });
}
