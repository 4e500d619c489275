import { Budget } from './budget.js';
import { Evaluation } from './evaluation.js';
import type { Situation } from './facts.js';
import type { Presume } from './inputs.js';
import type { Presumption } from './reliance.js';
import { covers } from './tuples.js';

/** An evaluation that reaches an outcome from the given facts and these presumptions alone. */
export interface Grounds {
  readonly evaluation: Evaluation;
  readonly presumptions: readonly Presumption[];
}

/** Each presumption that is tested costs an evaluation. Past this many they are all listed, needed or not. */
const MOST_TESTED = 32;

/** Questions about one situation, under one budget. */
export class Inquiry {
  readonly situation: Situation;
  /** With every presumption. */
  readonly evaluation: Evaluation;
  readonly #budget: Budget;
  #presumed = false;
  /** By the presumptions that each may use. The norms of a register try the same few sets. */
  readonly #trials = new Map<string, Evaluation>();

  constructor(situation: Situation, budget = new Budget()) {
    this.situation = situation;
    this.#budget = budget;
    this.evaluation = new Evaluation(situation, budget, () => (this.#presumed = true));
  }

  /**
   * The presumptions that an outcome rests on: withdraw any one and it changes. Trying that, and not reading the
   * proof, also finds those that kept a blocker or an opposite rule out.
   */
  groundsOf(outcomeIn: (evaluation: Evaluation) => string): Grounds {
    const outcome = outcomeIn(this.evaluation);
    if (!this.#presumed) return { evaluation: this.evaluation, presumptions: [] };
    const bare = this.#presuming([], '');
    if (outcomeIn(bare) === outcome) return { evaluation: bare, presumptions: [] };

    const used = new Map<string, Presumption>();
    const noting = this.#trial((predicate, pattern) => {
      used.set(`${predicate.name}${JSON.stringify(pattern)}`, { predicate, pattern });
      return true;
    });
    outcomeIn(noting);
    let grounds: Grounds = { evaluation: noting, presumptions: [...used.values()] };
    let keys = [...used.keys()];
    for (const [key, tested] of used.size > MOST_TESTED ? [] : used) {
      const presumptions = grounds.presumptions.filter((kept) => kept !== tested);
      const others = keys.filter((kept) => kept !== key);
      const evaluation = this.#presuming(presumptions, others.join());
      if (outcomeIn(evaluation) !== outcome) continue;
      grounds = { evaluation, presumptions };
      keys = others;
    }
    return grounds;
  }

  #presuming(kept: readonly Presumption[], key: string): Evaluation {
    const trial =
      this.#trials.get(key) ??
      this.#trial((predicate, pattern) =>
        kept.some(
          (presumption) => presumption.predicate === predicate && covers(presumption.pattern, pattern),
        ),
      );
    this.#trials.set(key, trial);
    return trial;
  }

  #trial(presume: Presume): Evaluation {
    return new Evaluation(this.situation, this.#budget, presume, this.evaluation);
  }
}
