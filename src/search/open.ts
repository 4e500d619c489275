import { Cache } from './cache.js';
import { type Frequencies, frequenciesIn } from './frequency.js';
import { type Header, readHeader } from './header.js';
import { kinOf } from './kin.js';
import { type Outline, outlineOf } from './outline.js';
import { Phrasebook } from './phrasebook.js';
import { adjacent, NOWHERE, type Occurrences, readPostings } from './postings.js';
import { Tally } from './tally.js';

export interface SearchIndex extends Header, Outline {
  readonly phrasebook: Phrasebook;
  /** Scratch space with a number for each unit. Whoever fills it clears it. */
  readonly tally: Tally;
  /** Where a term occurs. Two terms with a `+` between them are a pair, one straight after the other. */
  occurrencesOf(term: string): Occurrences;
  /** With `ending`, the other forms of the word count a little less. */
  frequenciesOf(term: string, ending?: number): Frequencies;
  /** The other terms of the edition that look like forms of the same word. */
  kinOf(term: string): string[];
}

/** Opens a stored index. No postings are read until a query asks for them. */
export function openIndex(
  header: Uint8Array,
  postingsOf: (term: string) => Uint8Array | undefined,
): SearchIndex {
  const stored = readHeader(header);
  const tree = { ...stored, ...outlineOf(stored) };
  const size = stored.roles.length;
  const tally = new Tally(size);
  const occurrences = new Cache<Occurrences>(size, (list) => list.byteLength);
  const frequencies = new Cache<Frequencies>(size, ({ units }) => units.byteLength * 2);
  const kin = new Cache<string[]>(size, (terms) => terms.join().length);

  function occurrencesOf(term: string): Occurrences {
    return occurrences.get(term, () => {
      if (term.includes('+')) return term.split('+').map(occurrencesOf).reduce(adjacent);
      const bytes = postingsOf(term);
      return bytes ? readPostings(bytes) : NOWHERE;
    });
  }

  return {
    ...tree,
    phrasebook: new Phrasebook(stored.synonyms),
    tally,
    occurrencesOf,
    frequenciesOf: (term, ending) =>
      frequencies.get(`${term}/${ending}`, () => frequenciesIn(tree, occurrencesOf(term), ending, tally)),
    kinOf: (term) => kin.get(term, () => kinOf(term, postingsOf)),
  };
}
