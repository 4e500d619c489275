import { choicesOf } from '../parts/words.js';
import type { Parameter } from './vocabulary.js';

export interface Choice {
  readonly value: string;
  readonly label: string;
}

const LETTERS = Array.from({ length: 26 }, (_, at) => String.fromCodePoint(65 + at));
/** Regions in the browser's data that are no country. */
const NOT_COUNTRIES = /^(EU|EZ|QO|UN|XA|XB|ZZ)$/;

const regions = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });

const COUNTRIES = LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
  // A withdrawn code, such as DD, stands for its successor.
  .filter((code) => !NOT_COUNTRIES.test(code) && new Intl.Locale(`en-${code}`).region === code)
  .flatMap((value) => (regions.of(value) ? { value, label: regions.of(value) ?? value } : []))
  .toSorted((one, other) => one.label.localeCompare(other.label));

/** `undefined` where a value is typed, not chosen. */
export function choicesFor({ name, type, variants }: Parameter): Choice[] | undefined {
  if (variants) return choicesOf(variants);
  return name === 'country' && type === 'Text' ? COUNTRIES : undefined;
}
