import * as z from 'zod';
import type { ServedRelease } from '../../release/library/served-release.js';
import { nextSchema } from '../envelope/paging.js';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import { netChanges } from '../regulation/diff/changes.js';
import {
  countsOf,
  filtered,
  given,
  inInstrument,
  instrumentField,
  mentioning,
  queryField,
} from './views/filters.js';
import { packFields, packsAsked } from './views/packs.js';
import { paged, pageFields, pageSchema } from './views/page.js';

const eventSchema = z.object({
  pack_id: z.string(),
  work_iri: z.string(),
  designation: z.string(),
  edition: z.string().nullable().describe('The date of the edition that first shows it'),
  previous_edition: z.string().nullable(),
  basis: z.array(z.string()).describe('The amending acts and corrigenda'),
  basis_total: z.number(),
  totals: z.record(z.string(), z.number()),
  diff: nextSchema.nullable().describe('A ready call for its changes'),
});

type ChangeEvent = z.infer<typeof eventSchema>;

const BASES_WHEN_BRIEF = 3;

export const listChangeEvents = defineOperation({
  name: 'list_change_events',
  description:
    'Each new edition of an act, newest first: by what it was amended, and how many units changed.',
  toolset: 'registers',
  scope: 'law:read',
  input: z.strictObject({
    ...packFields,
    since: field.day.optional().describe('Only editions of this day or later'),
    instrument: instrumentField,
    query: queryField,
    ...pageFields,
  }),
  output: z.object({ change_events: z.array(eventSchema), ...pageSchema.shape }),
  offered: (library) => library.works.length > 0,
  handle(asked, { library, today }) {
    const releases = packsAsked(library, asked);
    const dateOf = ({ edition }: ChangeEvent): string => edition ?? '';
    const kept = filtered(
      releases.flatMap(eventsOf).sort((a, b) => dateOf(b).localeCompare(dateOf(a), 'en')),
      {
        since: given(asked.since, (since) => (event) => dateOf(event) >= since),
        instrument: inInstrument(releases, asked.instrument, ({ work_iri }) => work_iri),
        query: mentioning(asked.query, ({ designation, basis }) => [designation, ...basis]),
      },
      'No act here is held in more than one edition, so no change can show.',
    );
    const warnings = [
      ...kept.warnings,
      'Only held editions are compared. The law may have changed at other times.',
    ];
    return paged(
      { ...kept, tool: 'list_change_events', asked, releases, day: today(), warnings },
      (page, brief) => ({
        change_events: brief
          ? page.map((event) => ({ ...event, basis: event.basis.slice(0, BASES_WHEN_BRIEF) }))
          : page,
      }),
    );
  },
});

/** In each act's first language, so that one amendment is one event. */
function eventsOf({ pack: pack_id, catalogue, diffManifest }: ServedRelease): ChangeEvent[] {
  return diffManifest.editions.flatMap((comparison) => {
    const { work_iri, from, to, language, application_changes: moved } = comparison;
    const work = catalogue.works.find(({ iri }) => iri === work_iri);
    if (work?.role !== 'principal' || work.editions[0]?.language !== language) return [];
    const changes = netChanges([comparison]);
    const basis = [...new Set([...changes, ...moved].map((each) => each.basis))];
    const isAlone = catalogue.works.filter(({ role }) => role === 'principal').length === 1;
    return {
      pack_id,
      work_iri,
      designation: work.designation,
      edition: to,
      previous_edition: from,
      basis,
      basis_total: basis.length,
      totals: {
        ...countsOf(changes.flatMap((each) => [each.change, each.classification])),
        changes: changes.length,
        application_changes: moved.length,
      },
      diff:
        from === null || to === null
          ? null
          : {
              tool: 'get_pack_diff',
              arguments: { pack_id, from, to, instrument: isAlone ? undefined : work_iri },
            },
    };
  });
}
