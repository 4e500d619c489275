import * as z from 'zod';
import type { Coverage } from '../../release/corpus/coverage.js';
import { RELATIONSHIP_KINDS } from '../../release/corpus/relationship.js';

const MOST_REASONS = 12;
const MOST_UNITS = 6;

export const coverageSchema = z.object({
  scope: z.array(z.string()),
  not_modelled: z
    .array(z.object({ reason: z.string(), citations: z.array(z.string()), total: z.number() }))
    .describe('The commonest reasons, each with its first units. get_unit tells of any unit'),
  not_modelled_total: z.number(),
});

const namedUnit = z.object({ eid: z.string(), citation: z.string().nullable() });

export const relationshipSchema = z.object({
  kind: z.enum(RELATIONSHIP_KINDS),
  pack_id: z.string(),
  basis: namedUnit,
  units: z.array(namedUnit).readonly(),
  other_pack_id: z.string(),
  other_units: z.array(namedUnit).readonly(),
  prevails: z.string().nullable(),
  summary: z.string(),
});

export function describeCoverage({ scope, not_modelled: listed }: Coverage): z.infer<typeof coverageSchema> {
  const reasons = [...new Set(listed.map(({ reason }) => reason))].map((reason) => {
    const citations = listed.filter((unit) => unit.reason === reason).map(({ citation }) => citation);
    return { reason, citations: citations.slice(0, MOST_UNITS), total: citations.length };
  });
  return {
    scope: scope.map(({ citation }) => citation),
    not_modelled: reasons.toSorted((a, b) => b.total - a.total).slice(0, MOST_REASONS),
    not_modelled_total: listed.length,
  };
}
