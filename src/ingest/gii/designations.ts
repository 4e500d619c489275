import { ordinalOf } from '../../text/number-words/german.js';
import { labelOf } from '../hierarchy/label.js';
import { draft, type Draft } from '../draft.js';

/** `sec` would be the natural word for an Abschnitt, but `sec_1` is § 1. */
const DIVISIONS = new Map(
  Object.entries({
    buch: 'book',
    teil: 'part',
    unterteil: 'subpart',
    titel: 'title',
    untertitel: 'subtitle',
    kapitel: 'chp',
    unterkapitel: 'subchp',
    abschnitt: 'dvs',
    unterabschnitt: 'subdvs',
  }),
);
const NUMBER = String.raw`(?:\d+ ?[a-z]{0,2}|[IVXLC]+[a-z]?)`;
const PROVISION = new RegExp(String.raw`^(§|Art(?:ikel|\.)?) ?(${NUMBER}|\d[\d.]*[a-z]?)$`);
const RANGE = new RegExp(
  String.raw`^(§§?|Art(?:ikel|\.)?) ?(${NUMBER})(?: ?(?:bis|und|u\.|[,–-]) ?(?:§ ?|Art\.? ?)?(${NUMBER})){1,50}$`,
);
const ANNEX = /^(?:Anlagen?|Anhang|Anhänge)(?!\p{L})/u;

/** The unit that a norm's own designation announces: `§ 188`, `Art 3`, `§§ 3 bis 6`, `Anlage 1`. */
export function provisionNamed(num: string): Draft | null {
  const [, sign, number] = PROVISION.exec(num) ?? [];
  if (number) {
    const label = number.replaceAll(' ', '').replace(/\.$/, '');
    return sign === '§' ? draft('section', 'sec', { num, label }) : draft('article', 'art', { num, label });
  }
  const [, signs, first, last] = RANGE.exec(num) ?? [];
  if (first && last) {
    // One entry stands for all of these provisions, and is none of them.
    const label = `${first}-${last}`.replaceAll(' ', '');
    return draft('paragraph', signs?.startsWith('§') ? 'secs' : 'arts', { num, label, runsOn: true });
  }
  if (/^Einziger Paragra(?:ph|f)$/.test(num)) return draft('section', 'sec', { num, label: '1' });
  if (/^Einziger Artikel$/.test(num)) return draft('article', 'art', { num, label: '1' });
  if (!ANNEX.test(num)) return null;
  const own = /^\S+ (\d[\w.]*|[IVXLC]+[a-z]?|[A-Z]{1,3}\d*)(?![\p{L}\d])/u.exec(num)?.[1];
  return draft('annex', 'annex', { num, label: own ? labelOf(own) : null });
}

/** The unit that a structure heading announces: `Buch 1`, `Zweiter Abschnitt`, `III.`. */
export function divisionNamed(num: string): Draft {
  const words = num.split(' ');
  const element = words.map((word) => DIVISIONS.get(word.toLowerCase())).find(Boolean);
  const numbers = words
    .filter((word) => !DIVISIONS.has(word.toLowerCase()))
    .map((word) => String(ordinalOf(word.toLowerCase()) ?? word));
  const label = labelOf(numbers.join(' '));
  return draft('division', element ?? 'lvl', { num: label || element ? num : null, label });
}
