import type { Body, Clause, Rule } from '../program/clause.js';
import type { Relation } from '../program/law.js';
import { isOpenOn } from '../program/program.js';
import { type Answer, type Bound, otherBound, type Solution, type Trail } from './answer.js';
import { type Situation, statementsOf } from './facts.js';
import { isStated } from './inputs.js';
import { join, type Source } from './join.js';
import { type Bindings, isGround, type Tuple, tupleOf, unify } from './tuples.js';

// The meaning of rules. Whatever counts against a conclusion in one bound is looked up in the other.

/** The two bounds, as far as they are finished: the program is stratified, so all that is asked of them is. */
export interface Bounds {
  readonly situation: Situation;
  source(bound: Bound): Source;
  answers(relation: Relation, bound: Bound, pattern: Tuple): readonly Answer[];
}

/** Adds what the undefeated rules conclude, and what follows from their being the only ways. */
export function derive(
  bounds: Bounds,
  source: Source,
  relation: Relation,
  pattern: Tuple,
  add: (answer: Answer) => void,
): void {
  if (relation.predicate.unconfirmed) {
    if (source.bound === 'may') add({ relation, tuple: pattern, by: 'open' });
    return;
  }
  const other = otherBound(source.bound);
  const conclude = (tuple: Tuple, { body, trail }: Solution, rule: Rule): void => {
    if (defeatersOf(bounds, rule, other, tuple).length === 0)
      add({ relation, tuple, by: 'rule', rule, body, trail });
  };
  for (const rule of relation.rules) applications(bounds, source, rule, pattern, conclude);
  if (!relation.predicate.complete) return;
  if (isUnmodelled(bounds.situation, relation)) {
    if (source.bound === 'may') add({ relation, tuple: pattern, by: 'open' });
  } else if (relation.negated && failsCompletely(bounds, relation, source.bound, pattern)) {
    add({ relation, tuple: pattern, by: 'completion' });
  }
}

/** Each instance of a clause that is in force, has its premises met, and escapes its blockers. */
export function applications<Kind extends Clause>(
  bounds: Bounds,
  source: Source,
  clause: Kind,
  pattern: Tuple,
  found: (tuple: Tuple, solution: Solution, clause: Kind) => void,
): void {
  const seed = isOpenOn(clause, bounds.situation.day) && unify(clause.args, pattern, clause.variables.length);
  if (!seed) return;
  const met = (bindings: Bindings, trail: Trail, body: Body): void => {
    const tuple = tupleOf(clause.args, bindings);
    if (blockersOf(bounds, clause, otherBound(source.bound), tuple).length === 0)
      found(tuple, { body, bindings, trail }, clause);
  };
  for (const body of clause.bodies) join(source, body, seed, met);
}

const NONE: readonly never[] = [];

/** A tuple with the placeholder stands for many, and nothing is known to block or defeat them all. */
export function blockersOf(bounds: Bounds, clause: Clause, bound: Bound, tuple: Tuple): readonly Clause[] {
  const blockers = bounds.situation.law.blockersOf(clause);
  if (blockers.length === 0 || !isGround(tuple)) return NONE;
  return blockers.filter((blocker) => conclusions(bounds, blocker, bound, tuple).length > 0);
}

/**
 * The opposite rules that apply and outrank a default, being strict or overriding it. A rule that gives a
 * single-valued predicate another value is opposite too.
 */
export function defeatersOf(bounds: Bounds, rule: Rule, bound: Bound, tuple: Tuple): readonly Rule[] {
  if (rule.strength === 'strict' || !isGround(tuple)) return NONE;
  const { law } = bounds.situation;
  const relation = law.relationOf(rule);
  const outranks = (rival: Rule): boolean =>
    rival.strength === 'strict' || rival.overrides.includes(rule.name);
  const opposed = law
    .opposite(relation)
    .rules.filter((rival) => outranks(rival) && conclusions(bounds, rival, bound, tuple).length > 0);
  const { one } = relation.predicate;
  if (one === null || relation.negated) return opposed;
  // The rules for a stipulated value are not asked, so they defeat nothing.
  const stipulated = statementsOf(bounds.situation, relation.predicate);
  const givesAnother = (rival: Rule): boolean =>
    conclusions(bounds, rival, bound, tuple.with(one, null)).some(
      (other) =>
        other[one] !== tuple[one] && !(stipulated && isStated(relation.predicate, stipulated, other)),
    );
  return [...opposed, ...relation.rules.filter((rival) => outranks(rival) && givesAnother(rival))];
}

function conclusions(bounds: Bounds, clause: Clause, bound: Bound, pattern: Tuple): Tuple[] {
  const tuples: Tuple[] = [];
  applications(bounds, bounds.source(bound), clause, pattern, (tuple) => tuples.push(tuple));
  return tuples;
}

/** `not p` is established where `p` is impossible, and possible where `p` is not established. */
function failsCompletely(bounds: Bounds, negation: Relation, bound: Bound, pattern: Tuple): boolean {
  if (!isGround(pattern)) return bound === 'may';
  return bounds.answers(bounds.situation.law.opposite(negation), otherBound(bound), pattern).length === 0;
}

/** With no rule in force, nothing about a `complete` predicate is ruled out. */
export function isUnmodelled({ law, day }: Situation, relation: Relation): boolean {
  const { predicate } = relation;
  return (
    predicate.complete &&
    predicate.norm === null &&
    !(relation.negated ? law.opposite(relation) : relation).rules.some((rule) => isOpenOn(rule, day))
  );
}

/** One value of a single-valued derived predicate refutes every other. */
export function refuteOtherValues(
  bounds: Bounds,
  negation: Relation,
  bound: Bound,
  pattern: Tuple,
): Answer[] {
  const { one } = negation.predicate;
  if (one === null || (bound === 'must' && !isGround(pattern))) return [];
  const asked = pattern[one] ?? null;
  return bounds
    .answers(bounds.situation.law.opposite(negation), bound, pattern.with(one, null))
    .filter(({ tuple }) => asked === null || tuple[one] !== asked)
    .map((other) => ({ relation: negation, tuple: other.tuple.with(one, asked), by: 'other_value', other }));
}
