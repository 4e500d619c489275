import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import ICAL from 'ical.js';
import { daysFrom, isIsoDate, type IsoDate, plusDays } from '../../law/dates.js';
import { LexpinError, messageOf } from '../../law/errors.js';
import type { Stretch } from '../../rules/deadlines/periods.js';
import type { Holiday } from './holidays.js';
import type { CalendarRecipe } from './schema.js';

const MOST_BYTES = 2_000_000;
const MOST_DAYS = 100_000;

/** The days of the `.ics` file that a calendar names, if it names one. */
export function readIcs(calendarPath: string, { ics, ics_except, covers }: CalendarRecipe): Holiday[] {
  if (ics === undefined) return [];
  const path = join(dirname(calendarPath), ics);
  try {
    if (ics !== basename(ics) || !existsSync(path))
      throw new Error('there is no such file beside the calendar');
    if (statSync(path).size > MOST_BYTES) throw new Error(`it is larger than ${MOST_BYTES} bytes`);
    const holidays: Holiday[] = [];
    for (const holiday of holidaysIn(new TextDecoder().decode(readFileSync(path)), ics_except, covers)) {
      if (holidays.push(holiday) > MOST_DAYS) throw new Error(`it holds more than ${MOST_DAYS} days`);
    }
    refuseEmptyYears(holidays, covers);
    return holidays;
  } catch (cause) {
    const problem = messageOf(cause).replaceAll(/\s+/g, ' ').slice(0, 300);
    throw new LexpinError('invalid_pack', `\`${path}\` cannot be read as holidays: ${problem}.`, { cause });
  }
}

function* holidaysIn(text: string, except: readonly string[], covers: Stretch): Generator<Holiday> {
  if (!/^\s*BEGIN:VCALENDAR/i.test(text))
    throw new Error('it is not UTF-8 text that opens with BEGIN:VCALENDAR');
  // Some exports leave out VALUE=DATE, which the library insists on.
  const typed = text
    .trim()
    .replaceAll(/^(DTSTART|DTEND|EXDATE|RDATE)(?=:\d{8}(?:,|\r?$))/gm, '$1;VALUE=DATE');
  // Wrapped, because a file may hold several calendars.
  const events = ICAL.Component.fromString(`BEGIN:FILE\r\n${typed}\r\nEND:FILE`)
    .getAllSubcomponents('vcalendar')
    .flatMap((calendar) => calendar.getAllSubcomponents('vevent'));
  const replaced = new Set(
    events.flatMap((event) => daysOf(event, 'recurrence-id').map((day) => `${day} ${textOf(event, 'uid')}`)),
  );
  for (const event of events) {
    const name = textOf(event, 'summary') || 'a holiday';
    const description = textOf(event, 'description');
    if (textOf(event, 'status').toUpperCase() === 'CANCELLED') continue;
    if (except.some((words) => name === words || description.startsWith(words))) continue;
    if (description.startsWith('Observance'))
      throw new Error(`\`${name}\` is an observance and no day off; add \`ics_except: [Observance]\``);
    const length = lengthOf(event, name);
    const excluded = daysOf(event, 'exdate');
    for (const first of firstDaysOf(event, name, covers.to)) {
      const isReplaced =
        !event.hasProperty('recurrence-id') && replaced.has(`${first} ${textOf(event, 'uid')}`);
      if (isReplaced || excluded.includes(first)) continue;
      for (let at = 0; at < length; at++) yield { day: plusDays(first, at), name };
    }
  }
}

/** In days. Outlook writes some all-day events from midnight to midnight. */
function lengthOf(event: ICAL.Component, name: string): number {
  if (daysOf(event, 'dtstart').length === 0) throw new Error(`\`${name}\` has no DTSTART`);
  const { startDate, endDate } = new ICAL.Event(event, { exceptions: [] });
  const days = daysFrom(dayOfTime(startDate), dayOfTime(endDate));
  if (days < 0 || daysOf(event, 'dtend').length > 1)
    throw new Error(`\`${name}\` needs one end, after its start`);
  const isMidnight = ({ hour, minute }: ICAL.Time): boolean => hour === 0 && minute === 0;
  if (startDate.isDate || (days > 0 && isMidnight(startDate) && isMidnight(endDate)))
    return Math.max(days, 1);
  throw new Error(
    `\`${name}\` on ${dayOfTime(startDate)} is not an all-day event; list it under \`ics_except\``,
  );
}

function* firstDaysOf(event: ICAL.Component, name: string, last: IsoDate): Generator<IsoDate> {
  yield* daysOf(event, 'dtstart');
  yield* daysOf(event, 'rdate');
  const start = new ICAL.Event(event, { exceptions: [] }).startDate;
  for (const property of event.getAllProperties('rrule')) {
    const rule = yearly(property.getFirstValue(), start, name);
    const iterator = rule.iterator(start);
    for (let time = iterator.next(); time && dayOfTime(time) <= last; time = iterator.next()) {
      // The library rolls a day that a year lacks, such as 29 February, over into the next month.
      if (rule.parts.BYYEARDAY || (rule.parts.BYMONTH ?? [start.month]).includes(time.month))
        yield dayOfTime(time);
    }
  }
}

/** Outlook writes a yearly event as one that recurs every twelve months. */
function yearly(rule: unknown, start: ICAL.Time, name: string): ICAL.Recur {
  if (rule instanceof ICAL.Recur && rule.freq === 'MONTHLY' && rule.interval === 12) {
    Object.assign(rule, { freq: 'YEARLY', interval: 1 });
    rule.setComponent('BYMONTH', [start.month]);
  }
  if (!(rule instanceof ICAL.Recur) || rule.freq !== 'YEARLY')
    throw new Error(`\`${name}\` recurs other than yearly; list it under \`ics_except\``);
  if (rule.parts.BYWEEKNO || (!rule.parts.BYMONTH && (rule.parts.BYDAY ?? rule.parts.BYMONTHDAY)))
    throw new Error(`\`${name}\` recurs by week or day with no BYMONTH`);
  return rule;
}

/** Read from the written value, because the library would roll an impossible day over. */
function daysOf(event: ICAL.Component, name: string): IsoDate[] {
  return event.getAllProperties(name).flatMap((property) =>
    (property.jCal as unknown[]).slice(3).map((value) => {
      const day = String(value).slice(0, 10);
      if (isIsoDate(day)) return day;
      throw new Error(`\`${day}\` in ${name.toUpperCase()} is not a real day`);
    }),
  );
}

function dayOfTime(time: ICAL.Time): IsoDate {
  return time.toString().slice(0, 10);
}

function textOf(event: ICAL.Component, name: string): string {
  return String(event.getFirstPropertyValue(name) ?? '').trim();
}

/** An export holds only some years. Claiming more would turn unknown holidays into working days. */
function refuseEmptyYears(holidays: readonly Holiday[], { from, to }: Stretch): void {
  const years = new Set(holidays.map(({ day }) => parseInt(day)));
  for (let year = parseInt(from); year <= parseInt(to); year++) {
    if (!years.has(year)) throw new Error(`it has no day in ${year}, which \`covers\` includes`);
  }
}
