import type { Cite } from '../../rules/program/program.js';
import { findQuote } from '../law/quote.js';

export interface Anchor extends Pick<Cite, 'eid' | 'quote'> {
  /** The words that it marks, against which a build checks figures. */
  readonly span: string;
}

const LENGTHS = [5, 10, 20, 40];

/** The fewest opening and closing words that mark a sentence in its unit. If none do, the whole unit. */
export function anchorOf(eid: string, passage: string, sentence: string): Anchor {
  const words = sentence.split(' ');
  for (const [opens, closes] of LENGTHS.flatMap((first) => LENGTHS.map((last) => [first, last] as const))) {
    const quote =
      opens + closes >= words.length
        ? { opening: sentence }
        : { opening: words.slice(0, opens).join(' '), closing: words.slice(-closes).join(' ') };
    if (quote.opening.length + (quote.closing?.length ?? 0) > 2000) break;
    const found = findQuote(passage, quote);
    if ('text' in found && found.text.replaceAll(/\s+/g, ' ') === sentence)
      return { eid, quote, span: found.text };
  }
  return { eid, span: passage };
}
