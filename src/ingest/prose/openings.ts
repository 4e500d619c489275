import { ADVERB, nameOf } from '../numbering/labels.js';
import type { ProseLine } from './lines.js';
import { isRepealNotice } from './repeal.js';
import { endsSentence, isTitle, runIn } from './titles.js';

/** The word before a provision's number. A `bare` number has none, and a `decimal` is a bare `4.2`. */
export type Family = 'art' | 'sign' | 'sec' | 'rule' | 'reg' | 'cl' | 'bare' | 'decimal';

/** A line that may open a provision. */
export interface Opening {
  readonly at: number;
  readonly family: Family;
  readonly num: string;
  readonly label: string;
  /** Its number, in parts that sort as the act does: `20-1` is `[20, 1]`. */
  readonly key: readonly number[];
  /** The last number of a repealed range: `§§ 3 bis 6`. */
  readonly through?: number;
  readonly rest: string;
}

const WORDS: readonly (readonly [Family, string])[] = [
  ['art', 'articles?|artikel|artículo|articolo|artigo|artykuł|art\\.?|статья|стаття|статьи'],
  ['sign', '§§?'],
  ['sec', 'sections?|sec\\.?'],
  ['rule', 'rule'],
  ['reg', 'regulation'],
  ['cl', 'clause'],
];
const FIRST = 'premier|1er|1re|unique|único|unico|primero';
const ROMAN = '[IVXLC]{1,8}';
const ARABIC = String.raw`(?:[LRDA]O?\.? ?\*?)?\d{1,5}[a-z]?(?:[.-]\d{1,4}){0,4}[º°]?(?:[ -]?${ADVERB}(?! \d)|-?\p{L}{1,2}| [a-z](?= \p{Lu}|$))?`;
const RANGE = String.raw`(?: ?(?:[–—]|bis|to|à|und|and|et) ?(\d{1,5})[a-z]?)?`;
const END = String.raw`(?:$|[.:]? ?[—–] ?| : |[.:]? (?:- )?|[.:]$|\.(?=[\p{Lu}(]))`;
const NAMED = new RegExp(`^(?:${WORDS.map(([, words]) => `(${words})`).join('|')}) ?`, 'iu');
const NUMBER = new RegExp(`^(${FIRST}|PREMIER|${ARABIC}|${ROMAN})${RANGE}(?=${END})`, 'u');
const DELIMITER = new RegExp(`^${END}`, 'u');
const BARE =
  /^(\d{1,4}(?:-?[A-Z]{1,2}|[a-z]|-\d{1,2})?|\d{1,2}\.0)(?:\. ?[—–-] ?(?=\()|\.$|\. |\.(?=[\p{Lu}(])| (?=\p{Lu}))/u;
const DECIMAL = /^(\d{1,3}\.\d{1,3})\.? (?=[\p{Lu}(“‘"])/u;
/** What follows the number in a reference, and never in a heading. */
const CITES =
  /^(?:\(\w{1,4}\),? ?)*(?:$|\p{Ll})|^(?:Abs(?:\.|atz|ätze)|Satz|Nr\.|Nummer|Buchst(?:\.|abe)|Ziff(?:\.|er)|Unterabsatz) /u;

export function openingOf(current: ProseLine, at: number): Opening | undefined {
  if (current.quoted || current.role === 'row') return undefined;
  return named(current, at) ?? bare(current, at);
}

function named({ text, level }: ProseLine, at: number): Opening | undefined {
  const word = /^\p{Ll}/u.test(text) ? null : NAMED.exec(text);
  const family = word && WORDS.find((_, index) => word[index + 1] !== undefined)?.[0];
  const [printed, numeral, through] = (word && NUMBER.exec(text.slice(word[0].length))) ?? [];
  if (!family || printed === undefined || numeral === undefined) return undefined;
  const end = word[0].length + printed.length;
  const delimiter = DELIMITER.exec(text.slice(end))?.[0] ?? '';
  const rest = text.slice(end + delimiter.length);
  if (!isRepealNotice(rest)) {
    if (through !== undefined || (rest !== '' && CITES.test(rest) && delimiter === ' ')) return undefined;
    const runsOn = delimiter === ' ' && level === undefined && endsSentence(rest);
    if (runsOn && !/^\((?:1|a)\)|^1\.? /.test(rest) && !runIn(rest) && !isHeadingOf(family, rest))
      return undefined;
  }
  const label = labelOf(numeral);
  const num = text.slice(0, end) + (delimiter.startsWith('.') ? '.' : '');
  return { at, family, num, label, key: keyOf(label), rest, ...(through && { through: Number(through) }) };
}

/** American codes end a heading with a full stop: `§ 1014.1 Scope of regulations.` */
function isHeadingOf(family: Family, rest: string): boolean {
  return (family === 'sign' || family === 'sec') && rest.length < 120 && !/^\p{Lu}{2,}[ .,]/u.test(rest)
    ? isTitle(rest.slice(0, -1))
    : isTitle(rest);
}

function bare({ text, level }: ProseLine, at: number): Opening | undefined {
  const decimal = text.includes('.0') && BARE.test(text) ? null : DECIMAL.exec(text);
  const [opening, numeral] = decimal ?? BARE.exec(text) ?? [];
  if (opening === undefined || numeral === undefined) return undefined;
  const rest = text.slice(opening.length);
  if (!opening.includes('.') && level === undefined && !isTitle(rest)) return undefined;
  const label = numeral.replace(/\.0$/, '');
  const num = numeral + (opening[numeral.length] === '.' ? '.' : '');
  return { at, family: decimal ? 'decimal' : 'bare', num, label, key: keyOf(label), rest };
}

function labelOf(numeral: string): string {
  if (new RegExp(`^(?:${FIRST})$`, 'i').test(numeral)) return '1';
  const label = numeral.replace(/[º°*]/g, '').replace(/^([A-Z]{1,2})\.? ?(?=\d)/, '$1-');
  // The Union's `5 bis` is its English `5a`. The Swiss `5bis` and the Italian `5-bis` have no other name.
  return label.replace(/ \p{L}+$/u, (suffix) => (nameOf(`0${suffix}`) ?? '').slice(1));
}

function keyOf(label: string): number[] {
  if (/^[IVXLC]+$/.test(label)) return [romanValue(label)];
  // A French code has its legislative part (L) before its regulatory parts (R, D), which are interleaved.
  const part = /^[A-Z]{1,2}-/.test(label) ? [label.startsWith('L') ? 0 : 1] : [];
  const pieces = label.slice(part.length > 0 ? label.indexOf('-') : 0).match(/\d+|\p{L}+/gu) ?? [];
  return [...part, ...pieces.flatMap((piece) => (/^\d/.test(piece) ? [Number(piece)] : lettersOf(piece)))];
}

function lettersOf(suffix: string): number[] {
  const letters = (nameOf(`0 ${suffix}`) ?? '').slice(1);
  // `12ZA` is inserted before `12A`.
  return Array.from(letters, (letter, index) =>
    letter === 'z' && index === 0 && letters.length > 1 ? 0 : (letter.codePointAt(0) ?? 0) - 96,
  );
}

function romanValue(numeral: string): number {
  const values = Array.from(numeral, (digit) => [1, 5, 10, 50, 100]['IVXLC'.indexOf(digit)] ?? 0);
  return values.reduce((sum, value, index) => sum + (value < (values[index + 1] ?? 0) ? -value : value), 0);
}
