import * as z from 'zod';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import { hasNorms } from '../rules/packages.js';
import { packFields, packsAsked } from './views/packs.js';
import { paged, pageFields, pageSchema } from './views/page.js';
import {
  briefVerdict,
  requiredProfile,
  VERDICT_LIMIT,
  VERDICTS,
  verdictSchema,
  verdictsOf,
} from './views/verdicts.js';

export const checkApplicability = defineOperation({
  name: 'check_applicability',
  description:
    'Whether each pack applies to an organisation, with reasons, classifications and what to ask next. undetermined and not_modelled are not a no.',
  toolset: 'registers',
  scope: 'law:read',
  input: z.strictObject({ entity_profile: requiredProfile, ...packFields, as_of: field.asOf, ...pageFields }),
  output: z.object({
    as_of: z.string(),
    summary: z.record(z.string(), z.enum(VERDICTS)).describe('By pack, for all pages'),
    verdicts: z.array(verdictSchema),
    ...pageSchema.shape,
  }),
  offered: hasNorms,
  async handle(asked, context) {
    const day = asked.as_of ?? context.today();
    const releases = packsAsked(context.library, asked);
    const verdicts = await verdictsOf(releases, asked.entity_profile, day, context);
    return paged(
      {
        items: verdicts.toSorted((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict)),
        emptiedBy: null,
        tool: 'check_applicability',
        asked: { ...asked, as_of: day },
        releases,
        day,
        warnings: [VERDICT_LIMIT],
      },
      (page, brief) => ({
        as_of: day,
        summary: Object.fromEntries(verdicts.map(({ pack_id, verdict }) => [pack_id, verdict])),
        verdicts: brief ? page.map(briefVerdict) : page,
      }),
    );
  },
});
