import type { Reading } from '../../ingest/reading.js';

const VERSION_MARK =
  /\b(?:v|ver|version|rev|revision)[ .]?\d[\d.]*|\b\d{4}-\d\d(?:-\d\d)?\b|\b(?:old|new|draft|final|undated)\b/gi;
/** In `Finance Act 2019` and `Order No. 7` the number is the name. In `Travel Policy 2024` it is not. */
const NUMBERED_NAME = /(?<!\p{L})(?:act|regulations?|order|rules|law|no|nr|n|№)[^\p{L}\p{N}]{0,3}\d/iu;

function wordsOf(text: string): string[] {
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** `dated`: they differ only in figures that may be a year or a version. */
export function compareTitles(
  first: string,
  second: string,
): 'same' | 'dated' | 'other_number' | 'other_words' {
  const [one = '', other = ''] = [first, second].map((title) =>
    wordsOf(title.replaceAll(/\b(?:v|version )\d[\d.]*/gi, '')).join(' '),
  );
  if (one === other) return 'same';
  if (one.replaceAll(/[\d ]/g, '') !== other.replaceAll(/[\d ]/g, '')) return 'other_words';
  return NUMBERED_NAME.test(first) ? 'other_number' : 'dated';
}

/** A file's name without its extensions and marks of version: `policy` for `policy-v2.docx`. */
export function stemOf(name: string): string {
  const bare = name.replace(/(?:\.[a-z]{1,5}\d?){1,3}$/i, '').replaceAll('_', ' ');
  return wordsOf(bare.replaceAll(VERSION_MARK, '')).join(' ') || bare;
}

function wordsIn({ units }: Reading): string[] {
  return units.flatMap(({ heading, text, closing_text }) =>
    wordsOf(`${heading ?? ''} ${text} ${closing_text}`),
  );
}

export function hasSameWords(first: Reading, second: Reading): boolean {
  return wordsIn(first).join(' ') === wordsIn(second).join(' ');
}

/** The share of the longer text's runs of three words that the other has too. */
export function sharedWording(first: Reading, second: Reading): number {
  const [one, other] = [runsIn(first), runsIn(second)];
  return [...one].filter((run) => other.has(run)).length / Math.max(one.size, other.size, 1);
}

function runsIn(reading: Reading): Set<string> {
  const words = wordsIn(reading);
  return new Set(words.slice(2).map((word, at) => `${words[at]} ${words[at + 1]} ${word}`));
}
