import { isIsoDate } from '../../law/dates.js';
import { decimalOf, readMoney, readNumber } from './numbers.js';
import { readPeriod, writePeriod } from './period.js';
import type { Type, Value } from './value.js';

const INSTANT =
  /^(\d{4}-\d{2}-\d{2})T([01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{1,3})?)?(?:Z|[+-]\d{2}:\d{2})$/;

const EXAMPLES: Readonly<Record<string, string>> = {
  Integer: 'a whole number, such as 20',
  Number: 'a number, with a decimal as a string, such as "7.5"',
  Money: 'an amount with its currency, such as "600.00 EUR"',
  Date: 'a real day, such as "2026-03-27"',
  Instant: 'a moment with its offset, such as "2026-03-27T14:30+01:00"',
  Period: 'a period, such as "14 days"',
};

/** A value from the way in which a caller or an author writes it; `undefined` if it is none of that type. */
export function readValue(written: unknown, type: Type): Value | undefined {
  if (type === 'Number') return readNumber(written);
  if (type === 'Integer') return readInteger(written);
  if (type === 'Money') return readMoney(written);
  if (typeof written !== 'string' || written === '') return undefined;
  if (type === 'Date') return isIsoDate(written) ? written : undefined;
  if (type === 'Instant')
    return isIsoDate(INSTANT.exec(written)?.[1] ?? '') ? instantOf(Date.parse(written)) : undefined;
  if (type !== 'Period') return written.normalize('NFC');
  const period = readPeriod(written);
  return period && writePeriod(period);
}

function readInteger(written: unknown): Value | undefined {
  const number = readNumber(written);
  return typeof number === 'string' && number.includes('/') ? undefined : number;
}

export function instantOf(milliseconds: number): Value | undefined {
  return Number.isNaN(milliseconds) ? undefined : new Date(milliseconds).toISOString().replace('.000Z', 'Z');
}

/** A value as answers give it. It reads back unchanged. */
export function writeValue(value: Value, type: Type): Value {
  if (type === 'Number' && typeof value === 'string') return decimalOf(value);
  if (type !== 'Money') return value;
  const [amount = '', currency] = String(value).split(' ');
  return `${decimalOf(amount, 2)} ${currency}`;
}

/** What to send for a type, for an error's hint. */
export function expectedFor(type: Type): string {
  return EXAMPLES[type] ?? 'a name, as a string';
}

export function typeOfTime(written: string): 'Date' | 'Instant' {
  return written.includes('T') ? 'Instant' : 'Date';
}
