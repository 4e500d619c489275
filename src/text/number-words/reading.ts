import type { Fraction } from 'fraction.js';

/** A number, and the position of the first token after it. */
export interface Read {
  readonly value: Fraction;
  readonly end: number;
}

/** How one language writes numbers in words. Its input is in lower case. */
export interface NumberWords {
  /** Parts the words that hold both a number and what it counts. */
  readonly parted?: (text: string) => string;
  readonly read: (tokens: readonly string[], at: number) => Read | undefined;
  /** The value of a word such as `million`. */
  readonly scaleOf: (word: string) => number | undefined;
}

export function wordsOf(words: string, valueOf: (position: number) => number): [string, number][] {
  return words.split(' ').map((word, position) => [word, valueOf(position)]);
}
