import { spanOf } from '../spans.js';
import type { Figure } from './figures.js';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH =
  '(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|(?:Oct|Nov|Dec)(?:ober|ember)?)';
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?`;
const DATE = new RegExp(
  String.raw`\b(?:\d{4}-\d\d-\d\d|\d{1,2}[./]\d{1,2}[./]\d{4}|${DAY}\s(?:of\s)?${MONTH}(?:\.?,?\s\d{4})?|${MONTH}\.?\s${DAY}(?:,?\s\d{4})?|${MONTH}\.?\s\d{4})\b`,
  'g',
);

export function datesIn(text: string): Figure[] {
  return [...text.matchAll(DATE)].map((match) => ({
    ...spanOf(match),
    kind: 'date',
    unit: '',
    written: match[0].replaceAll(/\s/g, ' '),
    value: dayOf(match[0]),
  }));
}

function dayOf(written: string): string {
  if (/^\d{4}-/.test(written)) return written;
  const year = /\d{4}/.exec(written)?.[0] ?? '????';
  const [first, second] = (written.match(/(?<!\d)\d\d?(?!\d)/g) ?? []).map(Number);
  const named = MONTHS.findIndex((month) => written.toLowerCase().includes(month)) + 1;
  const padded = (part: number | undefined): string => String(part ?? '??').padStart(2, '0');
  if (named > 0 || first === undefined || second === undefined)
    return `${year}-${padded(named)}-${padded(first)}`;
  // With slashes, 02/08/2026 is one day in Europe and another in America.
  if (written.includes('/') && first <= 12 && second <= 12 && first !== second) return `${year}-xx-xx`;
  return second > 12
    ? `${year}-${padded(first)}-${padded(second)}`
    : `${year}-${padded(second)}-${padded(first)}`;
}

/** Whether two dates agree in all that both state. */
export function isSameDay(one: string, other: string): boolean {
  return one.split('').every((sign, at) => sign === other[at] || sign === '?' || other[at] === '?');
}

export function isAmbiguousDay({ value }: Figure): boolean {
  return String(value).endsWith('xx');
}
