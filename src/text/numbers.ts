import { Fraction } from 'fraction.js';
import { english } from './number-words/english.js';
import { german } from './number-words/german.js';
import type { NumberWords, Read } from './number-words/reading.js';
import { russian } from './number-words/russian.js';

/** A number that a text states, with the words that say what it counts, in lower case. */
export interface StatedNumber {
  readonly value: Fraction;
  readonly before: string;
  readonly after: readonly string[];
}

const TOKEN =
  /\d{1,3}(?:[^\S\n]\d{3}){1,12}(?!\d)(?:[.,]\d{1,20})?|\d{1,40}(?:[.,]\d{1,20}){0,12}|\p{L}+|[⁰¹²³⁴-⁹]{1,2}|[^\s‐‑-]/gu;

/** "Article 30" and the "3." that opens a line number a provision, and state nothing. */
const PROVISION_NUMBER = new RegExp(
  [
    String.raw`\b(?:articles?|paragraphs?|points?|sections?|annex|chapter) \d\w{0,9}(?:\(\w{1,6}\)){0,6}`,
    String.raw`(?:§§?|\b(?:artikels?|art\.|absatz(?:es)?|abs\.|satz(?:es)?|nummern?|nr\.)) ?\d\w{0,9}(?:(?:,| und| bis) \d\w{0,9}(?! \p{L}{0,12}(?:tag|woche|monat|jahr))){0,9}`,
    String.raw`(?<!\p{L})(?:стать|стате|(?:под)?пункт|глав)\p{L}{0,3} [\d-]{1,9}\)?(?:(?:,| и) [\d-]{1,9}\)?){0,9}`,
    String.raw`^(?:\(\d{1,3}\)|\d{1,3}(?:-\d{1,2})?[.)](?= ))`,
  ].join('|'),
  'gimu',
);

const NUMBER_WORDS = new Map<string, NumberWords>(Object.entries({ en: english, de: german, ru: russian }));

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const WORDS_AFTER = 4;

export function readsNumberWords(language: string): boolean {
  return NUMBER_WORDS.has(language);
}

/** The numbers in a text, in digits or in English, German or Russian words. */
export function numbersIn(text: string, language: string): StatedNumber[] {
  const words = NUMBER_WORDS.get(language);
  const plain = text
    .replaceAll(/[^\S\n]/g, ' ')
    .replaceAll(PROVISION_NUMBER, ';')
    .toLowerCase();
  const tokens = (words?.parted?.(plain) ?? plain).match(TOKEN) ?? [];
  const numbers: StatedNumber[] = [];
  for (let at = 0; at < tokens.length;) {
    const read = inDigits(tokens, at, language) ?? words?.read(tokens, at);
    if (read) {
      const after = tokens.slice(read.end, read.end + WORDS_AFTER);
      numbers.push({ value: read.value, before: tokens[at - 1] ?? '', after });
    }
    at = read?.end ?? at + 1;
  }
  return numbers;
}

function inDigits(tokens: readonly string[], at: number, language: string): Read | undefined {
  const [token = '', next = ''] = tokens.slice(at, at + 2);
  const grouped =
    language === 'en' ? /^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/ : /^[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$/;
  const digits = grouped.test(token) ? token.replaceAll(language === 'en' ? ',' : '.', '') : token;
  // The Official Journal writes a decimal comma in English too: 1,4 %.
  const decimal = digits.replaceAll(' ', '').replace(',', '.');
  if (!/^\d+(?:\.\d+)?$/.test(decimal)) return undefined;
  const value = new Fraction(decimal);
  const scale = (NUMBER_WORDS.get(language) ?? english).scaleOf(next);
  if (scale) return { value: value.mul(scale), end: at + 2 };
  if (!/^[⁰¹²³⁴-⁹]+$/.test(next) || decimal !== '10') return { value, end: at + 1 };
  const exponent = next.replaceAll(/./g, (figure) => String(SUPERSCRIPTS.indexOf(figure)));
  return { value: value.pow(Number(exponent)), end: at + 2 };
}
