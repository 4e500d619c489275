import { BREAK } from '../reading/word.js';
import type { Expression } from './expression.js';
import type { Lexicon } from './lexicon.js';
import { Openings } from './openings.js';

/** A place in a pattern with all that must follow it. Places are made when first reached, so sets are never copied out. */
interface Position {
  readonly id: number;
  readonly expression: Expression;
  /** The pattern's number, where the pattern ends. */
  readonly next: Position | number;
  inner: (Position | number | undefined)[] | undefined;
}

/** One way of matching that is under way. */
export interface Thread {
  readonly at: Position | number;
  /** Words read since the marked part opened and closed, or -1. */
  readonly opened: number;
  readonly closed: number;
}

/** A pattern that ended before the word just offered. */
export interface Ending extends Thread {
  readonly at: number;
}

const UNSAID = -1;

export function keyOf({ at, opened, closed }: Thread): number {
  return ((typeof at === 'number' ? -1 - at : at.id) * 128 + opened + 1) * 128 + closed + 1;
}

/** Moves threads over one word, all at once and so without backtracking. */
export class Stepper {
  readonly #openings: Openings;
  readonly #patterns: readonly Expression[];
  readonly #starts: readonly Position[];
  #positions = 0;

  constructor(patterns: readonly Expression[], lexicon: Lexicon) {
    this.#openings = new Openings(lexicon);
    this.#patterns = patterns;
    this.#starts = patterns.map((pattern, number) => this.#position(pattern, number));
  }

  /** `null` for the threads starts every pattern that can begin with this word. */
  step(
    threads: readonly Thread[] | null,
    symbol: number,
    before: number,
  ): { next: Thread[]; endings: Ending[] } {
    const next = new Map<number, Thread>();
    const endings = new Map<number, Ending>();
    const seen = new Set<number>();

    const visit = (at: Position | number, opened: number, closed: number, allows: number): void => {
      if (typeof at === 'number')
        return void endings.set(keyOf({ at, opened, closed }), { at, opened, closed });
      const { expression } = at;
      switch (expression.type) {
        case 'sequence':
          return visit(this.#entryOf(at, expression.parts), opened, closed, allows);
        case 'choice':
          // Paths multiply only at a choice, so it is enough to pass each choice once.
          if (seen.size === seen.add(keyOf({ at, opened, closed }) * 8 + allows + 1).size) return;
          for (const index of this.#openings.among(expression.options, symbol))
            visit(this.#optionOf(at, expression.options, index), opened, closed, allows);
          return;
        case 'join':
          return visit(at.next, opened, closed, Math.max(allows, expression.allows));
        case 'edge':
          return before === BREAK.none
            ? undefined
            : visit(at.next, opened, closed, Math.max(allows, BREAK.pause));
        case 'question':
          return before === BREAK.question ? visit(at.next, opened, closed, before) : undefined;
        case 'open':
          return visit(at.next, Math.max(opened, 0), closed, allows);
        case 'close':
          return visit(at.next, opened, 0, allows);
        default: {
          const usual = expression.type === 'any' ? BREAK.none : BREAK.weak;
          if (before > (allows === UNSAID ? usual : allows) || !this.#openings.admits(expression, symbol))
            return;
          const moved = { at: at.next, opened: later(opened), closed: later(closed) };
          next.set(keyOf(moved), moved);
        }
      }
    };

    if (threads) for (const { at, opened, closed } of threads) visit(at, opened, closed, UNSAID);
    else
      for (const index of this.#openings.among(this.#patterns, symbol))
        visit(this.#starts[index] ?? index, UNSAID, UNSAID, BREAK.question);
    return { next: [...next.values()], endings: [...endings.values()] };
  }

  #position(expression: Expression, next: Position | number): Position {
    return { id: (this.#positions += 1), expression, next, inner: undefined };
  }

  #entryOf(at: Position, parts: readonly Expression[]): Position | number {
    return ((at.inner ??= [])[0] ??= parts.reduceRight((next, part) => this.#position(part, next), at.next));
  }

  #optionOf(at: Position, options: readonly Expression[], index: number): Position | number {
    const option = options[index];
    return ((at.inner ??= [])[index] ??= option ? this.#position(option, at.next) : at.next);
  }
}

function later(words: number): number {
  return words === UNSAID ? UNSAID : words + 1;
}
