import * as z from 'zod';
import { STEP_KINDS } from '../../rules/deadlines/periods.js';
import { date, format, words } from '../recipe/fields.js';
import { readDayRule, WEEKDAY_NAMES } from './day-rule.js';

export const NAME = /^[A-Za-z][A-Za-z0-9_-]{0,63}$/;
const MOST_YEARS = 100;

const name = z.string().regex(NAME, 'expected a letter, then letters, digits and hyphens');
const year = z.int().min(1900).max(2999);
const labels = z.record(z.string().regex(/^[a-z]{2,3}$/), words);
const weekday = z.enum(WEEKDAY_NAMES);
const ends = { from: date, to: date };
const inOrder = ({ from, to }: { from: string; to: string }): boolean => from <= to;
const OUT_OF_ORDER = '`from` is after `to`';

const policy = z
  .strictObject({
    labels: labels.default({}),
    units: z.array(z.enum(['minutes', 'hours', 'days', 'working days', 'weeks', 'months', 'years'])).min(1),
    event_day: z.enum(['not_counted', 'counted']),
    hours_from: z.enum(['event', 'next_full_hour']).default('event'),
    last_day_off: z.enum(['stays', 'next_working_day']),
    minimum_working_days: z.int().min(0).max(5).default(0),
    calendar: name.optional(),
    later_reading: name.optional(),
    cites: z
      .partialRecord(z.enum(STEP_KINDS), z.union([words, z.strictObject({ act: words, eid: words })]))
      .default({}),
    warnings: z.partialRecord(z.enum(STEP_KINDS), words).default({}),
  })
  .refine(
    ({ units, hours_from }) => hours_from === 'event' || !units.includes('minutes'),
    'minutes cannot run from the next full hour',
  );

/** `periods.yaml`. */
export const periodsSchema = z.strictObject({ format, policies: z.record(name, policy) });

const dayRule = z.string().transform((written, context) => {
  const rule = readDayRule(written);
  if (rule) return rule;
  context.addIssue(
    `\`${written}\` is no day: expected 12-25, 2026-12-24, easter+1, orthodox easter-2, first monday of 05 or wednesday from 11-16`,
  );
  return z.NEVER;
});

const holiday = z
  .strictObject({
    name: words,
    on: z.preprocess((days): unknown[] => [days].flat(), z.array(dayRule).min(1)),
    from: year.optional(),
    to: year.optional(),
    except: z.array(year).default([]),
    substitute: z
      .union([z.literal('next_working_day'), z.partialRecord(weekday, z.int().min(-6).max(6))])
      .optional(),
    doubtful: words.optional(),
    only_in: z.array(words).default([]),
    partly_in: z.array(words).default([]),
  })
  .refine(({ from = 0, to = Infinity }) => from <= to, OUT_OF_ORDER);

/** `calendars/NAME.yaml`. */
export const calendarSchema = z.strictObject({
  format,
  labels: labels.default({}),
  covers: z
    .strictObject(ends)
    .refine(inOrder, OUT_OF_ORDER)
    .refine(
      ({ from, to }) => from >= '1900' && to < '3000' && parseInt(to) - parseInt(from) < MOST_YEARS,
      `expected at most ${MOST_YEARS} years, between 1900 and 2999`,
    ),
  basis: words,
  weekend: z.array(weekday).max(6).default(['saturday', 'sunday']),
  regions: z.record(name, labels).default({}),
  holidays: z.array(holiday).max(1000).default([]),
  ics: words.optional(),
  ics_except: z.array(words).default([]),
  working_weekend_days: z.array(date).default([]),
  unconfirmed: z.array(z.strictObject({ ...ends, reason: words }).refine(inOrder, OUT_OF_ORDER)).default([]),
});

export type PolicyRecipe = z.infer<typeof policy>;
export type HolidayRecipe = z.infer<typeof holiday>;
export type CalendarRecipe = z.infer<typeof calendarSchema>;
