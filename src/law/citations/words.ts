import type { Level } from './citation.js';
import { type ActType, type Language, LANGUAGES, type Words } from './languages.js';

/** Latin, Greek and Cyrillic. Long patterns with Unicode's class of all letters are slow to compile at start-up. */
export const LETTERS = 'a-zà-öø-ɏα-ωа-ӿ';
export const WORD_END = `(?![${LETTERS}0-9])`;
export const WORD_START = `(?<![${LETTERS}0-9])`;

/** A pattern for any of these words, longest first. One that ends in a letter is not followed by another. */
export function anyOf(words: Iterable<string>): string {
  const sorted = [...new Set(words)].toSorted((a, b) => b.length - a.length);
  const escaped = sorted.map((word) => word.replaceAll(/[.()]/g, '\\$&'));
  return `(?:${escaped.join('|')})(?!(?<=[${LETTERS}])[${LETTERS}])`;
}

type PlainWords = Exclude<keyof Words, 'language' | 'levels' | 'exact' | 'ordinals' | 'acts'>;

/** A pattern for one kind of word, in every language. */
export function word(kind: PlainWords): string {
  return anyOf(LANGUAGES.flatMap((language) => language[kind].split('|')).filter(Boolean));
}

const FURTHER_SENTENCE = String.raw`(?:,| und| oder| bis) \d{1,2}(?![\da-z(]| abs)`;
// After a comma, `s. 2` is a section.
const SENTENCE = String.raw`(?:(?:satz(?:es)?|sätzen?|halbsatz|halbs\.|hs\.|alt\.|alternative|var\.) ?|(?<!, )s\. ?)\d{1,2}(?![\d(])(?:${FURTHER_SENTENCE}){0,6}(?!${FURTHER_SENTENCE})`;

/** A pattern for the words that narrow a citation to less than a unit. V8 would unroll up to three repeats, at a cost in start-up. */
export const ASIDE = String.raw`(?:,?\s(?:${word('asides')}|${SENTENCE})){0,4}`;

function meanings<T>(entries: readonly (readonly [string | undefined, T])[]): ReadonlyMap<string, T> {
  return new Map(entries.flatMap(([words, meaning]) => words?.split('|').map((one) => [one, meaning]) ?? []));
}

function entriesOf<K extends string, V>(table: Partial<Record<K, V>>): [K, V][] {
  return Object.entries(table) as [K, V][];
}

export const LEVEL_WORDS = meanings<{ level: Level; plural: boolean; language: Language }>(
  LANGUAGES.flatMap(({ levels, language }) =>
    entriesOf(levels).flatMap(([level, [one, many]]) => [
      [one, { level, plural: false, language }],
      [many, { level, plural: true, language }],
    ]),
  ),
);

export const EXACT_WORDS = new Set(LANGUAGES.flatMap(({ exact }) => exact?.split('|') ?? []));

export const ORDINAL_WORDS = meanings<string>(
  LANGUAGES.flatMap((language) => [
    ...language.ordinals.map((words, index): [string, string] => [words, String(index + 1)]),
    [language.last, 'last'],
  ]),
);

export const ACT_WORDS = meanings<ActType>(
  LANGUAGES.flatMap((language) => entriesOf(language.acts)).map(([type, words]) => [words, type]),
);

/** Gives each kind of space, hyphen and apostrophe one form. Offsets stay as they are. */
export function plain(text: string): string {
  if (!/[^ -~\n]/.test(text)) return text;
  return text
    .replaceAll(/[\t\u00a0\u2000-\u200a\u202f]/g, ' ')
    .replaceAll(/[\u2010\u2011]/g, '-')
    .replaceAll('’', "'");
}

/** As `matchAll`, which copies its pattern at each call: on a short text that costs more than the search. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}
