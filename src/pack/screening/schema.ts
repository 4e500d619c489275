import * as z from 'zod';
import { SEVERITIES } from '../../screen/verdict.js';
import { date, format, words } from '../recipe/fields.js';

const orNull = <Shape>(schema: z.ZodType<Shape>): z.ZodType<Shape | null> => schema.nullable().default(null);
const list = <Shape>(schema: z.ZodType<Shape>): z.ZodType<Shape[]> => z.array(schema).default([]);

const name = z.string().regex(/^[A-Za-z0-9][\w.-]{0,79}$/, 'expected letters, digits, dots and hyphens');
const named = <Shape>(schema: z.ZodType<Shape>): z.ZodType<Record<string, Shape>> =>
  z.record(name, schema).default({});
/** YAML reads a bare `55` as a number. */
const phrase = z.preprocess((value) => (typeof value === 'number' ? String(value) : value), words);
const patterns = z.array(phrase).min(1);
const values = named(z.union([z.string(), z.boolean()]));
const severity = z.enum(SEVERITIES);
const window = { from: orNull(date), until: orNull(date) };
const harmless = { unless: list(phrase), unless_sentence: list(phrase) };

const examples = list(
  z.preprocess(
    (value) => (typeof value === 'string' ? { text: value } : value),
    z.strictObject({
      text: z.string().min(1),
      region: orNull(name),
      context: values,
      day: orNull(date),
      severity: orNull(severity),
    }),
  ),
);

const bound = <Shape>(schema: z.ZodType<Shape>): z.ZodType<Record<string, Shape>> =>
  z.record(name, schema).refine((binds) => Object.keys(binds).length > 0, 'name at least one region');

const declared = { id: name, category: words, replacement: words, ...harmless, ...window };

const rule = z.strictObject({
  ...declared,
  explanation: words,
  patterns,
  harmless: list(name),
  binds: bound(z.strictObject({ authority: name, severity, ...window })),
  elsewhere: orNull(z.literal('advisory')),
  high_when: orNull(values),
  exemptions: list(
    z.strictObject({
      when: values.refine((when) => Object.keys(when).length > 0, 'name at least one context key'),
      severity: z.enum(['none', 'medium', 'low', 'advisory']),
      because: words,
      regions: orNull(z.array(name).min(1)),
    }),
  ),
  flags: examples,
  passes: examples,
});

const element = z.strictObject({
  ...declared,
  requirement: words,
  binds: bound(
    z.preprocess(
      (value) => (typeof value === 'string' ? { authority: value } : value),
      z.strictObject({ authority: name, ...window }),
    ),
  ),
  when: values,
  triggers: list(phrase),
  met_by: z
    .strictObject({
      any: orNull(patterns),
      all: list(patterns),
      value_of: orNull(name),
      manual: orNull(words),
    })
    .refine(
      ({ any, all, value_of, manual }) =>
        (any !== null || all.length > 0 || value_of !== null) !== (manual !== null),
      'give `manual` alone, or some of `any`, `all` and `value_of`',
    ),
  examples: z
    .strictObject({ present: examples, missing: examples, manual: examples, not_required: examples })
    .default({ present: [], missing: [], manual: [], not_required: [] }),
});

const authority = z
  .strictObject({
    citation: words,
    url: z.url({ protocol: /^https?$/ }),
    read_on: orNull(date),
    standing: z.enum(['read', 'unread', 'withdrawn']),
    note: orNull(words),
  })
  .refine(
    ({ standing, read_on }) => standing !== 'read' || read_on !== null,
    'one that was read needs `read_on`',
  )
  .refine(
    ({ standing, read_on }) => standing !== 'unread' || read_on === null,
    'one that is unread has no `read_on`',
  );

/** One of `screening/*.yaml`. */
export const screeningFileSchema = z.strictObject({
  format,
  rules_version: orNull(words),
  regions: named(z.strictObject({ name: words, within: orNull(name) })),
  context: named(
    z.strictObject({
      type: z.enum(['string', 'boolean']),
      values: orNull(z.array(words).min(1)),
      description: orNull(words),
    }),
  ),
  authorities: named(authority),
  spellings: z.record(words, phrase).default({}),
  abbreviations: list(words),
  sets: named(patterns),
  harmless: named(
    z.strictObject({ all_rules: z.boolean().default(false), up_to: patterns.optional(), ...harmless }),
  ),
  rules: list(rule),
  elements: list(element),
});

export type ScreeningFile = z.infer<typeof screeningFileSchema>;
