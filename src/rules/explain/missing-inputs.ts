import type { Solution } from '../evaluate/answer.js';
import { blockersOf, defeatersOf, isUnmodelled } from '../evaluate/clauses.js';
import type { Evaluation } from '../evaluate/evaluation.js';
import { statementsOf } from '../evaluate/facts.js';
import { isStated } from '../evaluate/inputs.js';
import { solutionsOf } from '../evaluate/join.js';
import { isGround, type Tuple, tupleOf } from '../evaluate/tuples.js';
import type { Clause, Literal } from '../program/clause.js';
import type { Relation } from '../program/law.js';
import type { Variable } from '../program/program.js';
import { openWays, specificSource, undefeatedWays, type Way } from './open-ways.js';
import { conditionOn, type MissingInput, Questions } from './questions.js';

/** Walks from an undecided literal down every way that is still open, to the inputs on which those ways wait. */
export class OpenQuestions {
  /** The derived predicates on the way that have no rule in force, which no fact can make up for. */
  readonly unmodelled = new Set<string>();
  /** Those that belong to an extracted norm, which no fact settles either. */
  readonly unconfirmed = new Set<string>();
  readonly #evaluation: Evaluation;
  readonly #questions = new Questions();
  readonly #seen = new Set<string>();
  readonly #queue: (() => void)[] = [];

  constructor(evaluation: Evaluation) {
    this.#evaluation = evaluation;
  }

  get missingInputs(): MissingInput[] {
    // From a queue, so that a long recursion does not deepen the stack.
    while (this.#queue.length > 0) for (const task of this.#queue.splice(0)) task();
    return this.#questions.list();
  }

  /** The missing inputs as an outcome to compare: a presumption that keeps one off the list is an assumption. */
  get awaited(): string {
    return JSON.stringify(
      this.missingInputs.map(({ predicate, args }) => JSON.stringify([predicate, args])).sort(),
    );
  }

  about(relation: Relation, pattern: Tuple): this {
    if (!this.#isUndecided(relation, pattern)) return this;
    if (relation.predicate.kind === 'input') this.#questions.add(relation.predicate, pattern);
    else if (relation.predicate.kind === 'derived')
      this.#once([relation.id, pattern], () => this.#derived(relation, pattern));
    return this;
  }

  behind(variables: readonly Variable[], { body, bindings }: Solution): this {
    const evaluation = this.#evaluation;
    const unknown = new Set<number>();
    for (const premise of body) {
      if (premise.kind === 'aggregate' && evaluation.source('may').total(premise, bindings).value === null) {
        for (const member of solutionsOf(specificSource(evaluation), premise.range, bindings))
          this.behind(variables, member);
      }
      if (premise.kind !== 'literal') continue;
      const relation = evaluation.situation.law.relationOf(premise);
      const tuple = tupleOf(premise.args, bindings);
      const slots = premise.args.flatMap((term) =>
        'slot' in term && bindings[term.slot] === null ? term.slot : [],
      );
      // The age of a child that is not known to exist is no question yet.
      const isPremature = slots.some((slot) => unknown.has(slot) && !isValueOf(premise, relation, slot));
      for (const slot of slots) unknown.add(slot);
      if (relation.predicate.kind !== 'input') this.about(relation, tuple);
      else if (!isPremature && this.#isUndecided(relation, tuple)) {
        this.#questions.add(
          relation.predicate,
          tuple,
          conditionOn(evaluation.situation, premise, { variables, body, bindings }),
        );
      }
    }
    return this;
  }

  #derived(relation: Relation, pattern: Tuple): void {
    const evaluation = this.#evaluation;
    const { situation } = evaluation;
    const { predicate, negated } = relation;
    if (predicate.unconfirmed) return void this.unconfirmed.add(predicate.name);
    if (isUnmodelled(situation, relation)) this.unmodelled.add(predicate.name);
    if (negated && predicate.complete) this.about(situation.law.opposite(relation), pattern);
    if (negated && predicate.one !== null)
      this.about(situation.law.opposite(relation), pattern.with(predicate.one, null));

    const stipulated = statementsOf(situation, predicate);
    const ways = relation.rules
      .flatMap((rule) => undefeatedWays(evaluation, rule, pattern).map((way) => ({ ...way, rule })))
      .filter(
        ({ tuple }) =>
          this.#isUndecided(relation, tuple) && !(stipulated && isStated(predicate, stipulated, tuple)),
      );
    const waits = ways.map((way) => this.#waitsOn(way));
    // If a strict rule needs only `a`, a way that needs `a` and `b` gives no reason to ask for `b`.
    const enough = ways.flatMap((way, at) =>
      way.rule.strength === 'strict' && isGround(pattern) && waitsOnWholeLiterals(way)
        ? [waits[at] ?? []]
        : [],
    );
    for (const [at, way] of ways.entries()) {
      const own = waits[at] ?? [];
      if (
        enough.slice(0, 50).some((less) => less.length < own.length && less.every((key) => own.includes(key)))
      )
        continue;
      this.#clause(way.rule, way);
      for (const rival of defeatersOf(evaluation, way.rule, 'may', way.tuple)) {
        const contested =
          predicate.one !== null && rival.negated === negated
            ? way.tuple.with(predicate.one, null)
            : way.tuple;
        this.#exception(rival, contested);
      }
    }
  }

  #clause(clause: Clause, way: Way): void {
    this.behind(clause.variables, way);
    for (const blocker of blockersOf(this.#evaluation, clause, 'may', way.tuple))
      this.#exception(blocker, way.tuple);
  }

  #exception(clause: Clause, tuple: Tuple): void {
    this.#once([clause.name, tuple], () => {
      for (const way of openWays(this.#evaluation, clause, tuple)) this.#clause(clause, way);
    });
  }

  #waitsOn({ body, bindings }: Solution): string[] {
    return body.flatMap((premise) => {
      if (premise.kind !== 'literal') return [];
      const [relation, tuple] = [
        this.#evaluation.situation.law.relationOf(premise),
        tupleOf(premise.args, bindings),
      ];
      return this.#isUndecided(relation, tuple) ? JSON.stringify([relation.id, tuple]) : [];
    });
  }

  #isUndecided(relation: Relation, tuple: Tuple): boolean {
    const evaluation = this.#evaluation;
    return (
      evaluation.holds(relation, 'may', tuple) &&
      !(isGround(tuple) && evaluation.holds(relation, 'must', tuple))
    );
  }

  #once(key: readonly unknown[], task: () => void): void {
    if (this.#seen.size < this.#seen.add(JSON.stringify(key)).size) this.#queue.push(task);
  }
}

function isValueOf({ args }: Literal, { predicate: { one } }: Relation, slot: number): boolean {
  return args.every((term, at) => !('slot' in term) || term.slot !== slot || at === one);
}

function waitsOnWholeLiterals({ bindings, body }: Solution): boolean {
  return !bindings.includes(null) && body.every((premise) => premise.kind !== 'aggregate');
}
