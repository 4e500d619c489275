import type { Solution } from '../evaluate/answer.js';
import { blockersOf, defeatersOf, isUnmodelled } from '../evaluate/clauses.js';
import type { Evaluation } from '../evaluate/evaluation.js';
import { statementsOf } from '../evaluate/facts.js';
import { isStated } from '../evaluate/inputs.js';
import { solutionsOf } from '../evaluate/join.js';
import { TupleMap } from '../evaluate/tuple-map.js';
import { isGround, type Tuple, tupleOf } from '../evaluate/tuples.js';
import type { Clause, Literal, Rule } from '../program/clause.js';
import type { Relation } from '../program/law.js';
import type { Variable } from '../program/program.js';
import { openWays, specificSource, undefeatedWays, type Way } from './open-ways.js';
import { conditionOn, type Question, questionAbout } from './questions.js';

/** What an undecided literal or an exception waits on directly. It is worked out when it is first followed. */
export interface Lead {
  readonly follow: () => readonly Wait[];
}

/** `unmodelled` and `unconfirmed` name a derived predicate that no fact can settle. */
export type Wait = Question | Lead | { readonly unmodelled: string } | { readonly unconfirmed: string };

interface RuleWay {
  readonly rule: Rule;
  readonly way: Way;
}

/**
 * One step down each way that is still open. Each method adds what it finds to `waits`. The norms of a register wait
 * on the same few conditions, so all that is asked of one evaluation shares its leads.
 */
export class Leads {
  readonly #evaluation: Evaluation;
  readonly #leads = new Map<Relation | Clause, TupleMap<Lead>>();

  constructor(evaluation: Evaluation) {
    this.#evaluation = evaluation;
  }

  about(relation: Relation, pattern: Tuple, waits: Wait[]): void {
    if (!this.#isUndecided(relation, pattern)) return;
    if (relation.predicate.kind === 'input') waits.push(questionAbout(relation.predicate, pattern));
    else if (relation.predicate.kind === 'derived')
      waits.push(this.#lead(relation, pattern, (next) => this.#derived(relation, pattern, next)));
  }

  behind(variables: readonly Variable[], { body, bindings }: Solution, waits: Wait[]): void {
    const evaluation = this.#evaluation;
    const unknown = new Set<number>();
    for (const premise of body) {
      if (premise.kind === 'aggregate' && evaluation.source('may').total(premise, bindings).value === null) {
        for (const member of solutionsOf(specificSource(evaluation), premise.range, bindings))
          this.behind(variables, member, waits);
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
      if (relation.predicate.kind !== 'input') this.about(relation, tuple, waits);
      else if (!isPremature && this.#isUndecided(relation, tuple)) {
        const condition = conditionOn(evaluation.situation, premise, { variables, body, bindings });
        waits.push(questionAbout(relation.predicate, tuple, condition));
      }
    }
  }

  #derived(relation: Relation, pattern: Tuple, waits: Wait[]): void {
    const evaluation = this.#evaluation;
    const { situation } = evaluation;
    const { predicate, negated } = relation;
    if (predicate.unconfirmed) return void waits.push({ unconfirmed: predicate.name });
    if (isUnmodelled(situation, relation)) waits.push({ unmodelled: predicate.name });
    if (negated && predicate.complete) this.about(situation.law.opposite(relation), pattern, waits);
    if (negated && predicate.one !== null)
      this.about(situation.law.opposite(relation), pattern.with(predicate.one, null), waits);

    const stipulated = statementsOf(situation, predicate);
    const ways: RuleWay[] = [];
    for (const rule of relation.rules)
      for (const way of undefeatedWays(evaluation, rule, pattern)) ways.push({ rule, way });
    const open = ways.filter(
      ({ way: { tuple } }) =>
        this.#isUndecided(relation, tuple) && !(stipulated && isStated(predicate, stipulated, tuple)),
    );
    for (const { rule, way } of open.length > 1 && isGround(pattern) ? this.#shortest(open) : open) {
      this.#clause(rule, way, waits);
      for (const rival of defeatersOf(evaluation, rule, 'may', way.tuple)) {
        const contested =
          predicate.one !== null && rival.negated === negated
            ? way.tuple.with(predicate.one, null)
            : way.tuple;
        waits.push(this.#exception(rival, contested));
      }
    }
  }

  /** If a strict rule needs only `a`, a way that needs `a` and `b` gives no reason to ask for `b`. */
  #shortest(ways: readonly RuleWay[]): RuleWay[] {
    const needing = ways.map(({ rule, way }) => ({ rule, way, needs: this.#waitsOn(way) }));
    const enough = needing
      .filter(({ rule, way }) => rule.strength === 'strict' && waitsOnWholeLiterals(way))
      .slice(0, 50);
    return needing.filter(
      ({ needs }) =>
        !enough.some(
          (less) => less.needs.length < needs.length && less.needs.every((key) => needs.includes(key)),
        ),
    );
  }

  #clause(clause: Clause, way: Way, waits: Wait[]): void {
    this.behind(clause.variables, way, waits);
    for (const blocker of blockersOf(this.#evaluation, clause, 'may', way.tuple))
      waits.push(this.#exception(blocker, way.tuple));
  }

  #exception(clause: Clause, tuple: Tuple): Lead {
    return this.#lead(clause, tuple, (waits) => {
      for (const way of openWays(this.#evaluation, clause, tuple)) this.#clause(clause, way, waits);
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

  #lead(of: Relation | Clause, tuple: Tuple, find: (waits: Wait[]) => void): Lead {
    let leads = this.#leads.get(of);
    if (!leads) this.#leads.set(of, (leads = new TupleMap()));
    let lead = leads.get(tuple);
    if (lead) return lead;
    let found: Wait[] | undefined;
    const follow = (): Wait[] => {
      if (found) return found;
      const waits: Wait[] = [];
      find(waits);
      return (found = waits);
    };
    leads.set(tuple, (lead = { follow }));
    return lead;
  }
}

function isValueOf({ args }: Literal, { predicate: { one } }: Relation, slot: number): boolean {
  return args.every((term, at) => !('slot' in term) || term.slot !== slot || at === one);
}

function waitsOnWholeLiterals({ bindings, body }: Solution): boolean {
  return !bindings.includes(null) && body.every((premise) => premise.kind !== 'aggregate');
}
