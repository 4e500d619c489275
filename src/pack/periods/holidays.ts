import { type IsoDate, plusDays } from '../../law/dates.js';
import { weekdayOf } from './day-rule.js';
import type { CalendarRecipe, HolidayRecipe } from './schema.js';

export interface Holiday {
  readonly day: IsoDate;
  readonly name: string;
}

export interface Occurrence extends Holiday {
  readonly recipe: HolidayRecipe;
}

/** In date order, with a year to spare on each side, since a substitute day can cross New Year. */
export function occurrencesOf({ holidays, covers }: CalendarRecipe): Occurrence[] {
  const occurrences: Occurrence[] = [];
  for (const recipe of holidays) {
    const last = Math.min(parseInt(covers.to) + 1, recipe.to ?? Infinity);
    for (let year = Math.max(parseInt(covers.from) - 1, recipe.from ?? 0); year <= last; year++) {
      if (recipe.except.includes(year)) continue;
      const days = recipe.on.flatMap((rule) => rule(year) ?? []);
      occurrences.push(...days.map((day) => ({ day, name: recipe.name, recipe })));
    }
  }
  return occurrences.toSorted(byDay);
}

/** The days given in place of holidays that fall badly. `others` are days that are off already. */
export function substitutesFor(
  occurrences: readonly Occurrence[],
  others: readonly Holiday[],
  { weekend, working_weekend_days }: CalendarRecipe,
): Occurrence[] {
  const taken = new Set([...occurrences, ...others].map(({ day }) => day));
  const isWeekend = (day: IsoDate): boolean =>
    weekend.includes(weekdayOf(day)) && !working_weekend_days.includes(day);
  const substituteFor = ({ day, recipe: { substitute } }: Occurrence): IsoDate | null => {
    if (substitute !== 'next_working_day') {
      const shift = substitute?.[weekdayOf(day)];
      return shift ? plusDays(day, shift) : null;
    }
    if (!isWeekend(day)) return null;
    let next = day;
    while (isWeekend(next) || taken.has(next)) next = plusDays(next, 1);
    return next;
  };
  return occurrences.flatMap((occurrence) => {
    const day = substituteFor(occurrence);
    if (day === null) return [];
    taken.add(day);
    return { ...occurrence, day, name: `in place of ${occurrence.name}` };
  });
}

export function byDay(first: Holiday, second: Holiday): number {
  return Date.parse(first.day) - Date.parse(second.day);
}
