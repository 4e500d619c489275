import type { IsoDate } from '../../law/dates.js';
import { isoDate } from '../dates.js';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const WRITTEN = new RegExp(String.raw`\b(${MONTHS.join('|')})[a-z]{0,6}\.?\s+(\d{1,2}),?\s+(\d{4})\b`, 'i');

/** The first date that is written as `2017-03-13`, `March 13, 2017` or `Mar. 13, 2017`. */
export function dateIn(text: string): IsoDate | null {
  const [, name = '', day = '', year = ''] = WRITTEN.exec(text) ?? [];
  const month = String(MONTHS.indexOf(name.toLowerCase()) + 1);
  const iso = /(\d{4})-(\d\d)-(\d\d)/.exec(text);
  return iso ? isoDate(iso[1], iso[2], iso[3]) : isoDate(year, month, day);
}
