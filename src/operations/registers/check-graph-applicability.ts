import * as z from 'zod';
import { relationshipsOf, withheldRelationships } from '../entitlement.js';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import { hasNorms } from '../rules/packages.js';
import { packIds, packsAsked } from './views/packs.js';
import { paged, pageFields, pageSchema } from './views/page.js';
import { citedRelationships, citedRelationshipSchema, NO_INDEPENDENCE } from './views/relationships.js';
import {
  briefVerdict,
  requiredProfile,
  VERDICT_LIMIT,
  VERDICTS,
  verdictSchema,
  verdictsOf,
} from './views/verdicts.js';

export const checkGraphApplicability = defineOperation({
  name: 'check_graph_applicability',
  description:
    'check_applicability for several packs together, with the precedence and overlaps between them, and the related packs that were not asked.',
  toolset: 'registers',
  scope: 'law:read',
  input: z.strictObject({
    pack_ids: packIds,
    entity_profile: requiredProfile,
    as_of: field.asOf,
    ...pageFields,
  }),
  output: z.object({
    as_of: z.string(),
    summary: z.record(z.string(), z.enum(VERDICTS)).describe('By pack, for all pages'),
    verdicts: z.array(verdictSchema),
    relationships: z
      .array(citedRelationshipSchema)
      .describe('Between the packs asked. Paged after the verdicts'),
    totals: z.object({ verdicts: z.number(), relationships: z.number() }),
    related_packs: z.array(z.string()).describe('Related to one that was asked, and not checked'),
    ...pageSchema.shape,
  }),
  offered: hasNorms,
  async handle(asked, context, caller) {
    const day = asked.as_of ?? context.today();
    const releases = packsAsked(context.library, asked);
    const verdicts = await verdictsOf(releases, asked.entity_profile, day, context);
    const isAsked = (id: string): boolean => releases.some(({ pack }) => pack === id);
    const between = citedRelationships(releases, caller).filter(({ other_pack_id }) =>
      isAsked(other_pack_id),
    );
    const related = relationshipsOf(context.library.releases, caller)
      .map((each) => [each.pack_id, each.other_pack_id])
      .flatMap((pair) => (pair.some(isAsked) ? pair.filter((id) => !isAsked(id)) : []));
    return paged(
      {
        items: [...verdicts, ...between],
        emptiedBy: null,
        tool: 'check_graph_applicability',
        asked: { ...asked, as_of: day },
        releases,
        day,
        warnings: [
          VERDICT_LIMIT,
          "A relationship changes no verdict. Only a pack's own exemption lifts a duty, so read each precedence.",
          ...withheldRelationships(releases, caller),
          NO_INDEPENDENCE,
        ],
      },
      (page, brief) => ({
        as_of: day,
        summary: Object.fromEntries(verdicts.map(({ pack_id, verdict }) => [pack_id, verdict])),
        verdicts: page.filter((item) => 'verdict' in item).map((each) => (brief ? briefVerdict(each) : each)),
        relationships: page.filter((item) => 'kind' in item),
        totals: { verdicts: verdicts.length, relationships: between.length },
        related_packs: [...new Set(related)],
      }),
    );
  },
});
