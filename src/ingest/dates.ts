import { type IsoDate, isIsoDate } from '../law/dates.js';

/** The first date that is written as `4.5.2016`. */
export function numericDate(text: string): IsoDate | null {
  const [, day, month, year] = /\b(\d{1,2})\. ?(\d{1,2})\. ?(\d{4})\b/.exec(text) ?? [];
  return isoDate(year, month, day);
}

/** The first date in a title: `of 27 April 2016`, `2016 m. balandžio 27 d.`. */
export function writtenDate(title: string, language: string): IsoDate | null {
  const months = monthNames(language);
  const words: string[] = title.toLowerCase().match(/\d+(?:\/\d+)?|\p{L}+/gu) ?? [];
  for (const [index, word] of words.entries()) {
    const month = months.findIndex((names) => names.includes(word));
    if (month < 0) continue;
    const near = [-1, 1, -2, 2, -3, 3].map((offset) => words[index + offset] ?? '');
    const year = near.find((number) => /^\d{4}$/.test(number));
    const day = near.find((number) => /^\d{1,2}$/.test(number));
    const date = isoDate(year, String(month + 1), day);
    if (date) return date;
  }
  return null;
}

/** Each month's name as it stands in a date, and alone: many languages inflect it. */
function monthNames(language: string): string[][] {
  const formats = [{ day: 'numeric' } as const, {}].map(
    (fields) => new Intl.DateTimeFormat(language, { ...fields, month: 'long', timeZone: 'UTC' }),
  );
  return Array.from({ length: 12 }, (_, month) =>
    formats.map((format) => {
      const name = format.formatToParts(Date.UTC(2001, month, 15)).find(({ type }) => type === 'month');
      return name?.value.toLowerCase().split(' ').at(-1) ?? '';
    }),
  );
}

/** The day that these numbers name, if the calendar has it. */
export function isoDate(year = '', month = '', day = ''): IsoDate | null {
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isIsoDate(date) ? date : null;
}
