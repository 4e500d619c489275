import { parseHeading } from '../numbering/headings.js';
import type { ProseLine } from './lines.js';
import { isRepealNotice } from './repeal.js';
import { isInCapitals, mayBeTitle } from './titles.js';

/** A line that heads a division or an annex. */
export interface DivisionHeading {
  readonly element: string;
  readonly num: string | null;
  readonly label: string | null;
  readonly rest: string;
}

/** The words that the Union's acts do not use, or use for another level. */
const WORDS = Object.entries({
  annex: 'schedule|annexure|attachment|exhibit|appendix|appendice|anlage|anhang|annexe?|приложение',
  book: 'book|buch|livre|libro|книга',
  part: 'часть|teil|partie',
  subpart: 'sub-?part',
  subtitle: 'subtitle|untertitel|sous-titre',
  title: 'titel',
  chp: 'kapitel',
  subchp: 'subchapter|unterkapitel|параграф|paragraphe',
  sec: 'abschnitt',
  subsec: 'unterabschnitt',
  dvs: 'division',
  subdvs: 'subdivision',
}).map(([element, words]) => ({ element, word: new RegExp(`^(?:${words})$`, 'iu') }));

const ORDINALS = [
  'first|one|erste[rs]?|premi(?:er|ère)|ier|перв(?:ая|ый)',
  'second|two|zweite[rs]?|deuxième|seconde|втор(?:ая|ой)',
  'third|three|dritte[rs]?|troisième|трет(?:ья|ий)',
  'fourth|four|vierte[rs]?|quatrième|четв[её]рт(?:ая|ый)',
  'fifth|five|fünfte[rs]?|cinquième|пят(?:ая|ый)',
  'sixth|six|sechste[rs]?|sixième|шест(?:ая|ой)',
  'seventh|seven|sieb(?:en)?te[rs]?|septième|седьм(?:ая|ой)',
  'eighth|eight|achte[rs]?|huitième',
  'ninth|nine|neunte[rs]?|neuvième',
  'tenth|ten|zehnte[rs]?|dixième',
  'eleventh|eleven|elfte[rs]?|onzième',
  'twelfth|twelve|zwölfte[rs]?|douzième',
  ...['drei', 'vier', 'fünf', 'sech', 'sieb', 'acht', 'neun'].map((unit) => `${unit}zehnte[rs]?`),
].map((words) => new RegExp(`^(?:${words})$`, 'iu'));

const NUMERAL = /^(?:\d{1,3}(?:[.-]\d{1,2})?[A-Za-z]{0,2}|[IVXLC]{1,8}(?:-\d{1,2}|[a-z]|-?[A-H])?|\p{Lu})$/u;
const TWO_WORDS =
  /^((?:the )?([\p{L}\d-]+)\.?(?: (?:№ ?|No\. ?)?([\p{L}\d]+(?:[.-]\d+|-[A-H])?))?)(?:[.:]? ?[—–] ?|[.: ] ?(?:[:-] )?|$)/iu;
const RUSSIAN_PART = /^(?:общая|особенная|специальная) часть\.?$/iu;
/** These hold a French code's numbered parts, and no citation names them. */
const FRENCH_PART = /^partie (?:législative|réglementaire)$/iu;
const RUSSIAN_WORDS = new Map([
  ['раздел', 'sec'],
  ['подраздел', 'subsec'],
  ['глава', 'chp'],
]);

export function divisionOf({ text, level, quoted, role }: ProseLine): DivisionHeading | undefined {
  if (quoted || role === 'row' || text.length > 500 || /^\p{Ll}/u.test(text)) return undefined;
  if (FRENCH_PART.test(text)) return { element: 'group', num: null, label: null, rest: text };
  if (RUSSIAN_PART.test(text)) return { element: 'part', num: null, label: null, rest: text };
  const heading = ownHeading(text) ?? parseHeading(text);
  if (!heading || heading.element === 'art') return undefined;
  const { element, label, rest } = heading;
  if (label === null && element !== 'annex') return undefined;
  const refersBack =
    element === 'annex' && /^(?:\((?:zu|Art|see|section)|к |to [A-Z])[^;]*[^.]$/iu.test(rest);
  const isHeading = rest === '' || level !== undefined || mayBeTitle(rest) || isRepealNotice(rest);
  return isHeading || refersBack ? heading : undefined;
}

/** Reads `Erster Abschnitt`, `1. Kapitel:`, `Livre II`, `THE SCHEDULE` and `Глава 5-1.` */
function ownHeading(text: string): DivisionHeading | undefined {
  const [opening, num, first = '', second] = TWO_WORDS.exec(text) ?? [];
  if (opening === undefined || num === undefined) return undefined;
  const rest = text.slice(opening.length);
  const [element, numeral] = elementOf(first) ? [elementOf(first), second] : [elementOf(second ?? ''), first];
  if (element === undefined) return undefined;
  const label = numeral === undefined ? null : labelOf(numeral, element);
  // In a policy, `3. Schedule` is a section.
  if (numeral === first && /^\d/.test(first) && !/kapitel|abschnitt|titel|teil|buch/i.test(num))
    return undefined;
  if (label !== null) return { element, num, label, rest };
  if (numeral !== undefined) return undefined;
  const isSole = !/^schedule$/i.test(first) || isInCapitals(num) || /^the /i.test(num);
  return isSole ? { element, num, label: null, rest } : undefined;
}

function elementOf(written: string): string | undefined {
  if (/^(?:chapitre|titre)$/i.test(written)) return /^c/i.test(written) ? 'chp' : 'title';
  return RUSSIAN_WORDS.get(written.toLowerCase()) ?? WORDS.find(({ word }) => word.test(written))?.element;
}

function labelOf(numeral: string, element: string): string | null {
  const ordinal = ORDINALS.findIndex((words) => words.test(numeral)) + 1;
  // The French write only the first of a Roman series in words.
  if (ordinal === 1 && /^(?:premier|ier)$/i.test(numeral) && element !== 'subchp') return 'I';
  if (ordinal > 0) return String(ordinal);
  const latin = numeral.replaceAll('І', 'I').replaceAll('Х', 'X');
  return NUMERAL.test(latin) ? latin : null;
}
