import * as z from 'zod';
import { shortName } from '../../rules/program/program.js';
import { REVIEW_KINDS, reviewKindOf } from '../../rules/program/review.js';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import type { Decision } from '../regulation/atoms/decide.js';
import { inLegalOrder } from '../regulation/atoms/register.js';
import { dutyPacks, registerWarnings } from '../regulation/atoms/register-packs.js';
import { hasNorms, packagesOf } from '../rules/packages.js';
import { citedBy, citedSchema } from './views/citation-id.js';
import { countsOf, filtered, having } from './views/filters.js';
import { gapSchema, gapsOf } from './views/gaps.js';
import { normFields, normFilters } from './views/norms.js';
import { packFields, packsAsked } from './views/packs.js';
import { paged, pageFields, pageSchema } from './views/page.js';

const MEANINGS: Readonly<Record<(typeof REVIEW_KINDS)[number], string>> = {
  extracted: 'Taken from the text by rule, and confirmed by nobody',
  authored: "Written by the pack's author, and not reviewed",
  check: 'Only mechanical checks were run',
  model: 'A language model held it against the text',
  person: 'A person held it against the text',
};

const reviewSchema = citedSchema.extend({
  pack_id: z.string(),
  atom_id: z.string(),
  review: z.enum(REVIEW_KINDS),
  reviewed_by: z.string().nullable(),
  reviewed_on: z.string().nullable(),
});

export const getLegalReviewAudit = defineOperation({
  name: 'get_legal_review_audit',
  description:
    'Who or what reviewed each norm, with counts by kind, and the provisions that a pack lists as not modelled.',
  toolset: 'registers',
  scope: 'law:read',
  input: z.strictObject({
    ...packFields,
    review: field.name.optional().describe(REVIEW_KINDS.join(', ')),
    ...normFields,
    ...pageFields,
  }),
  output: z.object({
    statement: z.string(),
    review_counts: z
      .array(z.object({ review: z.enum(REVIEW_KINDS), meaning: z.string(), norms: z.number() }))
      .describe('Of all the norms, whatever the filters'),
    reviews: z.array(reviewSchema),
    not_modelled_units: z
      .array(gapSchema)
      .describe('Paged after the reviews; left out when a filter is given'),
    totals: z.object({ reviews: z.number(), not_modelled_units: z.number() }),
    not_modelled: z.array(z.string()).describe('Packs that have text and no duties'),
    ...pageSchema.shape,
  }),
  offered: hasNorms,
  handle(asked, { library, today }) {
    const releases = packsAsked(library, asked);
    const { modelled, unmodelled } = dutyPacks(releases);
    // A norm that has ended still answers for earlier days, so it is audited too.
    const norms = inLegalOrder(
      packagesOf(modelled).flatMap((held) =>
        held.law.norms.map((norm) => ({ held, norm, upcomingOn: null })),
      ),
    );
    const filters = {
      review: having<Decision>('review', asked.review, REVIEW_KINDS, ({ norm }) => reviewKindOf(norm)),
      ...normFilters(library, releases, asked),
    };
    const kept = filtered(norms, filters, 'No norm is modelled.');
    const gaps = modelled.flatMap(gapsOf);
    const counts = countsOf(norms.map(({ norm }) => reviewKindOf(norm)));
    const undeclared = modelled.filter(({ coverage }) => !coverage).map(({ pack }) => pack);
    return paged(
      {
        ...kept,
        items: [...kept.items.map(reviewOf), ...(Object.values(filters).some(Boolean) ? [] : gaps)],
        tool: 'get_legal_review_audit',
        asked,
        releases,
        day: today(),
        warnings: [
          ...kept.warnings,
          ...undeclared.map((pack) => `${pack} declares no scope, so nothing shows what it leaves out.`),
          ...registerWarnings([], unmodelled, []),
        ],
      },
      (page) => ({
        statement: statementOf(counts['person'] ?? 0, norms.length),
        review_counts: REVIEW_KINDS.map((review) => ({
          review,
          meaning: MEANINGS[review],
          norms: counts[review] ?? 0,
        })),
        reviews: page.filter((item) => 'atom_id' in item),
        not_modelled_units: page.filter((item) => 'reason' in item),
        totals: { reviews: kept.items.length, not_modelled_units: gaps.length },
        not_modelled: unmodelled,
      }),
    );
  },
});

function statementOf(byPeople: number, all: number): string {
  const reviewed =
    byPeople === 0
      ? `No lawyer, and no other person, has reviewed any of these ${all} norms.`
      : `A person is named as the reviewer of ${byPeople} of these ${all} norms. Nothing shows that this is a lawyer.`;
  return `${reviewed} The records are as each pack's author wrote them, and lexpin cannot verify them.`;
}

function reviewOf({ held, norm }: Decision): z.infer<typeof reviewSchema> {
  return {
    pack_id: held.release.pack,
    atom_id: shortName(norm.name),
    ...citedBy(held.law, norm.cite),
    review: reviewKindOf(norm),
    reviewed_by: norm.review?.by ?? null,
    reviewed_on: norm.review?.on ?? null,
  };
}
