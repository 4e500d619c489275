import * as z from 'zod';
import { NATURES } from '../../../release/corpus/catalogue.js';
import { REASONS } from '../../../rules/ask/truth.js';
import type { Situation } from '../../../rules/evaluate/facts.js';
import { PREMISE_STATUSES, RULE_OUTCOMES } from '../../../rules/explain/why-not.js';
import { NORM_STATUSES, TRUTH_STATUSES } from '../../../rules/program/case.js';
import { MODALITIES } from '../../../rules/program/norm.js';
import { REVIEW_KINDS, UNCONFIRMED } from '../../../rules/program/review.js';
import { nextSchema } from '../../envelope/paging.js';
import type { Package } from '../packages.js';

const value = z.union([z.string(), z.number()]);
const cited = z.object({ pack_id: z.string(), eid: z.string(), citation: z.string() });
const literal = z.object({
  predicate: z.string(),
  args: z.array(value),
  negated: z.boolean().optional(),
  statement: z.string(),
});
const missingInput = literal.extend({
  labels: z.record(z.string(), z.string()),
  condition: z.string().optional(),
});
const parameter = cited.extend({ name: z.string(), value, unit: z.string().nullable() });

const ruleReport = cited.extend({
  rule: z.string(),
  opposes: z.boolean().optional(),
  outcome: z.enum(RULE_OUTCOMES),
  premises: z.array(
    z.object({ premise: z.string(), status: z.enum(PREMISE_STATUSES), predicate: z.string().optional() }),
  ),
  defeatedBy: z.array(cited.extend({ rule: z.string(), established: z.boolean() })),
});

const proof = z.array(
  literal.extend(cited.partial().shape).extend({
    id: z.number(),
    by: z.string(),
    rule: z.string().optional(),
    premises: z.array(z.number()),
    checks: z.array(z.string()).optional(),
    parameters: z.array(parameter).optional(),
    ruledOut: z.array(ruleReport).optional(),
  }),
);

const position = cited.extend({
  norm: z.string(),
  modality: z.enum(MODALITIES),
  holder: value,
  counterparty: value.nullable(),
  action: z.string(),
  occasion: z.record(z.string(), value),
  review: z.enum(REVIEW_KINDS),
  status: z.enum(NORM_STATUSES),
  reason: z.literal(UNCONFIRMED).optional(),
  due: z.string().nullable(),
  dueUnknown: z.string().optional(),
  dueWarnings: z.array(z.string()).optional(),
  appliesFrom: z.string().optional(),
  modelledFrom: z.string().nullable().optional(),
  exemptedBy: z.array(cited.extend({ exemption: z.string() })).optional(),
  missingInputs: z.array(missingInput).optional(),
  proof: proof.optional(),
});

const findings = z.object({
  summary: z.string(),
  provenance: z.array(cited.extend({ url: z.string().nullable().optional() })),
  assumptions: z.array(literal),
  conflicts: z.array(literal.extend({ proof: proof.optional() })),
  goal: literal.optional(),
  truthStatus: z.enum(TRUTH_STATUSES).optional(),
  reason: z.enum(REASONS).optional(),
  missingInputs: z.array(missingInput).optional(),
  whyNot: z.array(ruleReport).optional(),
  rows: z.array(z.record(z.string(), value)).optional(),
  complete: z.boolean().optional(),
  positions: z.array(position).optional(),
  due: z.string().optional(),
  steps: z.array(cited.partial().extend({ description: z.string(), date: z.string() })).optional(),
  policy: z.string().optional(),
  calendar: z.string().nullable().optional(),
  value: z.union([value, z.boolean()]).nullable().optional(),
  parameters: z.array(parameter).optional(),
  proof: proof.optional().describe('Steps, which name those they rest on by id; step 0 is the conclusion'),
  warnings: z.array(z.string()),
});

export const result = findings.extend({
  kind: z.string(),
  package: z.string(),
  jurisdiction: z.string().nullable(),
  nature: z.enum(NATURES),
  limitations: z
    .array(z.string())
    .readonly()
    .optional()
    .describe('Of the package; shed before any of the answer'),
  legalTime: z.string().nullable(),
  resultHash: z.string(),
  totals: z.record(z.string(), z.number()),
  next: nextSchema.nullable(),
});

export type Findings = z.infer<typeof findings>;
export type Result = z.infer<typeof result>;

/** One kind's answer, before it is hashed and paged. */
export interface Outcome {
  /** The first answers; any other lent a policy or a calendar. */
  readonly packages: readonly [Package, ...Package[]];
  readonly situation?: Situation;
  /** What the hash covers of the question and of the result. Neither has wording, which could change alone. */
  readonly question: object;
  readonly essence: object;
  readonly findings: Findings;
}
