import type { Term } from '../program/clause.js';
import type { Value } from '../values/value.js';

/**
 * `null` is the one placeholder. In a question it asks for any value. In an answer, which can then only be one of
 * `may`, it stands for values that the case has not ruled out, so that no domain is ever enumerated.
 */
export type Cell = Value | null;
export type Tuple = readonly Cell[];

/** The values of a clause's variables, by slot; `undefined` until one is bound. */
export type Bindings = readonly (Cell | undefined)[];

export function isGround(tuple: Tuple): boolean {
  return !tuple.includes(null);
}

const EMPTY: Tuple = [];

/** Every step of a join makes one, and an array literal costs much less than `map`. */
export function tupleOf(terms: readonly Term[], bindings: Bindings): Tuple {
  if (terms.length === 0) return EMPTY;
  if (terms.length === 1) return [cellOf(terms[0]!, bindings)];
  if (terms.length === 2) return [cellOf(terms[0]!, bindings), cellOf(terms[1]!, bindings)];
  return terms.map((term) => cellOf(term, bindings));
}

function cellOf(term: Term, bindings: Bindings): Cell {
  return 'slot' in term ? (bindings[term.slot] ?? null) : term.value;
}

/** Whether every tuple that fits `specific` fits `general`. */
export function covers(general: Tuple, specific: Tuple): boolean {
  return general.every((cell, at) => cell === null || cell === specific[at]);
}

export function isSame(left: Tuple, right: Tuple): boolean {
  for (let at = 0; at < left.length; at += 1) if (left[at] !== right[at]) return false;
  return true;
}

/** A fixed order that needs no locale: numbers before strings, each ascending. */
export function inOrder(left: Tuple, right: Tuple, ignored = -1): number {
  for (let at = 0; at < left.length; at += 1) {
    const first = left[at] ?? '';
    const second = right[at] ?? '';
    if (at === ignored || first === second) continue;
    if (typeof first !== typeof second) return typeof first === 'number' ? -1 : 1;
    return first < second ? -1 : 1;
  }
  return 0;
}

/** Which arguments a pattern gives, as bits. */
export function shapeOf(pattern: Tuple): number {
  let bits = 0;
  for (let at = 0; at < pattern.length; at += 1) bits = bits * 2 + (pattern[at] === null ? 0 : 1);
  return bits;
}

/** Whether some tuple fits both. */
export function overlaps(left: Tuple, right: Tuple): boolean {
  return left.every((cell, at) => cell === null || right[at] === null || cell === right[at]);
}

/** The bindings under which a head fits a question; `undefined` if it cannot. */
export function unify(terms: readonly Term[], pattern: Tuple, slots = 0): Bindings | undefined {
  if (slots === 0 && terms.length === 0) return EMPTY;
  const bindings: (Cell | undefined)[] = [];
  while (bindings.length < slots) bindings.push(undefined);
  for (let at = 0, term; (term = terms[at]); at += 1) {
    const cell = pattern[at] ?? null;
    if (cell === null) continue;
    if (('slot' in term ? (bindings[term.slot] ??= cell) : term.value) !== cell) return undefined;
  }
  return bindings;
}
