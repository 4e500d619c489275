import { foldSpaces } from '../spaces.js';

/** A run of the law's words, apart from what the publisher says about them. */
export interface Wording {
  text: string;
  readonly notes: string[];
  readonly amendedBy: string[];
  /** The term that it opens by defining. */
  term: string | null;
  /** Whether it opens with a structure quoted from another act. */
  quoted: boolean;
  /** Whether the source marks words in it as deleted. */
  hasDeletion: boolean;
}

// XML forbids both characters, so no source holds them.
export const BREAK = '\uFFFE';
export const AFTER_NUMBER = '\uFFFF';

/** A longer note goes to the first unit that calls it only, so that calls cannot multiply a file. */
export const LONGEST_SHARED_NOTE = 2000;

export function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

export function blankWording(): Wording {
  return { text: '', notes: [], amendedBy: [], term: null, quoted: false, hasDeletion: false };
}

/** Folds white space, and turns the marks into line feeds and the spaces after numbers. */
export function tidy(raw: string): string {
  const text = foldSpaces(raw).replaceAll('\u00AD', '');
  if (!text.includes(BREAK)) return text.trim();
  return text
    .replace(/ ?\uFFFF[ \uFFFE]*/g, ' ')
    .replace(/ ?\uFFFE[ \uFFFE]*/g, '\n')
    .trim();
}

/** Gives the whole the notes and amendments of a part. */
export function absorbMarks(whole: Wording, part: Wording): void {
  for (const note of part.notes) whole.notes.push(note);
  for (const key of part.amendedBy) whole.amendedBy.push(key);
  whole.hasDeletion ||= part.hasDeletion;
}
