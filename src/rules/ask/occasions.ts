import type { Evaluation } from '../evaluate/evaluation.js';
import { TupleMap } from '../evaluate/tuple-map.js';
import { type Cell, covers, inOrder, isGround, type Tuple } from '../evaluate/tuples.js';
import { openWays } from '../explain/open-ways.js';
import type { Relation } from '../program/law.js';
import type { Norm } from '../program/norm.js';
import { isExtracted } from '../program/review.js';
import type { NormInquiry } from './norms.js';

/** The occasions that the facts name, in whole or in part. If they name none, one unknown occasion stands for all. */
export function occasionsOf(
  { norm, inquiry: { evaluation, situation } }: NormInquiry,
  subject: Cell = null,
): Tuple[] {
  const anything = norm.variables.map((_, at) => (at === 0 ? subject : null));
  // A candidate's conditions may be wrong too, so they neither name an occasion nor rule one out.
  if (isExtracted(norm)) return [anything];
  const seen = new TupleMap<true>();
  const tuples = situation.law
    .relation(`${norm.name}.arises`)
    .rules.flatMap((rule) => openWays(evaluation, rule, anything).map(({ tuple }) => tuple))
    .filter((tuple) => seen.add(tuple, true));
  return tuples
    .filter((tuple) => isGround(tuple) || !tuples.some((other) => other !== tuple && covers(tuple, other)))
    .sort(inOrder);
}

export type Part = readonly [Relation, Tuple];

export function partsOf(
  { situation: { law } }: Evaluation,
  { name, hasSubject }: Norm,
  tuple: Tuple,
): Record<'arises' | 'exempt' | 'lifted', Part> {
  return {
    arises: [law.relation(`${name}.arises`), tuple],
    exempt: [law.relation(`${name}.exempt`), hasSubject ? tuple.slice(0, 1) : []],
    lifted: [law.relation(`${name}.lifted`), tuple],
  };
}
