import * as z from 'zod';
import type { IsoDate } from '../../../law/dates.js';
import { type Start, startOf } from '../../../rules/ask/start.js';
import { valueOf } from '../../../rules/evaluate/expression.js';
import { labelIn } from '../../../rules/explain/statements.js';
import type { Expression } from '../../../rules/program/clause.js';
import type { Law } from '../../../rules/program/law.js';
import { MODALITIES, type Norm } from '../../../rules/program/norm.js';
import { isOpenOn, shortName } from '../../../rules/program/program.js';
import { type Review, REVIEW_KINDS, reviewKindOf } from '../../../rules/program/review.js';
import { periodOf } from '../../../rules/values/time.js';
import { writeValue } from '../../../rules/values/spelling.js';
import type { Type, Value } from '../../../rules/values/value.js';
import type { Package } from '../../rules/packages.js';

const figureSchema = z.object({
  name: z.string(),
  value: z.union([z.number(), z.string()]),
  unit: z.string().nullable(),
});
const citedSchema = z.object({ eid: z.string(), citation: z.string() });

/** An atom is a norm of a `.law` file, as it stands on a day. */
export const atomSchema = z.object({
  id: z.string(),
  pack_id: z.string(),
  release: z.string(),
  unit_eid: z.string(),
  citation: z.string(),
  modality: z.enum(MODALITIES),
  actor: z.string(),
  action: z.string(),
  summary: z.string().optional(),
  review: z.enum(REVIEW_KINDS).describe('extracted is an unconfirmed candidate; authored is unreviewed'),
  reviewed_by: z.string().optional(),
  reviewed_on: z.string().optional(),
  status: z.enum(['in_force', 'not_yet_applicable', 'not_modelled', 'repealed']),
  applies_from: z.string().nullable(),
  possible_dates: z
    .array(z.string())
    .readonly()
    .optional()
    .describe('Where facts choose its date of application'),
  modelled_from: z
    .string()
    .nullable()
    .optional()
    .describe('It may have bound earlier, in a wording that is not held'),
  executable: z.array(figureSchema),
  deadline: z
    .object({
      period: z.string().nullable(),
      words: z.string().optional().describe('Where no period is set'),
      after: z.string(),
      event: z.string().optional(),
      policy: z.string().nullable(),
    })
    .nullable(),
  due_by: z.string().optional(),
  recurrence: z.object({ every: z.string().nullable(), by: z.string().nullable() }).optional(),
  recipient: z.string().optional(),
  evidence: z.array(z.string()).readonly(),
  penalty: citedSchema.extend({ description: z.string() }).optional(),
  exemptions: z
    .array(citedSchema.extend({ id: z.string() }))
    .describe('All that can lift it, whether or not they do'),
  quoted_text: z.string().nullable().optional(),
  span: z.object({ start: z.number(), end: z.number() }).nullable(),
  url: z.string().nullable(),
});

export type Atom = z.infer<typeof atomSchema>;

