import type { Solution } from '../evaluate/answer.js';
import type { Evaluation } from '../evaluate/evaluation.js';
import type { Tuple } from '../evaluate/tuples.js';
import type { Relation } from '../program/law.js';
import type { Variable } from '../program/program.js';
import { type Lead, Leads, type Wait } from './leads.js';
import { type MissingInput, Questions } from './questions.js';

/** Walks from an undecided literal down every way that is still open, to the inputs on which those ways wait. */
export class OpenQuestions {
  /** The derived predicates on the way that have no rule in force, which no fact can make up for. */
  readonly unmodelled = new Set<string>();
  /** Those that belong to an extracted norm, which no fact settles either. */
  readonly unconfirmed = new Set<string>();
  readonly #leads: Leads;
  readonly #questions = new Questions();
  readonly #seen = new Set<Lead>();
  readonly #queue: Lead[] = [];

  constructor(evaluation: Evaluation) {
    this.#leads = evaluation.shared(Leads);
  }

  get missingInputs(): MissingInput[] {
    // From a queue, so that a long recursion does not deepen the stack.
    while (this.#queue.length > 0) for (const lead of this.#queue.splice(0)) this.#note(lead.follow());
    return this.#questions.list();
  }

  /** The missing inputs as an outcome to compare: a presumption that keeps one off the list is an assumption. */
  get awaited(): string {
    return JSON.stringify(
      this.missingInputs.map(({ predicate, args }) => JSON.stringify([predicate, args])).sort(),
    );
  }

  about(relation: Relation, pattern: Tuple): this {
    const waits: Wait[] = [];
    this.#leads.about(relation, pattern, waits);
    return this.#note(waits);
  }

  behind(variables: readonly Variable[], solution: Solution): this {
    const waits: Wait[] = [];
    this.#leads.behind(variables, solution, waits);
    return this.#note(waits);
  }

  #note(waits: readonly Wait[]): this {
    for (const wait of waits) {
      if ('predicate' in wait) this.#questions.add(wait);
      else if ('unmodelled' in wait) this.unmodelled.add(wait.unmodelled);
      else if ('unconfirmed' in wait) this.unconfirmed.add(wait.unconfirmed);
      else if (this.#seen.size < this.#seen.add(wait).size) this.#queue.push(wait);
    }
    return this;
  }
}
