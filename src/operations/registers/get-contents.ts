import * as z from 'zod';
import type { IsoDate } from '../../law/dates.js';
import { LexpinError } from '../../law/errors.js';
import { SOURCE_STATUSES, UNIT_KINDS } from '../../law/unit.js';
import type { StoredUnit } from '../../release/corpus/stored-unit.js';
import type { HeldWork, Library } from '../../release/library/library.js';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import { languageOfName, reachOf } from '../regulation/works.js';
import { select } from '../selection.js';
import { citationId, citedSchema } from './views/citation-id.js';
import { citedUnit } from './views/cited-unit.js';
import { filtered, having, mentioning, workNamed } from './views/filters.js';
import { paged, pageFields, pageSchema } from './views/page.js';
import { textOn } from './views/texts.js';

const input = z.strictObject({
  pack_id: field.packId,
  instrument: field.name.optional().describe('The act, by a name or its work_iri'),
  under: field.name.optional().describe('A citation: list every unit inside it'),
  kind: field.name.optional().describe(`${UNIT_KINDS.join(', ')}. Default: no paragraphs or recitals`),
  query: field.name.optional().describe('Only headings with these words'),
  as_of: field.asOf,
  language: field.language,
  ...pageFields,
});

const entrySchema = citedSchema.extend({
  eid: z.string(),
  parent: z.string().nullable(),
  kind: z.enum(UNIT_KINDS),
  heading: z.string().nullable(),
  source_status: z
    .enum(SOURCE_STATUSES)
    .describe('As the edition lists it. get_unit says whether it applies'),
});

export const getContents = defineOperation({
  name: 'get_contents',
  description: "An act's table of contents on a date, or the units inside one of its parts.",
  toolset: 'registers',
  scope: 'law:read',
  input,
  output: z.object({
    as_of: z.string(),
    work_iri: z.string(),
    designation: z.string(),
    edition: z.string().nullable(),
    language: z.string(),
    contents: z.array(entrySchema),
    ...pageSchema.shape,
  }),
  offered: (library) => library.works.length > 0,
  handle(asked, { library, today }) {
    const day = asked.as_of ?? today();
    const { held, under, language } = subjectOf(library, asked, day);
    const { release, work } = held;
    const { edition, units, warnings } = textOn(release, work, day, language);
    const outer = units.find(({ eid }) => eid === under);
    const isListed = ({ kind, position }: StoredUnit): boolean =>
      under === undefined
        ? asked.kind !== undefined || (kind !== 'paragraph' && kind !== 'recital')
        : outer !== undefined && position > outer.position && position <= outer.last;
    const kept = filtered(
      units.filter(isListed),
      {
        kind: having('kind', asked.kind, UNIT_KINDS, ({ kind }) => kind),
        query: mentioning(asked.query, ({ heading, citation }) => [heading, citation], edition.language),
      },
      under === undefined
        ? 'The act has no divisions, articles, sections or annexes. Ask for the `kind` paragraph.'
        : `No unit is \`under\` \`${asked.under}\` on ${day}.`,
    );
    return paged(
      {
        ...kept,
        tool: 'get_contents',
        asked: { ...asked, as_of: day },
        releases: [release],
        day,
        warnings: [...kept.warnings, ...warnings],
      },
      (page) => ({
        as_of: day,
        work_iri: work.iri,
        designation: work.designation,
        edition: edition.date,
        language: edition.language,
        contents: page.map(({ eid, parent, kind, heading, citation, status }) => ({
          eid,
          parent,
          kind,
          heading,
          citation,
          citation_id: citationId(release.pack, work.iri, eid),
          source_status: status,
        })),
      }),
    );
  },
});

/** No act is picked silently. */
function subjectOf(
  library: Library,
  asked: z.infer<typeof input>,
  day: IsoDate,
): { held: HeldWork; under?: string; language?: string } {
  const selection = select(library, asked);
  const named = asked.instrument === undefined ? undefined : workNamed(selection.releases, asked.instrument);
  const reach = reachOf(library, selection, named?.iri);
  const [held, ...others] = reach.unnamed;
  const language = asked.language ?? (held && languageOfName(held, asked.instrument));
  if (asked.under !== undefined) {
    const found = citedUnit(library, selection, asked.under, day, language, named?.iri);
    return { held: found.held, under: found.standing.unit.eid, language: found.editions[0].language };
  }
  if (held && others.length === 0) return { held, language };
  if (!held) throw new LexpinError('work_not_found', 'The packs asked hold no act.');
  throw new LexpinError('ambiguous', 'Several acts are held, and the call does not say which it means.', {
    hint: 'Give one as instrument, or a pack_id.',
    candidates: reach.unnamed.map(({ work }) => work.designation),
  });
}
