import { BREAK, type Word } from '../reading/word.js';
import type { Expression } from './expression.js';
import { END_OF_TEXT, type Lexicon } from './lexicon.js';
import { type Ending, keyOf, Stepper, type Thread } from './threads.js';

const SLOT_BITS = 18;
const SLOTS = 2 ** SLOT_BITS;
/** Past this many remembered moves it starts afresh, so that hostile texts cannot fill the memory. */
const MOST_MOVES = SLOTS * 0.7;
const [DEAD, START] = [0, 1];
/** An input is a word's symbol and the break before it. */
const BREAKS = BREAK.question + 1;
const END = END_OF_TEXT * BREAKS + BREAK.sentence;

/**
 * All of a pack's patterns as one deterministic automaton, built as texts lead through it. It is run from each word,
 * and no pattern spans more than a fixed number of words, so time is linear in the text.
 */
export class Automaton {
  readonly #lexicon: Lexicon;
  readonly #stepper: Stepper;
  /**
   * A hash table of moves, each four numbers: a state, an input, the next state, and its place in `#endings`.
   * A move costs one read of memory, where a `Map` in each state costs several.
   */
  readonly #moves = new Int32Array(SLOTS * 4);
  readonly #states = new Map<string, number>();
  readonly #threads: (readonly Thread[] | null)[] = [[], null];
  readonly #endings: (readonly Ending[])[] = [[]];
  #learnt = 0;

  constructor(patterns: readonly Expression[], lexicon: Lexicon) {
    this.#lexicon = lexicon;
    this.#stepper = new Stepper(patterns, lexicon);
  }

  /** Reports every match by its pattern's number and its marked words, `end` not among them. */
  run(words: readonly Word[], report: (pattern: number, first: number, end: number) => void): void {
    const inputs: number[] = [];
    for (const { text, before } of words) inputs.push(this.#lexicon.symbolOf(text) * BREAKS + before);
    inputs.push(END);
    const moves = this.#moves;
    for (let first = 0; first < words.length; first += 1) {
      if (this.#learnt > MOST_MOVES) this.#forget();
      for (let at = first, state = START; state !== DEAD; at += 1) {
        const move = this.#moveOf(state, inputs[at] ?? END);
        state = moves[move + 2] ?? DEAD;
        const ended = moves[move + 3] ?? 0;
        if (ended === 0) continue;
        for (const { at: pattern, opened, closed } of this.#endings[ended] ?? [])
          report(pattern, opened < 0 ? first : at - opened, closed < 0 ? at : at - closed);
      }
    }
  }

  #moveOf(state: number, input: number): number {
    const moves = this.#moves;
    let slot = Math.imul(Math.imul(state, 0x85ebca6b) + input, 0x9e3779b1) >>> (32 - SLOT_BITS);
    for (; moves[slot * 4] !== DEAD; slot = (slot + 1) & (SLOTS - 1))
      if (moves[slot * 4] === state && moves[slot * 4 + 1] === input) return slot * 4;

    const symbol = Math.floor(input / BREAKS);
    const { next, endings } = this.#stepper.step(this.#threads[state] ?? null, symbol, input % BREAKS);
    const ended = endings.length > 0 ? this.#endings.push(endings) - 1 : 0;
    moves.set([state, input, next.length > 0 ? this.#stateOf(next) : DEAD, ended], slot * 4);
    this.#learnt += 1;
    return slot * 4;
  }

  #stateOf(threads: readonly Thread[]): number {
    const key = threads
      .map(keyOf)
      .toSorted((a, b) => a - b)
      .join();
    const state = this.#states.get(key) ?? this.#threads.push(threads) - 1;
    this.#states.set(key, state);
    return state;
  }

  #forget(): void {
    this.#learnt = 0;
    this.#moves.fill(DEAD);
    this.#states.clear();
    this.#threads.length = START + 1;
    this.#endings.length = 1;
  }
}
