import * as z from 'zod';
import { passageStarts } from '../../law/passage.js';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import { limitedPackSchema } from '../regulation/atoms/register-packs.js';
import { getUnit } from '../regulation/get-unit.js';
import { textOf } from '../regulation/match.js';
import { packLabel, select } from '../selection.js';
import { citationId, citedSchema } from './views/citation-id.js';
import { citedUnit, idOfUnit } from './views/cited-unit.js';
import { LIMITATIONS_LEFT_OUT } from './views/page.js';

const output = getUnit.output.extend({
  citation_id: z.string(),
  within: z.array(citedSchema.extend({ heading: z.string().nullable() })).describe('Outermost first'),
  parts: z
    .array(z.object({ eid: z.string(), depth: z.number(), utf16_start: z.number() }))
    .optional()
    .describe(
      "Where the unit and each of its parts begin in its whole text. An atom's span counts from its part",
    ),
  packs: z.array(limitedPackSchema),
});

export const getCitationContext = defineOperation({
  name: 'get_citation_context',
  description:
    'The provision behind a citation id: its exact text on a date, where it stands in its act, what limits it, and its norms.',
  toolset: 'registers',
  scope: 'law:read',
  input: z.strictObject({
    citation_id: field.name.describe('From a register, or a citation such as `Art. 33(1) GDPR`'),
    pack_id: field.packId,
    as_of: field.asOf,
    language: field.language,
    release: field.release,
    offset: field.offset.describe('Into a long text, from `next`'),
  }),
  output,
  offered: (library) => library.works.length > 0,
  async handle(asked, context, caller) {
    const { library, today } = context;
    const as_of = asked.as_of ?? today();
    const found = citedUnit(library, select(library, asked), asked.citation_id, as_of, asked.language);
    const { release, work } = found.held;
    const { unit, edition } = found.standing;
    const pinned = { as_of, language: edition.language, release: [release.name] };
    const answer = await getUnit.handle(
      { ...pinned, eid: unit.eid, work_iri: work.iri, offset: asked.offset },
      context,
      caller,
    );
    const citation_id = idOfUnit(found);
    const within = textOf(found)
      .ancestorsOf(unit)
      .map(({ eid, citation, heading }) => ({
        citation,
        citation_id: citationId(release.pack, work.iri, eid),
        heading,
      }));
    const parts = answer.data.unit.text
      ? [...passageStarts(textOf(found).subtreeOf(unit))].map(([eid, { start, depth }]) => ({
          eid,
          depth,
          utf16_start: start,
        }))
      : undefined;
    const inContext = (
      data: typeof answer.data,
      limitations?: readonly string[],
    ): z.infer<typeof output> => ({
      ...data,
      citation_id,
      within,
      packs: [{ ...packLabel(release), limitations }],
      warnings: [
        ...(found.inferred
          ? [`No act was named; of those served, only ${edition.short_title} has this unit.`]
          : []),
        ...data.warnings,
        ...(limitations ? [] : [LIMITATIONS_LEFT_OUT]),
      ],
      next: data.next && {
        tool: 'get_citation_context',
        arguments: { ...pinned, citation_id, offset: data.next.arguments['offset'] },
      },
    });
    return {
      data: { ...inContext(answer.data, release.catalogue.limitations), parts },
      releases: [release],
      *smaller() {
        yield inContext(answer.data, release.catalogue.limitations);
        yield inContext(answer.data);
        for (const data of answer.smaller?.() ?? []) yield inContext(data);
      },
    };
  },
});
