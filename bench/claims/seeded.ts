import type { Library } from '../../src/release/library/library.js';
import {
  deadlinePairs,
  figurePairs,
  modalityPairs,
  type Pair,
  picker,
  quotationPairs,
  startPairs,
} from './statements.js';
import { deadlinesIn, passagesIn } from './units.js';

export interface Judged extends Pair {
  readonly ofTruth: string;
  readonly ofCorrupted: string;
}

/** Every figure and deadline that the packs have, and a sample of their other sentences; or one in `every` of all those. */
export function seededPairs(library: Library, seed: number, every = 1): Pair[] {
  const pick = picker(seed);
  const passages = passagesIn(library);
  const sample = (size: number): typeof passages => Array.from({ length: size }, () => pick(passages));
  return [
    ...passages.flatMap((passage) => figurePairs(passage, pick)),
    ...deadlinesIn(library).flatMap((deadline) => deadlinePairs(deadline, pick)),
    ...sample(100).flatMap((passage) => startPairs(passage, pick)),
    ...sample(200).flatMap((passage) => quotationPairs(passage, pick)),
    ...sample(1200).flatMap((passage) => modalityPairs(passage, pick)),
  ].filter((_, at) => at % every === 0);
}

export function judgedPairs(
  pairs: readonly Pair[],
  statusOf: (claim: string) => Promise<string>,
): Promise<Judged[]> {
  return Promise.all(
    pairs.map(async (pair) => ({
      ...pair,
      ofTruth: await statusOf(pair.truth),
      ofCorrupted: await statusOf(pair.corrupted),
    })),
  );
}
