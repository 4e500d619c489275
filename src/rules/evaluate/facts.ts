import type { IsoDate } from '../../law/dates.js';
import type { Law } from '../program/law.js';
import type { Predicate } from '../program/program.js';
import type { Answer } from './answer.js';
import { TupleMap } from './tuple-map.js';
import { covers, shapeOf, type Tuple } from './tuples.js';

const NONE: readonly Answer[] = [];
const WORTH_INDEXING = 8;

/** Most keys have one answer, which is kept without a list around it. */
type Index = TupleMap<Answer | Answer[]>;

/** Stated literals of one relation, indexed by whichever arguments they are asked by. */
export class Stated {
  readonly all: readonly Answer[];
  #indexes: Map<number, Index> | undefined;

  constructor(all: readonly Answer[]) {
    this.all = all;
  }

  matching(pattern: Tuple): readonly Answer[] {
    const shape = shapeOf(pattern);
    if (shape === 0 || this.all.length === 0) return this.all;
    if (this.all.length < WORTH_INDEXING) return this.all.filter(({ tuple }) => covers(pattern, tuple));
    const found = (this.#indexes?.get(shape) ?? this.#index(shape, pattern)).get(pattern);
    if (!found) return NONE;
    return Array.isArray(found) ? found : [found];
  }

  #index(shape: number, pattern: Tuple): Index {
    const index: Index = new TupleMap(pattern);
    for (const answer of this.all) {
      const key = answer.tuple;
      if (index.add(key, answer)) continue;
      const others = index.get(key) ?? [];
      if (Array.isArray(others)) others.push(answer);
      else index.set(key, [others, answer]);
    }
    (this.#indexes ??= new Map()).set(shape, index);
    return index;
  }
}

/** What a case, or a table, says of one predicate. */
export interface Statements {
  readonly holds: Stated;
  readonly fails: Stated;
  /** Patterns for which `holds` is the whole truth. */
  readonly closed: readonly Tuple[];
}

/** A case that has been checked against a program. */
export interface Situation {
  readonly law: Law;
  readonly day: IsoDate;
  readonly statements: ReadonlyMap<Predicate, Statements>;
}

const NOTHING_STATED = new Stated(NONE);

const tables = new WeakMap<Predicate, Statements>();

export function statementsOf({ law, statements }: Situation, predicate: Predicate): Statements | undefined {
  if (predicate.kind !== 'table') return statements.get(predicate);
  let table = tables.get(predicate);
  if (!table) {
    const relation = law.relation(predicate.name);
    const holds = new Stated(predicate.rows.map((tuple) => ({ relation, tuple, by: 'table' })));
    tables.set(
      predicate,
      (table = { holds, fails: NOTHING_STATED, closed: [predicate.parameters.map(() => null)] }),
    );
  }
  return table;
}
