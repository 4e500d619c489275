import { isAmbiguousDay, isSameDay } from './dates.js';
import type { Figure } from './figures.js';

/** The least and the most hours that each unit of time can last. */
const HOURS: Readonly<Record<string, readonly [number, number]>> = {
  minute: [1 / 60, 1 / 60],
  hour: [1, 1],
  day: [24, 24],
  week: [168, 168],
  month: [672, 744],
  year: [8760, 8784],
};

/** `near` is neither the text nor plainly wrong: three days for 72 hours are counted by other rules. */
export function likeness(one: Figure, other: Figure): 'same' | 'near' | 'different' {
  if (one.kind === 'date') {
    if (isAmbiguousDay(one)) return 'near';
    return isSameDay(String(one.value), String(other.value)) ? 'same' : 'different';
  }
  if (one.unit === other.unit || one.kind === 'number')
    return one.value === other.value ? 'same' : 'different';
  // Another number in another currency may be a conversion.
  if (one.kind === 'amount') return one.value === other.value ? 'different' : 'near';
  if (inMonths(one) === inMonths(other)) return 'same';
  const [[least, most], [from, to]] = [hoursOf(one), hoursOf(other)];
  return least <= to && from <= most ? 'near' : 'different';
}

/** Whether a period is two others put together, as a term and its extension are. */
export function isSum(total: Figure, parts: readonly Figure[]): boolean {
  const counts = parts.filter(({ unit }) => unit === total.unit).map(({ value }) => Number(value));
  return counts.some((one, at) => counts.slice(at + 1).includes(Number(total.value) - one));
}

function inMonths({ value, unit }: Figure): number {
  return Number(value) * ({ month: 1, year: 12 }[unit] ?? Number.NaN);
}

function hoursOf({ value, unit }: Figure): [number, number] {
  const [least, most] = HOURS[unit] ?? [Number.NaN, Number.NaN];
  return [Number(value) * least, Number(value) * most];
}
