import type { Aggregate } from '../program/clause.js';
import type { Relation } from '../program/law.js';
import { cellsAt, totalOf } from './aggregate.js';
import type { Answer, Bound, Total } from './answer.js';
import type { Budget } from './budget.js';
import { type Bounds, derive, refuteOtherValues } from './clauses.js';
import { type Situation, statementsOf } from './facts.js';
import { inputAnswers, isStated, type Presume } from './inputs.js';
import type { Source } from './join.js';
import { NO_RELIANCE, type Reliance, relyingOnBoth } from './reliance.js';
import { type Agenda, finish, Table } from './table.js';
import { TupleMap } from './tuple-map.js';
import { type Bindings, isGround, type Tuple } from './tuples.js';

/** Computes `must` and `may` from the goal, as far as it is asked, and remembers each answer. */
export class Evaluation implements Bounds {
  readonly situation: Situation;
  /** The literals that the goals asked so far depend on, of those whose opposite could hold too. */
  readonly consulted: (readonly Answer[])[] = [];
  readonly #budget: Budget;
  readonly #presume: Presume;
  readonly #tables: Record<Bound, Map<Relation, TupleMap<Table>>> = { must: new Map(), may: new Map() };
  readonly #sources: Record<Bound, Source>;
  #totals: Map<Aggregate, TupleMap<Total>> | undefined;
  #shared: Map<unknown, unknown> | undefined;
  readonly #lender: Evaluation | undefined;
  /** Of the table that is being filled, so far. */
  #reliance: Reliance | undefined;

  /**
   * `lender` evaluates the same situation with every presumption. Its answers are borrowed wherever `presume` allows
   * all that they relied on, so withdrawing a presumption works out again only what that can change.
   */
  constructor(situation: Situation, budget: Budget, presume: Presume, lender?: Evaluation) {
    this.situation = situation;
    this.#budget = budget;
    this.#lender = lender;
    this.#presume = lender
      ? presume
      : (predicate, pattern) => {
          this.#reliance = relyingOnBoth(this.#reliance, [{ predicate, pattern }]);
          return presume(predicate, pattern);
        };
    this.#sources = { must: this.#sourceOf('must'), may: this.#sourceOf('may') };
  }

  source(bound: Bound): Source {
    return this.#sources[bound];
  }

  /** Every answer that fits a pattern. In `may`, an answer with the placeholder can stand for several. */
  answers(relation: Relation, bound: Bound, pattern: Tuple): readonly Answer[] {
    const { predicate } = relation;
    if (predicate.kind !== 'derived') {
      const stated = statementsOf(this.situation, predicate);
      if (stated?.fails.all.length) this.consulted.push(stated.fails.matching(pattern));
      return inputAnswers(relation, bound, pattern, stated, this.#presume);
    }
    const table =
      this.#tables[bound].get(relation)?.get(pattern) ??
      this.#borrowed(relation, bound, pattern) ??
      this.#finished(relation, bound, pattern);
    this.#reliance = relyingOnBoth(this.#reliance, table.reliance);
    return table.answers;
  }

  holds(relation: Relation, bound: Bound, tuple: Tuple): boolean {
    return this.answers(relation, bound, tuple).length > 0;
  }

  /** This evaluation's one instance of a class that remembers what it has read from it. */
  shared<Reader>(kind: new (evaluation: Evaluation) => Reader): Reader {
    this.#shared ??= new Map();
    if (!this.#shared.has(kind)) this.#shared.set(kind, new kind(this));
    return this.#shared.get(kind) as Reader;
  }

  #borrowed(relation: Relation, bound: Bound, pattern: Tuple): Table | undefined {
    const table = this.#lender && this.#lender.#tables[bound].get(relation)?.get(pattern);
    if (!table?.reliance) return undefined;
    for (const relied of table.reliance)
      if (!this.#presume(relied.predicate, relied.pattern)) return undefined;
    return table;
  }

  #finished(relation: Relation, bound: Bound, pattern: Tuple): Table {
    const table = this.#newTable(relation, bound, pattern);
    const outer = this.#reliance;
    this.#reliance = this.#lender || relation.cycle !== null ? undefined : NO_RELIANCE;
    if (relation.cycle === null) this.#fill(table, this.#sources[bound], relation, pattern);
    else {
      const agenda: Agenda = [];
      this.#fill(table, this.#sourceOf(bound, relation.cycle, agenda), relation, pattern);
      finish(agenda);
    }
    table.reliance = this.#reliance;
    this.#reliance = outer;
    return table;
  }

  /** Within a recursion, a literal of the same cycle is subscribed to. Any other is finished first. */
  #sourceOf(bound: Bound, cycle?: number, agenda?: Agenda): Source {
    const source: Source = {
      situation: this.situation,
      bound,
      spend: this.#budget.spend,
      total: (aggregate, bindings) => this.#total(aggregate, bindings),
      each: (literal, pattern, take) => {
        const relation = this.situation.law.relationOf(literal);
        if (!agenda || relation.cycle !== cycle) {
          for (const answer of this.answers(relation, bound, pattern)) take(answer);
          return;
        }
        const tables = this.#tables[bound].get(relation);
        const known = tables?.get(pattern);
        // Established positive literals can be listed, so a question about all of them answers any narrower one.
        const whole = !known && bound === 'must' && !relation.negated && tables?.get(pattern.map(() => null));
        if (whole) return whole.part(pattern).subscribe(agenda, take);
        const table = known ?? this.#newTable(relation, bound, pattern);
        if (!known) agenda.push(() => this.#fill(table, source, relation, pattern));
        table.subscribe(agenda, take);
      },
    };
    return source;
  }

  #newTable(relation: Relation, bound: Bound, pattern: Tuple): Table {
    const table = new Table(isGround(pattern));
    let tables = this.#tables[bound].get(relation);
    if (!tables) this.#tables[bound].set(relation, (tables = new TupleMap()));
    tables.add(pattern, table);
    if (canConflict(this.situation, relation)) this.consulted.push(table.answers);
    return table;
  }

  /** A stipulated literal is settled as an input is, and its rules are not asked. */
  #fill(table: Table, source: Source, relation: Relation, pattern: Tuple): void {
    const { predicate, negated } = relation;
    const stipulated = statementsOf(this.situation, predicate);
    if (stipulated) {
      for (const answer of inputAnswers(relation, 'must', pattern, stipulated, this.#presume))
        table.add(answer);
      if (isGround(pattern) && isStated(predicate, stipulated, pattern)) return;
    }
    derive(this, source, relation, pattern, (answer) => {
      if (!stipulated || !isStated(predicate, stipulated, answer.tuple)) table.add(answer);
    });
    if (negated)
      for (const answer of refuteOtherValues(this, relation, source.bound, pattern)) table.add(answer);
  }

  #total(aggregate: Aggregate, bindings: Bindings): Total {
    this.#reliance = undefined;
    const totals =
      (this.#totals ??= new Map<Aggregate, TupleMap<Total>>()).get(aggregate) ?? new TupleMap<Total>();
    this.#totals.set(aggregate, totals);
    const outer = cellsAt(aggregate.outer, bindings);
    const total = totals.get(outer) ?? totalOf(aggregate, bindings, this.#sources.must, this.#sources.may);
    totals.add(outer, total);
    return total;
  }
}

/** Completion alone never contradicts a rule. */
function canConflict({ law, statements }: Situation, relation: Relation): boolean {
  const { predicate } = relation;
  const negation = relation.negated ? relation : law.opposite(relation);
  return predicate.one !== null || negation.rules.length > 0 || statements.has(predicate);
}
