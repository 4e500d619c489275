import { isSubdivision, type Level, type Step } from './citation.js';
import { LATIN, otherNumeral, shapeOf } from './labels.js';
import { readInterpretation } from './interpretations.js';
import type { Language } from './languages.js';
import { type Passage, sticky } from './passage.js';
import { isDeclined, RUSSIAN_LEVEL } from './russian.js';
import { anyOf, EXACT_WORDS, LEVEL_WORDS, word, WORD_END } from './words.js';

// Steps that bear a number or a letter, as `Article 6` and `(1)(f)` do.

/** A step with what its wording says about the steps around it. */
export interface WrittenStep extends Step {
  readonly plural?: boolean;
  readonly language?: Language;
  /** "This Article" and "that paragraph" have no label. */
  readonly pointer?: 'this' | 'that';
}

export interface Read<T> {
  readonly value: T;
  readonly end: number;
}

export const LEVEL = `(?:${anyOf([...LEVEL_WORDS.keys()].filter((one) => !isDeclined(one)))}|${RUSSIAN_LEVEL})`;
const INSERTED = String.raw`(?:-?${LATIN}| ${LATIN}(?! \d))`;
const PIECE = String.raw`\d{1,9}(?:${INSERTED}|[a-z]{1,3}\d{0,2}|aaaa|bbbb)?`;
const NUMBER = String.raw`${PIECE}(?:[.-](?:${PIECE}|[ivx]{2,5}|[a-z])${WORD_END}){0,6}`;
const ROMAN = '(?=[ivxl])(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3})';
const LETTER = `(?:${ROMAN}[a-h]?|[a-z]{1,2}\\d{0,2}|z[a-z]{2}|aaa|bbb|ccc|[а-я])${INSERTED}?`;

const LEVEL_WORD = sticky(String.raw`(${LEVEL})(\.?)\s{0,4}`);
const NUMBERED = sticky(String.raw`(${NUMBER})${WORD_END}(?!/\d)`);
/** The United States Code prints § 3614-1 with a dash. A range would count upwards. */
const DASHED = sticky(String.raw`–(\d{1,3}[a-z]{0,2})${WORD_END}`);
/** A Treasury regulation's number takes in the subsection that it carries out: § 1.401(k)-1. */
const CARRIED_OUT = /(?:\(\w{1,3}\)){1,3}[-–]\d{1,3}[A-Z]?(?!\w)/y;
/** An article of a French code starts with the letter of its part: L. 1111-1, R*12. */
const CODIFIED = sticky(String.raw`([lrd]o?)\*?(\.? ?)\*? ?(\d{1,5}(?:-\d{1,3}){0,4})${WORD_END}`);
/** The French write a paragraph and a point with no word: L. 1111-2, II, 1°. */
const FRENCH_PINPOINT =
  /,? (\d{1,2})°|,? ([IVX]{1,4})(?=,? \d{1,2}°)|(?<=[LRD][.* ]{0,3}[\d-]{1,20}|\d(?=, \w+ d[eu] )), ([IVX]{1,4})\b/y;
const FIRST = sticky(`(?:premier|1 ?er)${WORD_END}`);
const LETTERED = sticky(
  String.raw`((?:${ROMAN}[a-h]?|[a-z]\d{0,2}|aa|bb|cc|dd|ee|ff|gg|hh)${INSERTED}?(?:\.(?:\d{1,3}|[a-z])${WORD_END}){0,4})${WORD_END}(?!')`,
);
const BRACKETED = sticky(String.raw`\( ?(${NUMBER}|${LETTER}) ?\)|(${LETTER})\)|["«]([а-я])["»]`);
/** Most pinpoints are this simple, and spare the first answer the compiling of the pattern above. */
const SHORT_BRACKETED = /\((\d{1,3}|[a-z])\)/y;
const QUOTED = sticky(String.raw`["“‘'«] ?([^"”»\n]{1,200}?) ?["”'»]${WORD_END}`);
const GAP = sticky(' {0,2}');
const GLUED = sticky(String.raw`(?<=\))\.?([a-z]|[ivx]{2,4})${WORD_END}`);
const LOOSE = sticky(String.raw` {1,2}(\d{1,3}[a-z]?|[a-z]|[ivx]{2,4})${WORD_END}(?!['/-]|[.,]\d)`);
/** German lawyers write the paragraph in Roman numerals, and then the sentence, which is no unit: § 433 I 2. */
const ROMAN_PARAGRAPH =
  / ([IVX]{1,5})(?: \d{1,2}\b|(?=$| (?:[b-z]|lit|[Nn]r|Satz|S|dsgvo|bgb|gg|[A-Z][A-Za-z]{0,8}[A-Z])\b))/y;
