import type { Predicate } from '../program/program.js';
import { isSame, type Tuple } from './tuples.js';

export interface Presumption {
  readonly predicate: Predicate;
  readonly pattern: Tuple;
}

/**
 * Every presumption that was asked for on the way to some answers, in the order of first asking. It is not known
 * (`undefined`) behind a recursion or an aggregate, or when there are many.
 */
export type Reliance = readonly Presumption[];

export const NO_RELIANCE: Reliance = [];

const MOST_NOTED = 32;

export function relyingOnBoth(
  first: Reliance | undefined,
  second: Reliance | undefined,
): Reliance | undefined {
  if (!first || !second) return undefined;
  if (first.length === 0) return second;
  if (second.length === 0 || second === first) return first;
  const added = second.filter(
    ({ predicate, pattern }) =>
      !first.some((known) => known.predicate === predicate && isSame(known.pattern, pattern)),
  );
  if (first.length + added.length > MOST_NOTED) return undefined;
  return added.length === 0 ? first : [...first, ...added];
}
