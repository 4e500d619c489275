import type { Level, Span } from './citation.js';
import { type Passage, sticky } from './passage.js';
import { RUSSIAN_ORDINAL, russianOrdinal } from './russian.js';
import { ACT_WORDS, anyOf, ORDINAL_WORDS, word } from './words.js';
import { type WrittenStep, type Read, LEVEL, meaningOf, readLabelled } from './labelled-steps.js';

/** One unit that a phrase names. Its span is that of its own item in a list. */
export interface Path extends Span {
  readonly steps: readonly WrittenStep[];
  /** It ends a range that begins with the path before it. */
  readonly closesRange?: boolean;
}

export const ORDINAL = anyOf(ORDINAL_WORDS.keys());

const COUNTED = sticky(
  String.raw`(${ORDINAL})(?:(?:, (${ORDINAL}))?,? ${word('and')} (?:${word('the')} )?(${ORDINAL}))?\s(${LEVEL})`,
);
const RUSSIAN_ORDINALS = String.raw`${RUSSIAN_ORDINAL}(?:(?:,| и| или) ${RUSSIAN_ORDINAL}){0,9}`;
const RUSSIAN_COUNTED = sticky(
  String.raw`(?:част[а-я]{1,3}|абзац[а-я]{0,3}|ч\.|абз\.) (${RUSSIAN_ORDINALS})|(${RUSSIAN_ORDINALS}) (?:част|абзац)[а-я]{0,3}`,
);
const POINTED = sticky(String.raw`(?:(${word('this')})|${word('that')})\s(${LEVEL})(?! ?\(?\d)`);
const COUNTABLE: ReadonlySet<Level> = new Set(['paragraph', 'subparagraph', 'indent', 'row', 'recital']);

/**
 * Reads a step that is named by a word, with its pinpoints: `Article 6(1)(f)`, `second subparagraph`,
 * `this Article`. "First and second subparagraphs" gives two paths. `within` says that a step precedes it.
 */
export function readWorded(passage: Passage, at: number, within: boolean): Read<WrittenStep[][]> | null {
  const counted = /[а-я]/i.test(passage.text[at] ?? '') ? readCountedInRussian : readCounted;
  return readLabelled(passage, at, within) ?? counted(passage, at) ?? readPointed(passage, at);
}

/** «часть вторая», «частями первой и второй», «вторая часть». */
function readCountedInRussian(passage: Passage, at: number): Read<WrittenStep[][]> | null {
  const match = passage.match(RUSSIAN_COUNTED, at);
  if (!match) return null;
  const labels = (match[1] ?? match[2] ?? '').split(/, | и | или /i).map(russianOrdinal);
  return {
    value: labels.map((label) => [{ level: 'subparagraph', language: 'ru', label, ordinal: true }]),
    end: at + match[0].length,
  };
}

function readCounted(passage: Passage, at: number): Read<WrittenStep[][]> | null {
  const match = passage.match(COUNTED, at);
  const level = meaningOf(match?.[4])?.level;
  if (!match || !level || !COUNTABLE.has(level)) return null;
  const labels = match.slice(1, 4).flatMap((ordinal) => ORDINAL_WORDS.get(ordinal?.toLowerCase()) ?? []);
  return { value: labels.map((label) => [{ level, label, ordinal: true }]), end: at + match[0].length };
}

function readPointed(passage: Passage, at: number): Read<WrittenStep[][]> | null {
  const match = passage.match(POINTED, at);
  const { level, language } = meaningOf(match?.[2]) ?? {};
  if (
    !match ||
    !level ||
    level === 'form' ||
    level === 'comment' ||
    ACT_WORDS.has(match[2]?.toLowerCase() ?? '')
  )
    return null;
  // In "provided that Annex III applies", "that" points at nothing.
  if (readLabelled(passage, at + match[0].length - (match[2]?.length ?? 0), false)?.value[0]?.[0]?.label)
    return null;
  // "This definition of a hive" is read up to the level's own word.
  const end = at + match[0].replace(/ of$/i, '').length;
  return { value: [[{ level, language, label: '', pointer: match[1] ? 'this' : 'that' }]], end };
}
