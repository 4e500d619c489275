import * as z from 'zod';
import { SOURCE_STATUSES, UNIT_KINDS } from '../../law/unit.js';
import { reviewKindOf } from '../../rules/program/review.js';
import { packSummary, packSummarySchema } from '../catalog/pack-summary.js';
import { opening, shrinking } from '../envelope/paging.js';
import { withheldRelationships } from '../entitlement.js';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import { candidateWarnings } from '../regulation/atoms/atom.js';
import { decide, decidedAtom, decidedAtomSchema } from '../regulation/atoms/decide.js';
import { inLegalOrder } from '../regulation/atoms/register.js';
import { registerWarnings } from '../regulation/atoms/register-packs.js';
import { briefAtoms } from '../regulation/atoms/unit-atoms.js';
import { packagesOf } from '../rules/packages.js';
import { packWarnings, select, soleRelease } from '../selection.js';
import { citationId, citedBy, citedSchema } from './views/citation-id.js';
import { gapSchema, gapsOf } from './views/gaps.js';
import { citedRelationships, citedRelationshipSchema } from './views/relationships.js';
import { principalWorks, textOn } from './views/texts.js';

const lists = z.object({
  editions: z.array(
    z.object({
      work_iri: z.string(),
      designation: z.string(),
      date: z.string().nullable(),
      language: z.string(),
      url: z.string().nullable(),
    }),
  ),
  units: z.array(
    citedSchema.extend({
      eid: z.string(),
      parent: z.string().nullable(),
      kind: z.enum(UNIT_KINDS),
      num: z.string().nullable(),
      heading: z.string().nullable(),
      text: z.string().nullable().describe('Its own words, before its children'),
      closing_text: z.string().nullable(),
      text_status: z.literal('partial').optional(),
      source_status: z.enum(SOURCE_STATUSES),
    }),
  ),
  atoms: z.array(decidedAtomSchema.extend({ citation_id: z.string() })),
  relationships: z.array(citedRelationshipSchema),
  not_modelled_units: z.array(gapSchema),
});

const output = packSummarySchema.extend({
  as_of: z.string(),
  content_digest: z.string().nullable(),
  complete: z.boolean().describe('When false, each list is only a sample'),
  totals: z.record(lists.keyof(), z.number()),
  ...lists.shape,
  warnings: z.array(z.string()),
});

const SAMPLE = 3;
const SAMPLE_TEXT = 200;

export const exportPack = defineOperation({
  name: 'export_pack',
  description:
    "A pack's units, norms, relationships and gaps on a date. Over MCP a large one is counts and samples; REST and `lexpin call` give it whole.",
  toolset: 'registers',
  scope: 'law:read',
  input: z.strictObject({ pack_id: field.name, as_of: field.asOf, release: field.release }),
  output,
  handle(asked, { library, today }, caller) {
    const day = asked.as_of ?? today();
    const release = soleRelease(select(library, asked));
    const texts = principalWorks(release).map((work) => textOn(release, work, day));
    const norms = inLegalOrder(
      packagesOf([release]).flatMap((held) => decide(held, undefined, day).decisions),
    );
    const all: z.infer<typeof lists> = {
      editions: texts.map(({ work, edition: { date, language, url } }) => {
        return { work_iri: work.iri, designation: work.designation, date, language, url };
      }),
      units: texts.flatMap(({ work, units }) =>
        units.map(({ eid, parent, kind, num, heading, text, closing_text, citation, status }) => {
          const cited = { citation, citation_id: citationId(release.pack, work.iri, eid) };
          return { ...cited, eid, parent, kind, num, heading, text, closing_text, source_status: status };
        }),
      ),
      atoms: norms.map((each) => ({ ...decidedAtom(each, day), ...citedBy(each.held.law, each.norm.cite) })),
      relationships: citedRelationships([release], caller),
      not_modelled_units: gapsOf(release),
    };
    const whole = {
      ...packSummary(release),
      ...all,
      as_of: day,
      content_digest: release.report?.meta?.content_digest ?? null,
      complete: true,
      totals: {
        editions: all.editions.length,
        units: all.units.length,
        atoms: all.atoms.length,
        relationships: all.relationships.length,
        not_modelled_units: all.not_modelled_units.length,
      },
      warnings: [
        ...registerWarnings([], release.catalogue.rules?.norms ? [] : [release.pack], []),
        ...candidateWarnings(norms.map(({ norm }) => reviewKindOf(norm))),
        ...texts.flatMap(({ warnings }) => warnings),
        ...withheldRelationships([release], caller),
        ...packWarnings([release], day),
      ],
    };
    const call = JSON.stringify({ pack_id: release.pack, as_of: day });
    const summary = `This is a summary. For the whole pack, POST /v1/export_pack or run: lexpin call export_pack '${call}'`;
    return {
      data: whole,
      releases: [release],
      *smaller() {
        for (const size of [SAMPLE, ...shrinking(SAMPLE, 0)]) {
          yield {
            ...whole,
            complete: false,
            editions: all.editions.slice(0, size),
            units: all.units.slice(0, size).map(sampleOf),
            atoms: all.atoms.slice(0, size).map((atom) => ({ ...atom, ...briefAtoms([atom])[0] })),
            relationships: all.relationships.slice(0, size),
            not_modelled_units: all.not_modelled_units.slice(0, size),
            warnings: [summary, ...whole.warnings],
          };
        }
      },
    };
  },
});

function sampleOf(unit: z.infer<typeof lists>['units'][number]): typeof unit {
  if (unit.text === null || unit.text.length <= SAMPLE_TEXT) return unit;
  return { ...unit, text: opening(unit.text, SAMPLE_TEXT), closing_text: null, text_status: 'partial' };
}
