import * as z from 'zod';
import type { Calendar, Policy } from '../../../rules/deadlines/periods.js';
import { labelIn } from '../../../rules/explain/statements.js';
import type { Law } from '../../../rules/program/law.js';
import { MODALITIES } from '../../../rules/program/norm.js';
import { type Labels, type Parameter, shortName } from '../../../rules/program/program.js';
import { writeValue } from '../../../rules/values/spelling.js';
import {
  citationsOf,
  declaredPredicates,
  entrySchema,
  normEntry,
  own,
  predicateEntry,
  predicateSchema,
  questionEntries,
  reviewSchema,
} from './entries.js';

const named = entrySchema.omit({ signature: true });
const stretch = { from: z.string(), to: z.string() };
export const windowFields = {
  from: z.string().nullable(),
  until: z.string().nullable().describe('The first day on which it no longer holds'),
};

export const parameterSchema = named.extend({
  type: z.string(),
  unit: z.string().nullable(),
  values: z.array(
    z.object({ value: z.union([z.string(), z.number()]), citation: z.string(), ...windowFields }),
  ),
});

export const declarationsSchema = z.object({
  policies: z.array(
    named.extend({
      units: z.array(z.string()),
      calendar: z.string().nullable().describe('The one that its law fixes'),
      citations: z.array(z.string()),
    }),
  ),
  questions: z.array(entrySchema).describe('The verdicts that it offers, which are among its predicates too'),
  predicates: z.array(predicateSchema),
  entities: z.array(named),
  enums: z.array(named.extend({ variants: z.array(z.string()) })),
  parameters: z.array(parameterSchema),
  norms: z.array(
    entrySchema.extend({
      modality: z.enum(MODALITIES),
      review: reviewSchema,
      citation: z.string(),
      ...windowFields,
    }),
  ),
  calendars: z.array(
    named.extend({
      covers: z.object(stretch),
      basis: z.string(),
      unconfirmed: z.array(z.object({ ...stretch, reason: z.string() })),
    }),
  ),
});

export type Declarations = z.infer<typeof declarationsSchema>;

/** In the order in which they are paged. Policies are few and come first, so a search's `next` shows them. */
export function declarationsOf(law: Law, language?: string): Declarations {
  const { policies, types, parameters, norms, calendars } = law.program;
  return {
    policies: own(law, policies).map((policy) => policyEntry(law, policy, language)),
    questions: questionEntries(law, language),
    predicates: declaredPredicates(law).map((predicate) => predicateEntry(predicate, language)),
    entities: own(law, types).flatMap((type) => (type.variants ? [] : naming(type, language))),
    enums: own(law, types).flatMap((type) =>
      type.variants ? { ...naming(type, language), variants: [...type.variants] } : [],
    ),
    parameters: own(law, parameters).map((parameter) => parameterEntry(law, parameter, language)),
    norms: own(law, norms).map((norm) => {
      const { modality, from, until, cite } = norm;
      return { ...normEntry(norm, language), modality, from, until, citation: law.cited(cite).citation };
    }),
    calendars: own(law, calendars).map((calendar) => calendarEntry(calendar, language)),
  };
}

export function parameterEntry(
  law: Law,
  parameter: Parameter,
  language?: string,
): z.infer<typeof parameterSchema> {
  const { type, unit, values } = parameter;
  return {
    ...naming(parameter, language),
    type: shortName(type),
    unit,
    values: values.map(({ value, from, until, cite }) => ({
      value: writeValue(value, type),
      from,
      until,
      citation: law.cited(cite).citation,
    })),
  };
}

function policyEntry(law: Law, policy: Policy, language?: string): Declarations['policies'][number] {
  const { units, calendar, cites } = policy;
  return {
    ...naming(policy, language),
    units: [...units],
    calendar,
    citations: citationsOf(law, Object.values(cites)),
  };
}

function calendarEntry(calendar: Calendar, language?: string): Declarations['calendars'][number] {
  const { covers, basis, unconfirmed } = calendar;
  return { ...naming(calendar, language), covers, basis, unconfirmed: [...unconfirmed] };
}

export function naming(
  { name, labels }: { name: string; labels: Labels },
  language?: string,
): z.infer<typeof named> {
  return { id: name, name: shortName(name), label: labelIn(labels, language) ?? null };
}
