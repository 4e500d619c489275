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
  /^Сноска|\b(?:Subs|Ins|Rep)\. by |\b(?:substituted|inserted|amended|omitted) by (?:Act|s\.|section)|\bas (?:amended|modified)\b/i;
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
    consolidated: false,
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

function titleOf(front: readonly ProseLine[]): string | null {
  const titles = front.filter(
    ({ text, role }) =>
      role === 'text' &&
      isTitle(text) &&
      (!FIELD.test(text) || (front[0]?.text === text && !/\d/.test(text))),
  );
  const named = titles.filter(({ text }) => NAMES_AN_ACT.test(text) && text.split(' ').length > 1);
  const marked = (all: readonly ProseLine[]): ProseLine | undefined =>
    all.find(({ level }) => level !== undefined);
  // A cover may name the publisher first, and a long preface may mention other acts.
  const found =
    (titles[0]?.level === 1 ? titles[0] : undefined) ??
    named.find(({ text }, index) => index === 0 && !/ (?:the|on|of)$/.test(text)) ??
    marked(titles) ??
    (titles[0] === front[0] ? titles[0] : undefined);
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
