import type { Span } from './citation.js';
import type { ActType } from './languages.js';
import { isDeclined } from './russian.js';
import { ACT_WORDS, anyOf, matchesOf, WORD_END, WORD_START } from './words.js';

/** An EU act named by its number: `Regulation (EU) No 910/2014`, `Directive 95/46/EC`, `2016/679`. */
export interface Designation extends Span {
  readonly type: ActType | null;
  readonly year: number;
  readonly serial: number;
  /** Nothing but two numbers and a stroke, which could as well be a date or a fraction. */
  readonly bare: boolean;
}

const AUTHOR = '(?:(?:council|commission|implementing|delegated|framework) ){0,4}';
const TREATY = '(?:EU|UE|EC|CE|EG|EEC|CEE|EWG|Euratom|JHA|JAI|CFSP|PESC)';
const LEGISLATOR =
  ' of the European Parliament and (?:of )?the Council| du Parlement européen et du Conseil| du Conseil';
const DESIGNATION = new RegExp(
  String.raw`${WORD_START}(?:${AUTHOR}(?<type>${anyOf([...ACT_WORDS.keys()].filter((one) => !isDeclined(one)))})\.?(?: d'exécution| délégué)?\s{0,3})?` +
    String.raw`(?<treaty>\(${TREATY}(?:, ?${TREATY})?\)\s{0,3}|${TREATY} )?(?<no>(?:n ?[o°º]|nr)\.?\s{0,3})?` +
    String.raw`(?<![\d/])(?<first>\d{1,4})/(?<second>\d{1,4})(?<suffix>/${TREATY})?${WORD_END}(?!/\d)(?:${LEGISLATOR})?`,
  'gi',
);
const CELEX = new RegExp(String.raw`${WORD_START}(?:CELEX:? ?)?3(\d{4})([RLD])(\d{4})${WORD_END}`, 'giu');
const CELEX_TYPES: Readonly<Record<string, ActType>> = { R: 'regulation', L: 'directive', D: 'decision' };

/** The year from which every kind of act is numbered year first. */
const YEAR_FIRST_SINCE = 2015;

export function findDesignations(text: string): Designation[] {
  const found: Designation[] = [];
  if (!/\d\/\d|\d{5}/.test(text)) return found;
  for (const match of matchesOf(DESIGNATION, text)) {
    const { type: typeWord, treaty, no, first = '', second = '', suffix } = match.groups ?? {};
    const type = ACT_WORDS.get(typeWord?.toLowerCase() ?? '') ?? null;
    const yearLast =
      isYear(second) &&
      !suffix &&
      (!isYear(first) ||
        (Number(second) < YEAR_FIRST_SINCE && (no !== undefined || first.length < second.length)));
    found.push({
      start: match.index,
      end: match.index + match[0].length,
      type,
      year: fullYear(yearLast ? second : first),
      serial: Number(yearLast ? first : second),
      bare: type === null && !treaty && !suffix,
    });
  }
  for (const { 0: written, 1: year, 2: letter = '', 3: serial, index } of matchesOf(CELEX, text)) {
    const type = CELEX_TYPES[letter.toUpperCase()] ?? null;
    found.push({
      start: index,
      end: index + written.length,
      type,
      year: Number(year),
      serial: Number(serial),
      bare: false,
    });
  }
  return found;
}

function isYear(digits: string): boolean {
  return /^(?:(?:19)?[5-9]\d|20[0-4]\d)$/.test(digits);
}

function fullYear(digits: string): number {
  return Number(digits) + (digits.length === 2 ? 1900 : 0);
}
