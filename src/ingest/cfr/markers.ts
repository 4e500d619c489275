import { lettered, roman } from '../numbering/counting.js';
import { ITALIC, ROMAN } from './wording.js';

/** A series is named by its first member. */
export type Series = '1' | 'a' | 'i' | 'A' | 'I';

/** The designation that opens a paragraph: `(a)`, or `1.` in appendices and interpretations. */
export interface Marker {
  readonly printed: string;
  readonly name: string;
  readonly isItalic: boolean;
  readonly isDotted: boolean;
  /** Each series that it can belong to, with its place there: `(i)` is the ninth letter or the first numeral. */
  readonly places: readonly (readonly [Series, number])[];
}

const NAME = String.raw`\d{1,3}[a-z]?|[a-z]{1,7}|[A-Z]{1,6}`;
const MARK = `[${ITALIC}${ROMAN}]?`;
/** The `$` is a typesetting code that the eCFR leaves before some italic numbers. */
const BRACKETED = new RegExp(String.raw`^\$?${MARK}\( ?${MARK}(${NAME})${MARK} ?\)${ROMAN}? ?`);
const DOTTED = new RegExp(String.raw`^${MARK}(${NAME})${MARK}\.${ROMAN}?(?: |(?=${ITALIC}))`);
const NUMERAL = /^(l?x{0,3}|xl)(ix|iv|v?i{0,3})$/;
const TENS = ['', 'x', 'xx', 'xxx', 'xl', 'l', 'lx', 'lxx', 'lxxx'];
const ONES = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const COMMON_PLACES = new Map(
  (['1', 'a', 'i', 'A'] as const)
    .flatMap((series) => Array.from({ length: LETTERS.length }, (_, index) => nameAt(series, index + 1)))
    .map((name) => [name, placesOf(name)]),
);

/** The marker at the start of a marked text, and the text after it. */
export function leadingMarker(text: string): { marker: Marker; rest: string } | null {
  const bracketed = BRACKETED.exec(text);
  const [opening, name] = bracketed ?? DOTTED.exec(text) ?? [];
  if (opening === undefined || name === undefined) return null;
  const marker = markerOf(opening, name, !bracketed);
  if (marker.places.length === 0) return null;
  // A heading can share the italics of its number.
  const staysItalic = marker.isItalic && opening.lastIndexOf(ITALIC) > opening.lastIndexOf(ROMAN);
  return { marker, rest: (staysItalic ? ITALIC : '') + text.slice(opening.length) };
}

function markerOf(opening: string, name: string, isDotted: boolean): Marker {
  const printed = isDotted ? `${name}.` : `(${name})`;
  return {
    printed,
    name,
    isItalic: opening.includes(ITALIC),
    isDotted,
    places: COMMON_PLACES.get(name) ?? placesOf(name),
  };
}

export function isFirst({ places }: Marker): boolean {
  return places.some(([, ordinal]) => ordinal === 1);
}

/** The names from one marker to another, for `(b)-(d) [Reserved]`. */
export function namesBetween(from: Marker, to: Marker): string[] {
  for (const [series, first] of from.places.toReversed()) {
    const last = to.places.find(([other]) => other === series)?.[1] ?? 0;
    // `(i)-(l)` are four letters, not fifty numerals.
    if (last <= first || last - first > LETTERS.length) continue;
    return Array.from({ length: last - first + 1 }, (_, step) => nameAt(series, first + step));
  }
  return [];
}

export function nameAt(series: Series, ordinal: number): string {
  if (series === '1') return String(ordinal);
  const name = /i/i.test(series) ? roman(ordinal) : lettered(ordinal);
  return series === series.toLowerCase() ? name : name.toUpperCase();
}

function placesOf(name: string): [Series, number][] {
  if (/^\d/.test(name)) return [['1', Number.parseInt(name, 10)]];
  const lower = name.toLowerCase();
  const places: [Series, number][] = [];
  // After `(z)` come `(aa)` and `(bb)`.
  if (/^(.)\1{0,3}$/.test(lower)) {
    const ordinal = (lower.length - 1) * LETTERS.length + LETTERS.indexOf(lower.charAt(0)) + 1;
    places.push([name === lower ? 'a' : 'A', ordinal]);
  }
  const [numeral, tens = '', ones = ''] = NUMERAL.exec(lower) ?? [];
  if (numeral) places.push([name === lower ? 'i' : 'I', TENS.indexOf(tens) * 10 + ONES.indexOf(ones)]);
  return places;
}