export function atomOf(
  { law, release }: Package,
  norm: Norm,
  day: IsoDate,
  dated: Start = startOf(law, norm, day),
): Atom {
  const start = dated.on;
  const isUpcoming = start !== null && start > day;
  const early = norm.startUnknown ? 'not_modelled' : 'not_yet_applicable';
  const isOver = norm.until !== null && day >= norm.until;
  // Before it starts, a norm is shown with the figures that it starts with.
  const figuresOn = isUpcoming ? start : day;
  const { spans = [] } = law.anchorOf(norm.cite) ?? {};
  const span = spans.findLast(({ since }) => since === null || since <= day) ?? spans[0];
  const isBeforeText = span?.consolidated && figuresOn < (span.since ?? figuresOn);
  const quoted = isOver || isBeforeText ? null : span?.quoted;
  const { deadline, recurrence, penalty } = norm;
  const cited = (cite: Norm['cite']): z.infer<typeof citedSchema> => ({
    eid: cite.eid,
    citation: law.cited(cite).citation,
  });
  const period = deadline?.period ? periodOn(law, deadline.period, figuresOn) : null;
  return {
    id: shortName(norm.name),
    pack_id: release.pack,
    release: release.name,
    unit_eid: norm.cite.eid,
    citation: law.cited(norm.cite).citation,
    modality: norm.modality,
    actor: norm.actor,
    action: norm.action,
    summary: labelIn(norm.labels),
    review: reviewKindOf(norm),
    reviewed_by: norm.review?.by,
    reviewed_on: norm.review?.on,
    status: isOver ? 'repealed' : isUpcoming ? early : 'in_force',
    applies_from: norm.startUnknown ? null : start,
    possible_dates: dated.possible.length > 0 ? dated.possible : undefined,
    modelled_from: norm.startUnknown && start,
    executable: [
      ...norm.executes.flatMap((name) => parameterFigure(law, name, figuresOn)),
      ...(period && deadline?.period?.kind === 'value' ? [figureOf('deadline', period, 'Period', null)] : []),
    ],
    deadline: deadline && {
      period,
      words: deadline.words,
      after: deadline.after,
      event: deadline.event && shortName(deadline.event),
      policy: deadline.policy && shortName(deadline.policy),
    },
    due_by: norm.dueBy,
    recurrence: recurrence
      ? { every: periodOn(law, recurrence.period, figuresOn), by: recurrence.by }
      : undefined,
    recipient: norm.recipient ?? undefined,
    evidence: norm.evidence,
    penalty: penalty ? { description: penalty.description, ...cited(penalty.cite) } : undefined,
    exemptions: exemptionsOn(law, norm, figuresOn).map(({ id, cite }) => ({ id, ...cited(cite) })),
    quoted_text: quoted?.text ?? null,
    span: quoted ? { start: quoted.start, end: quoted.end } : null,
    url: span?.url ?? null,
  };
}

/** All that can lift a norm on a day, whether or not they do. */
export function exemptionsOn(law: Law, norm: Norm, day: IsoDate): { id: string; cite: Norm['cite'] }[] {
  return norm.exemptions.flatMap(({ name, rule: ruleName, perEvent }) => {
    const { rules } = law.relation(`${norm.name}.${perEvent ? 'lifted' : 'exempt'}`);
    const rule = rules.find((each) => each.name === ruleName);
    return rule && isOpenOn(rule, day) ? { id: shortName(name), cite: rule.cite } : [];
  });
}

export function termOf({ period, words, after }: NonNullable<Atom['deadline']>): string {
  return words === undefined ? `within ${period} of ${after}` : `after ${after}: ${words}`;
}

export function candidateWarnings(reviews: readonly Review['kind'][]): string[] {
  return reviews.includes('extracted')
    ? [
        'A norm whose review is `extracted` is an unconfirmed candidate, taken from the text by rule. It is never decided, it may be wrong, and others may have been missed: read the text.',
      ]
    : [];
}

/** `null` on a day for which the pack has no value. */
export function periodOn(law: Law, period: Expression, day: IsoDate): string | null {
  const named = period.kind === 'arithmetic' ? period.left : period;
  if (named.kind === 'parameter' && valueOn(law, named.name, day) === undefined) return null;
  return String(valueOf(period, [], { law, day }));
}

function valueOn(law: Law, name: string, day: IsoDate): Value | undefined {
  return law.parameter(name).values.find((dated) => isOpenOn(dated, day))?.value;
}

function parameterFigure(law: Law, name: string, day: IsoDate): z.infer<typeof figureSchema>[] {
  const { type, unit } = law.parameter(name);
  const value = valueOn(law, name, day);
  return value === undefined ? [] : [figureOf(shortName(name), value, type, unit)];
}

/** A whole number as a number, any other as a decimal string. */
function figureOf(name: string, value: Value, type: Type, unit: string | null): z.infer<typeof figureSchema> {
  if (type === 'Period') return { name, value: periodOf(value).count, unit: `${periodOf(value).unit}s` };
  if (type !== 'Money') return { name, value: writeValue(value, type), unit };
  const [amount = '', currency = null] = String(value).split(' ');
  return {
    name,
    value: Number.isSafeInteger(Number(amount)) ? Number(amount) : writeValue(amount, 'Number'),
    unit: currency,
  };
}
