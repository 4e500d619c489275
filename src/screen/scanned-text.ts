import { BREAK, type Word } from './reading/word.js';
import type { Harmless } from './screening.js';

/** Words by their position. `end` is the first that is not among them. */
export interface Span {
  readonly first: number;
  readonly end: number;
}

type Patterns = readonly string[];

const NO_SPANS: readonly Span[] = [];

/** A text with the matches of each list of patterns. A list is known by its identity in the `Screening`. */
export class ScannedText {
  readonly text: string;
  readonly words: readonly Word[];
  readonly #written: readonly Word[];
  readonly #matches: ReadonlyMap<Patterns, readonly Span[]>;
  readonly #covered = new Map<Patterns, Set<number>>();
  readonly #parts = new Map<readonly Span[], number[]>();

  constructor(
    text: string,
    written: readonly Word[],
    words: readonly Word[],
    matches: ReadonlyMap<Patterns, readonly Span[]>,
  ) {
    this.text = text;
    this.words = words;
    this.#written = written;
    this.#matches = matches;
  }

  has(patterns: Patterns): boolean {
    return this.#matches.has(patterns);
  }

  /** The matches that none of these contexts makes harmless. */
  spansOf(patterns: Patterns, contexts: readonly Harmless[]): readonly Span[] {
    let spans = this.#matches.get(patterns);
    if (!spans) return NO_SPANS;
    for (const { unless, unless_sentence, up_to } of contexts) {
      if (this.has(unless)) {
        const words = this.#coveredBy(unless, positionsOf);
        spans = spans.filter((span) => !positionsOf(span).some((position) => words.has(position)));
      }
      if (this.has(unless_sentence)) {
        const parts = this.#partsBy(up_to && this.#matches.get(up_to));
        const excused = this.#coveredBy(unless_sentence, ({ first }) => [parts[first] ?? 0]);
        spans = spans.filter(({ first }) => !excused.has(parts[first] ?? 0));
      }
    }
    return spans;
  }

  /** In UTF-16 units. */
  offsetsOf({ first, end }: Span): [number, number] {
    return [this.words[first]?.start ?? 0, this.words[end - 1]?.end ?? 0];
  }

  /** Whether whole words spell the value, however either is spaced or punctuated: `555-0100` is `555.0100`. */
  carries(value: readonly string[]): boolean {
    const wanted = value.map(bare).join('');
    const edges = new Set([0]);
    let letters = '';
    for (const word of this.#written) edges.add((letters += bare(word.text)).length);
    return (
      wanted !== '' &&
      [...edges].some((at) => edges.has(at + wanted.length) && letters.startsWith(wanted, at))
    );
  }

  #coveredBy(patterns: Patterns, placesOf: (span: Span) => number[]): Set<number> {
    let places = this.#covered.get(patterns);
    if (!places)
      this.#covered.set(patterns, (places = new Set(this.#matches.get(patterns)?.flatMap(placesOf))));
    return places;
  }

  /** For each word, the number of its sentence. A cut starts a new one. */
  #partsBy(cuts: readonly Span[] = NO_SPANS): number[] {
    let parts = this.#parts.get(cuts);
    if (parts) return parts;
    const starts = new Set(cuts.map(({ first }) => first));
    let count = 0;
    parts = this.words.map(({ before }, at) => (count += before >= BREAK.sentence || starts.has(at) ? 1 : 0));
    this.#parts.set(cuts, parts);
    return parts;
  }
}

function positionsOf({ first, end }: Span): number[] {
  const positions: number[] = [];
  for (let position = first; position < end; position += 1) positions.push(position);
  return positions;
}

function bare(word: string): string {
  return word.replaceAll(/[.$]/g, '');
}
