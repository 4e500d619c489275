import { ICalCalendar, ICalEventRepeatingFreq, ICalEventStatus, ICalEventTransparency } from 'ical-generator';
import type { IsoDate } from '../law/dates.js';
import { stableId } from './stable-id.js';
import type { Note } from './table.js';

export interface DiaryEntry {
  /** What makes it the same entry in a later export. */
  readonly key: readonly unknown[];
  /** A day, or an instant with its offset. */
  readonly when: string;
  readonly isYearly?: boolean;
  /** Whether it is established that it binds. */
  readonly isCertain: boolean;
  readonly summary: string;
  readonly notes: readonly Note[];
}

const DAY_MS = 86_400_000;

/** RFC 5545. Instants are in UTC, which every calendar shows in its own zone. */
export function icalendarOf(entries: readonly DiaryEntry[], notes: readonly Note[], today: IsoDate): string {
  const calendar = new ICalCalendar({
    name: 'Filing calendar',
    prodId: { company: 'lexpin', product: 'lexpin', language: 'EN' },
    // The library escapes an extension's value, and not its own `description`.
    x: [['X-WR-CALDESC', worded(notes)]],
  });
  for (const entry of entries) {
    const start = new Date(entry.when);
    const allDay = !entry.when.includes('T');
    calendar.createEvent({
      id: stableId(entry.key),
      stamp: new Date(today),
      start,
      end: allDay ? new Date(start.getTime() + DAY_MS) : null,
      allDay,
      repeating: entry.isYearly ? { freq: ICalEventRepeatingFreq.YEARLY } : null,
      status: entry.isCertain ? ICalEventStatus.CONFIRMED : ICalEventStatus.TENTATIVE,
      transparency: ICalEventTransparency.TRANSPARENT,
      summary: printable(entry.summary),
      description: worded(entry.notes),
    });
  }
  return `${calendar.toString()}\r\n`;
}

function worded(notes: readonly Note[]): string {
  return printable(notes.map(([topic, text]) => `${topic}: ${text}`).join('\n'));
}

function printable(text: string): string {
  return text.replaceAll(/[^\P{Cc}\n\t]/gu, ' ');
}
