import type { Blocker, Body, Clause, Literal, Rule } from '../program/clause.js';
import { parametersReadBy } from '../program/expressions.js';
import type { Law } from '../program/law.js';
import type { Predicate } from '../program/program.js';

/** A literal among a clause's premises. */
export interface Reading extends Literal {
  readonly inAggregate: boolean;
}

export interface Dependencies {
  /** The goals, then all that they rest on, nearest first. */
  readonly predicates: readonly Predicate[];
  readonly clauses: readonly Clause[];
}

export function readingsOf({ bodies }: Clause): Reading[] {
  return bodies.flatMap((body) => readingsIn(body, false));
}

function readingsIn(body: Body, inAggregate: boolean): Reading[] {
  return body.flatMap((premise) => {
    if (premise.kind === 'aggregate') return readingsIn(premise.range, true);
    return premise.kind === 'literal' ? { ...premise, inAggregate } : [];
  });
}

export function parametersOf({ bodies }: Clause): string[] {
  return parametersReadBy(bodies);
}

/** The rules for a predicate, then those against it. */
export function rulesOf(law: Law, { name }: Predicate): Rule[] {
  return [...law.relation(name).rules, ...law.relation(name, true).rules];
}

/** The blockers of a clause, each followed by its own. */
export function blockersUnder(law: Law, clause: Clause): Blocker[] {
  return law.blockersOf(clause).flatMap((blocker) => [blocker, ...blockersUnder(law, blocker)]);
}

/** A predicate's rules of both signs, with their blockers. */
export function clausesOf(law: Law, predicate: Predicate): Clause[] {
  return rulesOf(law, predicate).flatMap((rule) => [rule, ...blockersUnder(law, rule)]);
}

/** All that can bear on some predicates on any day. An opposite rule can defeat or contradict, so it counts. */
export function dependenciesOf(law: Law, goals: readonly Predicate[]): Dependencies {
  const predicates = new Set(goals);
  const clauses: Clause[] = [];
  for (const predicate of predicates) {
    for (const clause of clausesOf(law, predicate)) {
      clauses.push(clause);
      for (const reading of readingsOf(clause)) predicates.add(law.relationOf(reading).predicate);
    }
  }
  return { predicates: [...predicates], clauses };
}

/** The predicate itself or, for a norm's own, all that the norm was lowered to. */
export function withLowered(law: Law, predicate: Predicate): Predicate[] {
  if (predicate.norm !== predicate.name) return [predicate];
  return law.program.predicates.filter(({ norm }) => norm === predicate.name);
}
