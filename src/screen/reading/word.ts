/** What parts a word from the one before it, weakest first. A question's end is a sentence's end too. */
export const BREAK = { none: 0, weak: 1, pause: 2, sentence: 3, question: 4 } as const;

export interface Word {
  /** In lower case. A number has no thousands separators, and an amount of money starts with `$`. */
  readonly text: string;
  start: number;
  end: number;
  /** One of `BREAK`. */
  before: number;
}

/** Whether a pack's patterns or spellings have this word. A disguise is only seen through for such words. */
export type Knows = (word: string) => boolean;

export function wordAt(text: string, start: number, end: number): Word {
  return { text, start, end, before: BREAK.none };
}

export function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}
