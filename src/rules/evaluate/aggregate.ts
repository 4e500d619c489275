import type { Aggregate } from '../program/clause.js';
import { calculate } from '../values/arithmetic.js';
import { NO_MONEY } from '../values/numbers.js';
import type { Value } from '../values/value.js';
import type { Solution, Total } from './answer.js';
import { valueOf } from './expression.js';
import { solutionsOf, type Source } from './join.js';
import { TupleMap } from './tuple-map.js';
import { type Bindings, isGround, type Tuple } from './tuples.js';

/** While any possible member of the range is not established, the total is unknown. */
export function totalOf(aggregate: Aggregate, bindings: Bindings, must: Source, may: Source): Total {
  const open: Total = { by: 'aggregate', aggregate, value: null, members: [] };
  if (!isGround(cellsAt(aggregate.outer, bindings))) return open;

  // Members are told apart by their bindings, so that two equal salaries both count.
  const established = new TupleMap<true>();
  const keyOf = (solution: Solution): Tuple => cellsAt(aggregate.local, solution.bindings);
  const members = solutionsOf(must, aggregate.range, bindings).filter((member) =>
    established.add(keyOf(member), true),
  );
  if (!solutionsOf(may, aggregate.range, bindings).every((possible) => established.get(keyOf(possible))))
    return open;

  const { operator, over } = aggregate;
  if (operator === 'count' || over === null) return { ...open, members, value: members.length };
  const values = members.flatMap((member) => valueOf(over, member.bindings, must.situation) ?? []);
  const combine = (left: Value, right: Value): Value =>
    calculate(operator === 'sum' ? '+' : operator, left, right, [over.type, over.type]);
  const ofNothing = operator === 'sum' ? (over.type === 'Money' ? NO_MONEY : 0) : undefined;
  return { ...open, members, value: values.length > 0 ? values.reduce(combine) : ofNothing };
}

export function cellsAt(slots: readonly number[], bindings: Bindings): Tuple {
  return slots.map((slot) => bindings[slot] ?? null);
}