const OF_A_PROVISION = sticky(String.raw`(?:\(\w{1,4}\)){0,4},? of (?:this )?(?:art|sec|para)`);
const NOTHING_MORE = sticky(String.raw`\s*(?:$|[,;:.?!)]|${word('of')}|${LEVEL})`);
export const MEASURE = sticky(String.raw`[ -]?${word('measures')}| \d{3}${WORD_END}`);

const HEADED: ReadonlySet<Level> = new Set(['section', 'provision', 'subsection']);
const LONG_ABBREVIATION = /^(?:(?:doppel)?buchst|unterabs|sub-?(?:s|sec|para|pt|ch)|paras|sched)$/i;
const MOST_PINPOINTS = 10;

export function meaningOf(written = ''): { level: Level; plural: boolean; language: Language } | undefined {
  return LEVEL_WORDS.get(written.toLowerCase());
}

export function readLabelled(passage: Passage, at: number, within: boolean): Read<WrittenStep[][]> | null {
  const match = passage.match(LEVEL_WORD, at);
  const meaning = meaningOf(match?.[1]);
  if (!match || !meaning) return null;
  const [whole, name = '', stop] = match;
  if (meaning.level === 'comment' || meaning.level === 'form') {
    const read = readInterpretation(passage, at + whole.length, meaning.level);
    if (!read) return null;
    const { value, end } = readPinpoints(passage, read.end);
    return { value: [[...read.steps, ...value]], end };
  }
  // After a word in full, a full stop ends the sentence.
  const ended = stop !== '' && name.length > 4 && !LONG_ABBREVIATION.test(name);
  const isNegation = /^no$/i.test(name) && (!within || stop === '');
  const label = ended || isNegation ? null : readLabel(passage, at + whole.length, meaning.level, within);
  if (!label || /^r$/i.test(whole) || !canFollow(name, meaning.level, label.value)) {
    const sole = meaning.level === 'annex' && !meaning.plural && (/^an/i.test(name) || name === 'Schedule');
    return sole ? { value: [[{ level: 'annex', label: '' }]], end: at + name.length } : null;
  }
  const { plural, language } = meaning;
  const isClause =
    /^cl/i.test(name) &&
    !within &&
    /\d/.test(passage.text[at + whole.length] ?? '') &&
    !passage.match(OF_A_PROVISION, label.end);
  // A policy's clause 4.2 is its provision, as is "part 164.404" to many. A British `Pt` is a part.
  const level =
    isClause || (meaning.level === 'part' && /^\d+\.\d{3}/.test(label.value))
      ? 'provision'
      : name === 'Pt'
        ? 'part'
        : meaning.level;
  const step: WrittenStep = {
    level,
    plural,
    language,
    label: /^supp/i.test(name) ? `supp-${label.value}` : label.value,
  };
  const pinpoints = readPinpoints(passage, label.end);
  return {
    value: [[EXACT_WORDS.has(name.toLowerCase()) ? { ...step, exact: true } : step, ...pinpoints.value]],
    end: pinpoints.end,
  };
}

/** "The Regulations 2003" is a name, and `s. a` is nothing. */
function canFollow(name: string, level: Level, label: string): boolean {
  if (level === 'rule') return /^\d{1,3}(?!\d)/.test(label);
  if (/^(?:app|supp)/i.test(name))
    return /^[A-Z]/.test(label) || /^(?:appendi|App)/.test(name) || label.length === 1;
  return name.length > 2 || isSubdivision(level) || /^(?:[\dIVX]|[A-Z]\d)/.test(label);
}

/** Reads the identifier that follows a level's word. */
export function readLabel(passage: Passage, at: number, level: Level, within: boolean): Read<string> | null {
  const read = (pattern: RegExp): Read<string> | null => {
    const match = passage.match(pattern, at);
    return match && { value: match[1] ?? match[2] ?? match[3] ?? '1', end: at + match[0].length };
  };
  if (level === 'definition') return read(QUOTED);
  // A section that has no number is cited by its heading.
  const heading = passage.isCitation && HEADED.has(level) ? read(QUOTED) : null;
  if (heading) return heading;
  const codified = level === 'article' ? readCodified(passage, at) : null;
  if (codified) return codified;
  const number = read(FIRST) ?? read(NUMBERED);
  // "The state of the art 2024" cites nothing.
  if (number && /state.of.the.art $/i.test(passage.text.slice(Math.max(0, at - 17), at))) return null;
  if (number) return withTail(passage, at, number, level);
  if (isSubdivision(level)) return read(BRACKETED) ?? (within ? read(LETTERED) : null);
  const bracketed = read(BRACKETED);
  if (bracketed && shapeOf(bracketed.value) === 'number') return bracketed;
  const letters = read(LETTERED);
  if (
    !letters ||
    letters.value === 'if' ||
    passage.actFrom(at) ||
    level === 'recital' ||
    !/[\s.]/.test(passage.text[at - 1] ?? '')
  )
    return null;
  if (level === 'article' || level === 'provision') {
    const numeral = /^[IVXL]{2,}$/.test(letters.value) || /^[IVX]$/.test(letters.value);
    const isPinpointed = passage.text[letters.end] === '(';
    return numeral && (letters.value !== 'I' || isPinpointed || endsHere(passage, letters.end))
      ? letters
      : null;
  }
  // "The part a controller plays" and "this Section if" are prose.
  const doubtful = /^(?:[a-hj-uwyz]|[ivxl]+[a-h])$/.test(letters.value);
  return doubtful && !endsHere(passage, letters.end) ? null : letters;
}

