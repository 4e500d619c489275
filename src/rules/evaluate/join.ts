import type { Aggregate, Body, Literal } from '../program/clause.js';
import type { Answer, Bound, Solution, Total, Trail } from './answer.js';
import { outcomeOf, valueOf } from './expression.js';
import type { Situation } from './facts.js';
import { type Bindings, type Cell, type Tuple, tupleOf } from './tuples.js';

/** Where a body's premises are looked up. */
export interface Source {
  readonly situation: Situation;
  readonly bound: Bound;
  /** Hands over each answer: at once, or as it is found if the literal is part of a running recursion. */
  each(literal: Literal, pattern: Tuple, take: (answer: Answer) => void): void;
  total(aggregate: Aggregate, bindings: Bindings): Total;
  spend(): void;
}

/** Finds every way of meeting a body, from left to right. */
export function join(source: Source, body: Body, seed: Bindings, found: Joining['found']): void {
  from({ source, body, found }, 0, seed, null);
}

interface Joining {
  readonly source: Source;
  readonly body: Body;
  readonly found: (bindings: Bindings, trail: Trail, body: Body) => void;
}

function from(joining: Joining, at: number, bindings: Bindings, trail: Trail): void {
  const { source, body } = joining;
  source.spend();
  const premise = body[at];
  if (!premise) return joining.found(bindings, trail, body);
  if (premise.kind === 'literal') {
    return source.each(premise, tupleOf(premise.args, bindings), (answer) =>
      take(joining, at, premise, answer, bindings, trail),
    );
  }
  if (premise.kind === 'comparison') {
    if (outcomeOf(premise, bindings, source.situation) !== false) from(joining, at + 1, bindings, trail);
    return;
  }
  const total = premise.kind === 'aggregate' ? source.total(premise, bindings) : undefined;
  const value =
    premise.kind === 'assignment' ? valueOf(premise.value, bindings, source.situation) : total?.value;
  const next =
    value === null && source.bound === 'must' ? undefined : assigned(bindings, premise.slot, value);
  if (next) from(joining, at + 1, next, total ? { met: total, previous: trail } : trail);
}

function take(
  joining: Joining,
  at: number,
  literal: Literal,
  answer: Answer,
  bindings: Bindings,
  trail: Trail,
): void {
  // Copied only if the answer binds something.
  let next: (Cell | undefined)[] | undefined;
  let narrowed = false;
  for (let position = 0; position < literal.args.length; position += 1) {
    const term = literal.args[position];
    if (!term || !('slot' in term)) continue;
    const had = (next ?? bindings)[term.slot];
    const cell = answer.tuple[position] ?? null;
    if (had === cell) continue;
    if (had !== undefined && had !== null && cell !== null) return;
    narrowed ||= had !== undefined;
    (next ??= bindings.slice())[term.slot] = had ?? cell;
  }
  // What held for the placeholder need not hold for the value that replaced it, so the body starts again.
  if (next && narrowed)
    from(
      joining,
      0,
      next.map((cell) => cell ?? undefined),
      null,
    );
  else from(joining, at + 1, next ?? bindings, { met: answer, previous: trail });
}

/** The bindings with a computed value; `undefined` if there is none, or the goal asked for another. */
export function assigned(bindings: Bindings, slot: number, value: Cell | undefined): Bindings | undefined {
  const had = bindings[slot] ?? null;
  if (value === undefined || (had !== null && value !== null && had !== value)) return undefined;
  const next = bindings.slice();
  next[slot] = had ?? value;
  return next;
}

/** Every solution of a body whose literals are all outside any running recursion. */
export function solutionsOf(source: Source, body: Body, seed: Bindings): Solution[] {
  const solutions: Solution[] = [];
  join(source, body, seed, (bindings, trail) => solutions.push({ body, bindings, trail }));
  return solutions;
}
