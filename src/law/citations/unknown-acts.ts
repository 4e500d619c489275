import type { Span } from './citation.js';
import { type Passage, sticky } from './passage.js';
import { ACT_WORDS, anyOf, LETTERS, LEVEL_WORDS, word, WORD_END, WORD_START } from './words.js';

const SUBTITLE =
  /^(?: (?:on|of|for|establishing)(?: the)?(?: [A-Z][a-z]{1,30}){1,4}){1,3}|^ (?:on|concerning|sur) (?:the |les? |la |l')?[a-zà-ÿ-]{2,30}/;
const NAME_WORD = sticky(String.raw`(\s?)([${LETTERS}0-9][${LETTERS}0-9'-]{0,40}(?:\.[a-z](?=\.))*)`);
const WORDS_BEFORE = new RegExp(
  String.raw`${WORD_START}(?:[${LETTERS}0-9][${LETTERS}0-9.'-]{0,40} ){0,6}[${LETTERS}0-9][${LETTERS}0-9.'-]{0,40}$`,
  'i',
);
const YEAR = sticky(String.raw`,? (?:of )?(?:1[89]|20)\d\d${WORD_END}`);
/** British acts call each other "the 1998 Act". */
const BY_YEAR = sticky(
  String.raw`(?:1[89]|20)\d\d (?:[a-z]{1,30} ){0,3}?(?:Act|Regulations|Order|Rules|Measure)${WORD_END}`,
);
/** What a British title has in brackets, with the rest of it: "Hives (Scotland) Act 2030". */
const REST_OF_TITLE =
  /^(?:,? (?:\([^()]{1,100}\)|[A-Z][\w'-]{0,30}\.?|and|of|for|etc\.?)){0,12}? (?:Act|Regulations|Order|Rules|Measure)(?: \([A-Z][\w ]{1,30}\))? (?:1[89]|20)\d\d\b/;
const RUSSIAN_NAME = sticky(
  String.raw`(?:[а-яё-]{2,40}(?:ого|ой) ){0,3}([а-яё]+)(?: Республики [а-яё]+| [а-яё]+ой (?:Федерации|Республики)| Р[КФБ]${WORD_END})?(?: ["«][^"»\n]{1,200}["»])?`,
);
const LONGEST_NAME = 8;

/** Words that no act's short title contains. */
const PROSE = new RegExp(
  `^(?:${anyOf(
    (
      'a an the this that these those is are was were be do does did has have had shall should must may can will ' +
      'would says say said what which who when where why how whether if as at by in to with under from about or ' +
      'not no it its we our my your their any each such other see per read explain show cite apply applies ' +
      'require requires le la les un une est sont et ou dans par pour que qui ne'
    ).split(' '),
  )}|${word('that')}|${word('this')})$`,
  'i',
);
/** Abbreviations that people write beside a citation and that name no act. */
const SUBJECTS =
  /^(?:AI|GPAI|DPIA|DPO|FRIA|DSAR|SAR|ROPA|SCC|BCR|ICT|IT|SME|CSIRT|TLPT|EU|EEA|CE|FAQ|PDF|EUR|OJ|TOM|PII|WP|AND|OF|[IVX]+)s?$/;
/** Acts that are recognisable as such even in lower case. */
const WELL_KNOWN =
  /^(?:gdpr|dsgvo|ccpa|cpra|hipaa|coppa|ferpa|glba|pipeda|pipl|pdpa|popia|dpa|dsa|dma|dga|cra|dora|nis ?2?|eidas|mica|mifid|tfeu|tfue|teu|echr|pecr|e-?privacy|fadp|usc|[b-df-hj-np-tv-xz]{3,6}\d?)$/i;

function isAcronym(token: string): boolean {
  const letters = token.replaceAll('.', '');
  if (
    SUBJECTS.test(letters.toUpperCase()) ||
    SUBJECTS.test(letters) ||
    LEVEL_WORDS.has(letters.toLowerCase())
  )
    return false;
  return WELL_KNOWN.test(letters) || /^\p{L}{0,6}\p{Lu}\p{Ll}{0,4}-?\p{Lu}[\p{L}\d-]{0,6}$/u.test(letters);
}

export function looksLikeAct(name: string): boolean {
  return WELL_KNOWN.test(name) || name.split(' ').some(isActWord);
}

function isActWord(token: string): boolean {
  return ACT_WORDS.has(token.toLowerCase()) || /.(?:gesetz(?:es)?|gesetzbuch(?:e?s)?|ordnung)$/.test(token);
}

/** A Russian name follows its citation in the genitive, with no word for "of". */
export function russianName(passage: Passage, start: number): Span | null {
  if (!/[а-я]/i.test(passage.text[start] ?? '')) return null;
  const [whole, noun = ''] = passage.match(RUSSIAN_NAME, start) ?? [];
  return whole && (isActWord(noun) || isAcronym(noun)) ? { start, end: start + whole.length } : null;
}

function isLevelWord(token: string): boolean {
  const lower = token.toLowerCase();
  return (
    LEVEL_WORDS.has(lower) && !ACT_WORDS.has(lower) && !/^(?:form|comment|buches|definition)$/.test(lower)
  );
}

/** The words from here on, if they look like the name of an act. After "of", a capital letter is enough. */
export function unknownName(passage: Passage, start: number, afterOf: boolean): Span | null {
  const byYear = passage.after(BY_YEAR, start);
  if (byYear !== null) return { start, end: byYear };
  let end: number | null = null;
  let at = start;
  let capitalised = true;
  for (let count = 0; count < LONGEST_NAME; count++) {
    const [whole, , token] = passage.match(NAME_WORD, at) ?? [];
    if (whole === undefined || token === undefined || PROSE.test(token) || isLevelWord(token)) break;
    const capital = /^\p{Lu}/u.test(token);
    if (!capital && (end !== null || (!afterOf && count > 2)) && !isActWord(token)) break;
    if (count === 0 && /^(?:and|of|for|on|\d+)$/i.test(token)) break;
    at += whole.length;
    capitalised &&= capital;
    const actWord =
      isActWord(token) && (afterOf || capital || /^(?:act|code|directive|regulation)$/.test(token));
    if (actWord || (afterOf && capitalised) || (isAcronym(token) && (count === 0 || afterOf))) end = at;
  }
  if (end === null) return null;
  const rest =
    afterOf &&
    !looksLikeAct(passage.text.slice(start, end)) &&
    REST_OF_TITLE.exec(passage.text.slice(end, end + 250));
  if (rest) return { start, end: end + rest[0].length };
  const titled =
    afterOf &&
    /(?:Treaty|Charter|Convention|Protocol|Agreement|Code|Law|^Regulation|^Directive|^règlement)$/i.test(
      passage.text.slice(start, end),
    );
  const subtitle = titled ? SUBTITLE.exec(passage.text.slice(end, end + 200))?.[0] : undefined;
  return { start, end: subtitle ? end + subtitle.length : (passage.after(YEAR, end) ?? end) };
}

/** The words that end here, if they look like the name of an act. */
export function unknownNameBefore(passage: Passage, end: number, limit: number): Span | null {
  const before = passage.text.slice(Math.max(limit, end - 120), end);
  // Most citations follow a plain word such as "in", which spares the search for where a name begins.
  const nearest = before.slice(before.lastIndexOf(' ') + 1);
  if (/^[a-z]*$/.test(nearest) && !isAcronym(nearest) && !isActWord(nearest)) return null;
  if (/[,;:()]$/.test(nearest)) return null;
  const words = WORDS_BEFORE.exec(before)?.[0].split(' ') ?? [];
  const last = words.at(/^\d{4}$/.test(words.at(-1) ?? '') ? -2 : -1) ?? '';
  const sentenceEnded = last.endsWith('.') && !/\..*\./.test(last);
  if (sentenceEnded || PROSE.test(last) || !(isAcronym(last) || isActWord(last))) return null;
  const opening = words.findLastIndex((token) => PROSE.test(token) || /^(?:and|of)$|^[^.]*\.$/.test(token));
  const name = words.slice(isActWord(last) ? opening + 1 : words.lastIndexOf(last));
  if (name.length === 0 || (name.length === 1 && isActWord(last))) return null;
  const title = /^\d{1,2}$/.test(words.at(-name.length - 1) ?? '') ? words.slice(-name.length - 1) : name;
  return { start: end - title.join(' ').length, end };
}