function readCodified(passage: Passage, at: number): Read<string> | null {
  const [whole, part = '', gap, number] = passage.match(CODIFIED, at) ?? [];
  return whole ? { value: `${part.toUpperCase()}${gap ? '. ' : ''}${number}`, end: at + whole.length } : null;
}

/** Takes in the rest of `3614–1` and of `1.401(k)-1`, the bracket of «подпункт 1)» and the sign of `1°`. */
function withTail(passage: Passage, at: number, { value, end }: Read<string>, level: Level): Read<string> {
  const [dashed, tail = ''] = passage.match(DASHED, end) ?? [];
  if (dashed && Number.parseInt(tail, 10) < Number.parseInt(value, 10))
    return { value: `${value}-${tail}`, end: end + dashed.length };
  const [carried] = (value.includes('.') && passage.match(CARRIED_OUT, end)) || [];
  if (carried) return { value: value + carried.replace('–', '-'), end: end + carried.length };
  if (passage.text[end] === '°' && isSubdivision(level)) return { value, end: end + 1 };
  const closed =
    passage.text[end] === ')' &&
    isSubdivision(level) &&
    /[а-я]/i.test(passage.text.slice(Math.max(0, at - 80), end + 12));
  return { value, end: end + Number(closed) };
}

/** Reads `(1)(f)`, `(1) f)` or `1 f`. */
export function readPinpoints(passage: Passage, from: number): Read<WrittenStep[]> {
  const steps: WrittenStep[] = [];
  let end = from;
  while (steps.length < MOST_PINPOINTS) {
    const next = readPinpoint(passage, end, steps.at(-1));
    if (!next) break;
    steps.push({ level: 'pinpoint', label: next.value });
    end = next.end;
  }
  return { value: steps, end };
}

function readPinpoint(passage: Passage, from: number, previous: Step | undefined): Read<string> | null {
  const at = passage.after(GAP, from) ?? from;
  if (passage.actFrom(at)) return null;
  const mayClose = /[)"»]/.test(passage.text.slice(at, at + 100));
  const bracketed = mayClose && (passage.match(SHORT_BRACKETED, at) ?? passage.match(BRACKETED, at));
  if (bracketed) {
    const value = bracketed[1] ?? bracketed[2] ?? bracketed[3] ?? '';
    // Set apart by a space, `(EU)` and `(2016)` are remarks.
    const remark = at > from && /^(?:[A-Z]{2}\d*|\d{4})$/.test(value) && shapeOf(value) !== 'roman';
    return remark ? null : { value, end: at + bracketed[0].length };
  }
  const french = passage.match(FRENCH_PINPOINT, from);
  if (french) return { value: french[1] ?? french[2] ?? french[3] ?? '', end: from + french[0].length };
  const numeral =
    previous === undefined &&
    /\d[a-z]?$/.test(passage.text.slice(Math.max(0, from - 2), from)) &&
    passage.match(ROMAN_PARAGRAPH, from);
  const paragraph = numeral && otherNumeral(numeral[1]?.toLowerCase() ?? '');
  if (numeral && paragraph) return { value: paragraph, end: from + numeral[0].length };
  const glued = passage.match(GLUED, from);
  if (glued) return { value: glued[1] ?? '', end: from + glued[0].length };
  const [whole, value] = passage.match(LOOSE, from) ?? [];
  if (whole === undefined || value === undefined) return null;
  const end = from + whole.length;
  if (
    value === 'f' &&
    passage.text[end] === '.' &&
    /§ ?\w+$/.test(passage.text.slice(Math.max(0, from - 9), from))
  )
    return null;
  if (passage.match(MEASURE, end) || readLabelled(passage, at, true)) return null;
  const pastWords = previous !== undefined && !/^(?:a|i|y)$/i.test(value) && shapeOf(value) !== 'number';
  const continued = shapeOf(value) === 'number' && passage.match(LOOSE, end) !== null;
  return pastWords || continued || endsHere(passage, end) ? { value, end } : null;
}

/** Whether a citation can end here without cutting into a sentence. */
export function endsHere(passage: Passage, at: number): boolean {
  return passage.match(NOTHING_MORE, at) !== null || passage.actFrom(at + 1) !== undefined;
}
