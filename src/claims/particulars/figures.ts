import type { Span } from '../../law/citations/citation.js';
import { unitOf } from '../../text/durations.js';
import { CARDINALS } from '../../text/number-words/english.js';
import { numbersIn } from '../../text/numbers.js';
import { spanOf, without } from '../spans.js';
import { datesIn } from './dates.js';

/** A period, a sum of money, a percentage, a date or a count, in English. */
export interface Figure extends Span {
  readonly kind: 'period' | 'amount' | 'percentage' | 'date' | 'number';
  /** For a date, `YYYY-MM-DD`, with `?` for what it leaves out. */
  readonly value: number | string;
  /** The unit of time, the currency, or the word for what is counted. */
  readonly unit: string;
  readonly written: string;
}

const WORD = `(?:${[...CARDINALS.keys()].filter((word) => word !== 'zero').join('|')}|hundred)`;
const SCALE = '(?:thousand|million|billion)';
const NUMBER = String.raw`(?:10(?:\^\d\d?|[⁰¹²³⁴-⁹]{1,2})|\d{1,3}(?:\s\d{3}){1,5}(?!\d)|\d{1,15}(?:[.,]\d{1,15}){0,5}|${WORD}(?:(?:[ -]|(?<=hundred) and )(?:${WORD}|${SCALE})){0,8}(?: and a half|[ -](?:third|quarter|fifth)s?)?\b(?: \(\d{1,9}\))?)`;
const CURRENCIES = { EUR: '€|EUR|euros?', USD: String.raw`(?:US)?\$|USD|dollars?`, GBP: '£|GBP|pounds?' };
const CURRENCY = `(?:${Object.values(CURRENCIES).join('|')})`;
const TIME = '(?:minute|hour|hr|day|week|month|year)s?';
const FIGURE = new RegExp(
  String.raw`(?<![\p{L}\p{N}_/.]|\p{L}-(?=\d))(?:(?:(?<before>${CURRENCY})\s?)?(?<number>${NUMBER})(?:\s?(?<scale>${SCALE}|mio|mn|bn|m|k)\b)?` +
    String.raw`(?:\s?(?<percent>%|per\s?cent\b)|\s?(?<after>${CURRENCY})(?!\p{L})|[\s-]?(?<time>(?:(?:further|additional|more|full|consecutive|calendar|working|business|clear)[\s-]){0,2}${TIME}|h)\b|(?![\p{L}\p{N}/]))` +
    String.raw`|(?<single>(?<=\b(?:within|has|have|had|gets?|of|than|least|most|to|for|by|after|once|is) )an? (?:(?:further|calendar|single) )?(?:hour|day|week|month|year)|(?:every|each|per) (?:week|month|year)|annually|yearly|(?:monthly|weekly|quarterly)|on an annual basis|a fortnight)\b)`,
  'giu',
);
const SCALES: Readonly<Record<string, number>> = { t: 1e3, k: 1e3, m: 1e6, b: 1e9 };
/** A number that names something, and "one" as a pronoun. */
const NAMING =
  /(?:§|\b(?:articles?|paragraphs?|points?|sections?|annex|chapter|no\.?|tier|step|ISO|part|recital)) (?:\d[\w.]{0,8}(?:\(\w{1,4}\)){0,4}(?:,| and| or| to) ){0,12}$|\($/i;

export function figuresIn(text: string): Figure[] {
  const dates = datesIn(text);
  const rest = without(text, dates);
  const figures = [...rest.matchAll(FIGURE)].flatMap((match): Figure | [] => {
    const { before, number = '', scale = '', percent, after, time, single } = match.groups ?? {};
    const place = { ...spanOf(match), written: match[0].replaceAll(/\s/g, ' ') };
    if (single) return { ...place, kind: 'period', ...singlePeriod(single.toLowerCase()) };
    const value = valueOf(number) * (SCALES[scale.charAt(0).toLowerCase()] ?? 1);
    if (Number.isNaN(value)) return { ...place, kind: 'number', value: number, unit: '' };
    if (percent) return { ...place, kind: 'percentage', value, unit: '%' };
    if (before ?? after)
      return { ...place, kind: 'amount', value: Math.round(value), unit: currencyOf(before ?? after) };
    if (time) return { ...place, kind: 'period', value, unit: timeUnitOf(time) };
    const lead = rest.slice(Math.max(0, place.start - 80), place.start);
    const isLabel = NAMING.test(lead) && (!lead.endsWith('(') || rest[place.end] === ')');
    if (isLabel || /^one$/i.test(match[0])) return [];
    if (/^(?:19|20)\d\d$/.test(match[0]) && /\b(?:in|since|from|until|by|of) $/i.test(lead))
      return { ...place, kind: 'date', value: `${number}-??-??`, unit: '' };
    if (/\b(?:age of|aged?) $/i.test(lead)) return { ...place, kind: 'period', value, unit: 'year' };
    const counted = /^ (?:or (?:more|fewer|less) )?(\p{L}+)/u.exec(rest.slice(place.end, place.end + 40));
    return { ...place, kind: 'number', value, unit: counted?.[1] ?? '' };
  });
  return [...dates, ...figures.map((figure, at) => withUnitOf(figures[at - 1], figure, rest))].toSorted(
    (a, b) => a.start - b.start,
  );
}

/** In "72 hours, not 48" the second number counts hours too. */
function withUnitOf(previous: Figure | undefined, figure: Figure, text: string): Figure {
  if (figure.kind !== 'number' || !previous) return figure;
  const isContrast = /^[ ,(—–-]{1,3}(?:and )?(?:not|rather than|instead of) $/.test(
    text.slice(previous.end, figure.start),
  );
  return isContrast ? { ...figure, kind: previous.kind, unit: previous.unit } : figure;
}

function valueOf(number: string): number {
  if (number.startsWith('10^')) return 10 ** Number(number.slice(3));
  const ungrouped = /^\d{1,3}(?:\.\d{3}){2,}$/.test(number) ? number.replaceAll('.', '') : number;
  const [value, ...others] = numbersIn(` ${ungrouped}`, 'en').map((each) => each.value.valueOf());
  // "Thirty (60) days" states no one number.
  return value !== undefined && others.every((other) => other === value) ? value : Number.NaN;
}

function currencyOf(written = ''): string {
  return Object.entries(CURRENCIES).find(([, signs]) => new RegExp(signs, 'i').test(written))?.[0] ?? '';
}

function timeUnitOf(words: string): string {
  return unitOf({ after: words.toLowerCase().split(/[\s-]/) }, 'en') ?? 'hour';
}

function singlePeriod(words: string): Pick<Figure, 'value' | 'unit'> {
  if (words === 'a fortnight') return { value: 2, unit: 'week' };
  if (words === 'quarterly') return { value: 3, unit: 'month' };
  return { value: 1, unit: /hour|day|week|month/.exec(words)?.[0] ?? 'year' };
}
