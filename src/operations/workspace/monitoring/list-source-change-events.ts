import * as z from 'zod';
import { EVENT_KINDS } from '../../../workspace/watches/rows.js';
import { watchesIn } from '../../../workspace/watches/sight.js';
import { defineOperation } from '../../operation.js';
import { filtered, packs, packsOf, watchFilter } from './asking.js';
import { NO_ROWS, pageFields, pageOf, pageShape, rowsOf } from './page.js';

/** What an event and its candidate both say. */
export const changeSchema = z.object({
  source_change_event_id: z.string(),
  recompile_candidate_id: z.string(),
  source_watch_id: z.string(),
  detected_at: z.string(),
  pack_id: z.string().nullable(),
  release: z.string().nullable().describe('What the text was compared with'),
  work_iri: z.string().nullable(),
  language: z.string(),
  source_url: z.string().describe('The edition that was read'),
  edition_date: z.string().nullable(),
  text_sha256: z.string(),
  units_touched: z.number(),
  norms_touched: z.number(),
});

export const NO_NEWS =
  'An empty list does not say that the sources are current. get_source_currentness does.';

const eventSchema = changeSchema.extend({
  kind: z.enum(EVENT_KINDS),
  previous_sha256: z.string().nullable(),
});

export const listSourceChangeEvents = defineOperation({
  name: 'list_source_change_events',
  description:
    'List the changes that checks found at watched sources, newest first. For changes between served releases use list_change_events.',
  toolset: 'workspace',
  scope: 'workspace:read',
  input: z.strictObject({
    ...watchFilter,
    since: z
      .union([z.iso.date(), z.iso.datetime({ offset: true })])
      .optional()
      .describe('A day or an instant'),
    ...pageFields,
  }),
  output: z.object({ events: z.array(eventSchema), packs, ...pageShape }),
  async handle(input, context, caller) {
    const found = await filtered(input, context, caller, (database, sight) => {
      const query = database
        .selectFrom('source_change_events')
        .selectAll()
        .where('tenant', '=', sight.tenant)
        .where('source_watch_id', 'in', watchesIn(database, sight, input).select('source_watch_id'))
        .where('detected_at', '>=', new Date(input.since ?? 0).toISOString())
        .orderBy('detected_at', 'desc')
        .orderBy('source_change_event_id');
      return rowsOf(query, input);
    });
    return pageOf('list_source_change_events', input, found ?? NO_ROWS, (rows) => ({
      events: rows.map((row) => eventSchema.parse(row)),
      packs: packsOf(rows, context.library),
      warnings: found?.total ? [] : [NO_NEWS],
    }));
  },
});
