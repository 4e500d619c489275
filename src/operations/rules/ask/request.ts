import * as z from 'zod';
import { LexpinError } from '../../../law/errors.js';
import * as field from '../../fields.js';
import { briefProfileField } from '../../profile/entity-profile.js';

const args = z.array(z.union([z.string().max(1000), z.number()])).max(30);
const goal = { predicate: field.name, args: args.default([]) };

export const request = z.strictObject({
  kind: z.enum(['truth', 'collect', 'why_not', 'positions', 'deadline', 'calc']),
  package: field.name.optional(),
  legalTime: field.day
    .optional()
    .describe('YYYY-MM-DD, the date of law. Required, except to count a period; never assume it'),
  predicate: field.name.optional(),
  args: args.optional().describe('For collect, "?name" marks what to find'),
  facts: z
    .array(z.strictObject({ ...goal, negated: z.boolean().optional(), stipulated: z.boolean().optional() }))
    .max(10_000)
    .default([])
    .describe('Dates ISO, decimals as strings, money "600.00 EUR". A fact left out is unknown'),
  closed: z
    .array(z.strictObject(goal))
    .max(200)
    .default([])
    .describe('Inputs whose facts are all given; "?" is any value'),
  entity_profile: briefProfileField,
  proof: z.boolean().default(false),
  expression: z.string().trim().min(1).max(2000).optional().describe('For calc'),
  after: field.name.optional().describe('For deadline: the date or instant of the event'),
  period: field.name.optional().describe('"14 days", "72 hours", "10 working days"; or give norm'),
  norm: field.name.optional(),
  policy: field.name.optional().describe('How to count; law_packages lists policies and calendars'),
  calendar: field.name.optional(),
  timezone: field.name.optional(),
  language: field.language,
  release: field.release,
  offset: field.offset,
});

export type Request = z.infer<typeof request>;

const ADVICE = {
  legalTime:
    'Send the day on which the law is to be judged, as YYYY-MM-DD. Ask the user; it is never taken to be today.',
  predicate: 'Find the question with law_search.',
  expression: 'Send an expression, such as "2 * minimum_for_one_child".',
  after: 'Send the date of the event, or its instant with an offset.',
  period: 'Send a period, such as "14 days", or the id of a norm as `norm`.',
};

export function required(asked: Request, name: keyof typeof ADVICE): string {
  const value = asked[name];
  if (value !== undefined) return value;
  throw new LexpinError(
    'invalid_arguments',
    `law_ask: \`${name}\` is required for the kind \`${asked.kind}\`.`,
    { hint: ADVICE[name] },
  );
}

const COMMON = ['kind', 'package', 'legalTime', 'proof', 'language', 'release', 'offset', 'facts', 'closed'];
const COUNTING = ['policy', 'calendar', 'timezone'];

const READ_BY: Readonly<Record<Request['kind'], readonly string[]>> = {
  truth: ['predicate', 'args', 'entity_profile'],
  collect: ['predicate', 'args', 'entity_profile'],
  why_not: ['predicate', 'args', 'entity_profile'],
  positions: ['norm', 'entity_profile', ...COUNTING],
  deadline: ['after', 'period', 'norm', ...COUNTING],
  calc: ['expression', 'entity_profile'],
};

/** An argument that a kind does not read would look as if it had counted. */
export function refuseUnread(asked: Request): void {
  const unread = Object.entries(asked).find(([name, value]) => {
    const isEmpty = value === undefined || (Array.isArray(value) && value.length === 0);
    return !isEmpty && !COMMON.includes(name) && !READ_BY[asked.kind].includes(name);
  });
  if (!unread) return;
  throw new LexpinError(
    'invalid_arguments',
    `law_ask: the kind \`${asked.kind}\` does not read \`${unread[0]}\`.`,
    {
      hint: `It takes ${READ_BY[asked.kind].join(', ')}.`,
    },
  );
}
