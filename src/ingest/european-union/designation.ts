import type { IsoDate } from '../../law/dates.js';

/** The kinds of act, by their word in an ELI, their letter in a CELEX number and their names. */
const KINDS = [
  {
    eli: 'reg',
    celex: 'R',
    name: /regulation|règlement|verordnung|reglamento|regolament|regulament|verordening|forordning|förordning|asetus|määrus|rozporządzenie|nařízení|nariadenie|uredba|rendelet|regula\b|reglamentas|rialachán|κανονισμ|регламент/iu,
  },
  {
    eli: 'dir',
    celex: 'L',
    name: /dire[ck]?t+[iīy]+v|richtli|dyrektywa|směrnice|smernica|irányelv|treoir|οδηγ[ιί]α|директива/iu,
  },
  {
    eli: 'dec',
    celex: 'D',
    name: /d[eé][cċ]i[sz]|beschlu|entscheidung|besluit|beschikking|afgørelse|beslut|päätös|otsus|decyzja|rozhodnut|sklep|odluka|határozat|lēmums|sprendimas|cinneadh|απ[οό]φαση|решение/iu,
  },
] as const;

const QUALIFIERS = [
  [
    '_impl',
    /implement|ex[eé]cu|durchführung|ejecución|esecuzione|uitvoering|gennemførelse|genomförande|täytäntöönpano|rakendus|wykonawcz|prováděcí|vykonávac|izvedben|provedben|végrehajtási|īstenošanas|įgyvendinimo|punere în aplicare|cur chun feidhme|εκτελεστικ|за изпълнение/iu,
  ],
  ['_del', /d[eé]l[eé]g|deleeg|felhatalmazáson|deleģ|tarmligthe|εξουσιοδ[οό]τηση|делегиран/iu],
  ['_framw', /framework|-cadre|rahmenbeschlu|kaderbesluit|decisión marco|quadro/iu],
] as const;

const NUMBER = /(?<![\d/])(\d{1,4})\/(\d{1,4})(?:\/\p{L}+)?/u;
const NUMBER_ON_ITS_OWN = /\((\d{2,4})\/(\d{1,4})\/\p{L}+(?:, \p{L}+)?\)$/u;

export interface Designation {
  /** `Regulation (EU) 2016/679`. */
  readonly name: string;
  readonly eli: string;
  /** Its CELEX number without the sector digit: `2016R0679`. */
  readonly celex: string;
}

export function namesKindOfAct(text: string): boolean {
  return KINDS.some(({ name }) => name.test(text.slice(0, 80)));
}

/** Reads an act's kind and number from the lines of its title. Its year tells `910/2014` from `2016/679`. */
export function designationOf(title: readonly string[], adopted: IsoDate | null): Designation | undefined {
  // A number after the date is that of another act, which this one amends or applies.
  const opening = (title[0] ?? '').slice(0, 200).split(/(?<![\d/])\d{1,2}\.? \p{L}+ \d{4}/u)[0] ?? '';
  const inOpening = NUMBER.exec(opening);
  const number = inOpening ?? title.map((text) => NUMBER_ON_ITS_OWN.exec(text)).findLast(Boolean);
  const [found] = KINDS.map((kind) => ({ kind, at: opening.search(kind.name) }))
    .filter(({ at }) => at >= 0)
    .toSorted((a, b) => a.at - b.at);
  if (!number || !found) return undefined;
  const { kind, at } = found;
  const [first, second] = [Number(number[1]), Number(number[2])];
  const year = adopted ? Number(adopted.slice(0, 4)) : null;
  const yearIsLast = isYearLast(first, second, year, kind.eli === 'reg');
  const [actYear, serial] = yearIsLast ? [fullYear(second), first] : [fullYear(first), second];
  const throughKind = at + opening.slice(at).search(/\s|$/);
  const name = inOpening
    ? opening.slice(0, Math.max(inOpening.index + inOpening[0].length, throughKind))
    : `${opening.slice(0, throughKind)} ${number[0].slice(1, -1)}`;
  const qualifier = QUALIFIERS.find(([, words]) => words.test(opening))?.[0] ?? '';
  const letter = qualifier === '_framw' ? 'F' : kind.celex;
  return {
    name: inTitleCase(name),
    eli: `http://data.europa.eu/eli/${kind.eli}${qualifier}/${actYear}/${serial}/oj`,
    celex: `${actYear}${letter}${String(serial).padStart(4, '0')}`,
  };
}

/** Until 2015 a regulation's number came before its year. An act of December may be numbered in January. */
function isYearLast(first: number, second: number, year: number | null, isRegulation: boolean): boolean {
  const fits = (number: number): boolean =>
    year === null ? fullYear(number) >= 1952 && number < 2100 : [0, 1].includes(fullYear(number) - year);
  if (fits(first) !== fits(second)) return fits(second);
  return isRegulation && fullYear(second) < 2015 && (year ?? first) < 2015;
}

function fullYear(year: number): number {
  return year < 100 ? 1900 + year : year;
}

/** Lowers the capitals of a title, but not those of `(EU)` or `/EC`. */
function inTitleCase(name: string): string {
  return name.replaceAll(/(?<=^| )(\p{Lu})(\p{Lu}+)(?= |$)/gu, (_, initial: string, rest: string) => {
    return initial + rest.toLowerCase();
  });
}

/** `celex` is the act's number without its sector digit. */
export function editionUrl(celex: string, language: string, consolidation: IsoDate | null): string {
  const edition = consolidation ? `0${celex}-${consolidation.replaceAll('-', '')}` : `3${celex}`;
  return `https://eur-lex.europa.eu/legal-content/${language}/TXT/?uri=CELEX:${edition}`;
}
