import { Temporal } from 'temporal-polyfill';
import { isIsoDate } from '../../law/dates.js';
import { LexpinError } from '../../law/errors.js';
import { type Period, readPeriod, writePeriod } from './period.js';
import { instantOf } from './spelling.js';
import type { Type, Value } from './value.js';

// Plain arithmetic on dates. A legal time limit is counted under a policy instead: see ../deadlines.

/** Units of one scale convert exactly. A month is no fixed number of days, nor a day of hours. */
const SCALES: Readonly<Record<Period['unit'], readonly [scale: string, size: number]>> = {
  minute: ['minutes', 1],
  hour: ['minutes', 60],
  day: ['days', 1],
  week: ['days', 7],
  month: ['months', 1],
  year: ['months', 12],
  'working day': ['working days', 1],
};

function measure(value: Value): { scale: string; length: number } {
  const { count, unit } = periodOf(value);
  return { scale: SCALES[unit][0], length: count * SCALES[unit][1] };
}

export function periodOf(value: Value): Period {
  const period = readPeriod(String(value));
  if (period) return period;
  throw undefinedFor(`\`${value}\` is too long a period`);
}

export function orderOfPeriods(left: Value, right: Value): number {
  const [first, second] = [measure(left), measure(right)];
  if (first.scale === second.scale) return first.length - second.length;
  throw undefinedFor(
    `\`${left}\` and \`${right}\` cannot be compared without a date`,
    `Send the period in ${second.scale}.`,
  );
}

export function scaledPeriod(period: Value, factor: Value): Value {
  const { count, unit } = periodOf(period);
  return writePeriod(periodOf(`${count * Number(factor)} ${unit}`));
}

/** A month from 31 January is the last day of February. */
export function shifted(start: Value, type: Type, period: Value): Value {
  const { scale, length } = measure(period);
  if (type === 'Instant' && scale === 'minutes') {
    const instant = instantOf(Date.parse(String(start)) + length * 60_000);
    if (instant !== undefined && isIsoDate(String(instant).slice(0, 10))) return instant;
  }
  if (type === 'Date' && (scale === 'days' || scale === 'months') && Math.abs(length) < 1_000_000) {
    const day = Temporal.PlainDate.from(String(start))
      .add({ [scale]: length })
      .toString();
    if (isIsoDate(day)) return day;
  }
  throw undefinedFor(
    `\`${period}\` cannot be added to \`${start}\``,
    'A Date takes days to years, and an Instant minutes and hours. Count anything else as a deadline.',
  );
}

function undefinedFor(problem: string, hint?: string): LexpinError {
  return new LexpinError('undefined_arithmetic', `${problem}.`, { hint });
}
