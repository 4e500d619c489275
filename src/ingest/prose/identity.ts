import type { Identity } from '../reading.js';
import { dateIn, editionDate } from './edition-date.js';
import type { ProseLine } from './lines.js';
import { isInCapitals, isTitle } from './titles.js';

const NAMES_AN_ACT =
  /(?<!\p{L})(?:act|code|constitution|regulations?|directive|ordinance|rules|order|by-?laws?|policy|handbook|loi|décret|règlement|ordonnance|politique|charte|\p{L}*(?:gesetz(?:buch)?|ordnung|verfassung|richtlinie)|кодекс|закон|конституция|положение|политика|правила)(?!\p{L})/iu;
const FIELD = /^[^:]{1,30}: |^(?:https?:|www\.)/;
/** The date of assent under a Commonwealth act's title, and that of a referendum under a constitution's. */
const ADOPTED = /^\[(\d{1,2}\w{0,2} \w+,? \d{4})\.?\]$|^Конституция принята .{0,60}?(\d{1,2} \p{L}+ \d{4})/u;
const AMENDED =
  /^Сноска|\b(?:Subs|Ins|Rep)\. by |\b(?:substituted|inserted|amended|omitted) by (?:Act|s\.|section)|\bas (?:amended|modified)\b|^Stand: Zuletzt geändert|^Modifiée? par /i;
const LONGEST_FRONT = 60;

/** What the lines before the first provision say of the document. What its format states comes first. */
export function identityOf(
  front: readonly ProseLine[],
  lines: readonly ProseLine[],
  stated: Partial<Identity>,
  footnotes: ReadonlyMap<string, string>,
): Identity {
  const opening = front.slice(0, LONGEST_FRONT);
  const texts = opening.map(({ text }) => text).filter(({ length }) => length < 300);
  const language = stated.language ?? null;
  const title = stated.title ?? titleOf(opening);
  const isAmended = [...footnotes.values(), ...texts].some((note) => AMENDED.test(note));
  const adopted = texts.map((text) => ADOPTED.exec(text)).find(Boolean);
  const isAsAdopted =
    adopted &&
    !isAmended &&
    !lines.some(({ text }) => /^\d*\[|\[Repealed/.test(text) && !ADOPTED.test(text) && !/^\[See/i.test(text));
  return {
    document: /^(?:a )?bill$/i.test(texts.find((text) => /bill$/i.test(text)) ?? '') ? 'bill' : 'act',
    work_iri: null,
    designation: null,
    url: null,
    consolidated: isAmended,
    ...namesIn(title ?? ''),
    ...stated,
    title,
    language,
    jurisdiction: stated.jurisdiction ?? jurisdictionOf(title ?? ''),
    date:
      stated.date ??
      editionDate(texts, language) ??
      (isAsAdopted ? dateIn(adopted[1] ?? adopted[2] ?? '', language) : null),
  };
}

/** A German title ends with its short forms: `(Bienengesetz - BienG)`. A French one starts with its number. */
function namesIn(title: string): Partial<Identity> {
  const [, name, abbreviation] =
    /\((?:(\p{Lu}[^()]{3,100}) [-–] )?(\p{Lu}[\p{L}-]{0,15}[GVO])\)$/u.exec(title) ?? [];
  if (abbreviation && /gesetz|ordnung/i.test(title))
    return { designation: name ?? abbreviation, short_title: abbreviation };
  const number = /^(?:loi(?: organique)?|ordonnance|décret) n° ?\d{2,4}-\d+/iu.exec(title)?.[0];
  return number ? { designation: number.toLowerCase() } : {};
}

export function namesAnAct(text: string): boolean {
  return NAMES_AN_ACT.test(text) && !/^\d/.test(text);
}

function titleOf(front: readonly ProseLine[]): string | null {
  const titles = front.filter(
    ({ text, role }, at) =>
      role === 'text' && isTitle(text) && (!FIELD.test(text) || (at === 0 && !/\d/.test(text))),
  );
  const marked = titles.filter(({ level }) => level !== undefined);
  // A cover may name the publisher first, and under a policy's title stand lines such as `Policy owner`.
  const named = titles.filter(({ text }) => namesAnAct(text));
  const [first] = titles;
  const isOwnHeading = first?.level === 1 && !/^(?:ministry|department|government) of/i.test(first.text);
  const found =
    (isOwnHeading && named[0]?.level === undefined ? first : named[0]) ??
    marked[0] ??
    (first === front[0] ? first : undefined);
  if (!found) return null;
  const following = front.slice(front.indexOf(found) + 1, front.indexOf(found) + 3).map(({ text }) => text);
  // The Union prints an act's number, its date and its subject on three lines.
  const runsOn = isInCapitals(found.text) && /^(?:of|du|vom) \d/.test(following[0] ?? '');
  return [found.text, ...(runsOn ? following.filter((text) => /^\p{Ll}/u.test(text)) : [])].join(' ');
}

function jurisdictionOf(title: string): string | null {
  if (/^(?:\p{L}+ ){0,5}(?:кодекс|закон|конституция) Республики Казахстан/iu.test(title)) return 'KZ';
  return /^(?:\p{L}+ ){0,5}(?:кодекс|конституция) Российской Федерации/iu.test(title) ? 'RU' : null;
}
