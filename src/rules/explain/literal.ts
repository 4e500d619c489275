import type { Situation } from '../evaluate/facts.js';
import type { Bindings, Tuple } from '../evaluate/tuples.js';
import { isOpenOn, type Predicate, type Variable } from '../program/program.js';
import type { Value } from '../values/value.js';
import { argsOf, statementOf, type Wording } from './statements.js';

/** A literal as answers give it: it can be sent back as a fact. */
export interface LiteralView {
  readonly predicate: string;
  readonly args: Value[];
  readonly negated?: true;
  readonly statement: string;
}

export function literalView(predicate: Predicate, tuple: Tuple, negated = false): LiteralView {
  const args = argsOf(predicate, tuple);
  const statement = statementOf(predicate, tuple, negated);
  return negated
    ? { predicate: predicate.name, args, statement, negated }
    : { predicate: predicate.name, args, statement };
}

/** Missing inputs or assumptions, each once. */
export function distinctLiterals<View extends LiteralView>(views: readonly View[]): View[] {
  return [...new Map(views.map((view) => [`${view.predicate} ${view.statement}`, view])).values()];
}

/** Writes a clause's premises with the values that they had in a situation. */
export function wordingIn(situation: Situation, variables: readonly Variable[], bindings: Bindings): Wording {
  const { law, day } = situation;
  const parameterValue = (name: string): Value | undefined =>
    law.parameter(name).values.find((value) => isOpenOn(value, day))?.value;
  return { law, variables, bindings, parameterValue };
}
