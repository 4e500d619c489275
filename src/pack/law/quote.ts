import { nearest } from '../../law/nearest.js';
import type { Span } from '../../rules/program/anchors.js';
import type { Cite } from '../../rules/program/program.js';

export type Quoted = NonNullable<Span['quoted']>;

/** Why a quote marks no single span. */
export interface Misquote {
  readonly words: string;
  /** How often they occur: never, or more than once. */
  readonly times: number;
  readonly isClosing: boolean;
  readonly candidates: readonly string[];
}

/** A text without its white space and typography, and where each of its characters came from. */
interface Folded {
  readonly text: string;
  readonly origins: readonly number[];
}

/** "EUR 100" is not the start of "EUR 1000", "EUR 100.5" or "EUR 100 000". Scripts without spaces split anywhere. */
const ONE_WORD = /^(?:[\p{Cased}\d][\p{Cased}\d\p{M}]|\d[.,]\d|\d[^\S\n]\d{3}(?!\d))/u;

/** The span that a quote marks in a unit's text, in the source's own characters. No quote marks all of it. */
export function findQuote(passage: string, quote: Cite['quote']): Quoted | Misquote {
  if (!quote) return { text: passage, start: 0, end: Array.from(passage).length };
  const { characters, folded } = prepared(passage);
  const only = (words: string, from: number): Quoted | Misquote => {
    const found = occurrences(words, characters, folded).filter(({ start }) => start >= from);
    if (found[0] && found.length === 1) return found[0];
    const candidates = found.length === 0 ? nearestWords(words, characters.slice(from).join('')) : [];
    return { words, times: found.length, isClosing: from > 0, candidates };
  };
  const opening = only(quote.opening, 0);
  if ('times' in opening || quote.closing === undefined) return opening;
  const closing = only(quote.closing, opening.end);
  if ('times' in closing) return closing;
  return {
    text: characters.slice(opening.start, closing.end).join(''),
    start: opening.start,
    end: closing.end,
  };
}

let latest: { passage: string; characters: string[]; folded: Folded } | undefined;

/** The quotes of one unit come in a row, and a long unit can have thousands. */
function prepared(passage: string): NonNullable<typeof latest> {
  if (latest?.passage === passage) return latest;
  const characters = Array.from(passage);
  return (latest = { passage, characters, folded: fold(characters) });
}

function occurrences(words: string, characters: readonly string[], { text, origins }: Folded): Quoted[] {
  const wanted = fold(Array.from(words)).text;
  const splitsWord = (at: number): boolean =>
    at > 0 && ONE_WORD.test(characters.slice(at - 1, at + 5).join(''));
  const found: Quoted[] = [];
  for (let at = wanted === '' ? -1 : text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + 1)) {
    const [start, end] = [origins[at] ?? 0, (origins[at + wanted.length - 1] ?? 0) + 1];
    if (!splitsWord(start) && !splitsWord(end))
      found.push({ text: characters.slice(start, end).join(''), start, end });
  }
  return found;
}

function fold(characters: readonly string[]): Folded {
  const origins: number[] = [];
  const pieces = characters.map((character, position) => {
    const piece = character
      .normalize(/[\ufb00-\ufb06…]/.test(character) ? 'NFKD' : 'NFD')
      .replace(/[\s\u00ad\u200b-\u200d\u2060]/, '')
      .replace(/[‘’‚‛“”„‟«»"ʼ`]/, "'")
      .replace(/[‐-―−]/, '-');
    origins.push(...Array.from({ length: piece.length }, () => position));
    return piece;
  });
  return { text: pieces.join(''), origins };
}

/** The run of as many words that is most like the mistyped ones. A long quote is told by how it opens. */
function nearestWords(words: string, passage: string): string[] {
  const typed = words.trim().split(/\s+/).slice(0, 20);
  const all = passage.trim().split(/\s+/);
  const runs = all.map((_, at) => all.slice(at, at + typed.length).join(' '));
  return nearest(typed.join(' '), new Set(runs.filter(Boolean)), 1);
}
