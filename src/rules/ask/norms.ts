import type { IsoDate } from '../../law/dates.js';
import { Budget } from '../evaluate/budget.js';
import type { Evaluation } from '../evaluate/evaluation.js';
import type { Situation } from '../evaluate/facts.js';
import { Inquiry } from '../evaluate/inquiry.js';
import type { Cell } from '../evaluate/tuples.js';
import { type Conflict, conflictsIn } from '../explain/conflicts.js';
import type { LiteralView } from '../explain/literal.js';
import { OpenQuestions } from '../explain/missing-inputs.js';
import type { MissingInput } from '../explain/questions.js';
import type { Norm } from '../program/norm.js';
import { assumptionsOf } from './finding.js';
import { pickedStart, readingDay, type Start, startOf } from './start.js';

export interface NormInquiry {
  readonly norm: Norm;
  readonly inquiry: Inquiry;
  readonly start: Start;
  /** What its date of application waits on, and what was presumed for it. Each costs evaluations, so it waits to be asked. */
  readonly startInputs: () => MissingInput[];
  readonly startAssumptions: () => LiteralView[];
  readonly isUpcoming: boolean;
  /** The day is before the wording that the pack knows, so nothing about the norm is settled. */
  readonly isUnmodelled: boolean;
}

type Dating = Pick<NormInquiry, 'start' | 'startInputs' | 'startAssumptions'>;

const none = (): never[] => [];

/** Questions about a pack's norms in one situation. One that has yet to start is judged on its first day. */
export class NormInquiries {
  readonly situation: Situation;
  readonly #budget = new Budget();
  readonly #inquiries = new Map<IsoDate, Inquiry>();
  readonly #datings = new Map<string, Dating>();

  constructor(situation: Situation) {
    this.situation = situation;
  }

  /** The pack's own that have not ended. */
  get norms(): Norm[] {
    const { law, day } = this.situation;
    return law.normsOn(day);
  }

  get conflicts(): Conflict[] {
    return [...this.#inquiries.values()].flatMap(({ evaluation }) => conflictsIn(evaluation));
  }

  about(norm: Norm, subject: Cell): NormInquiry {
    const { day } = this.situation;
    const dating = this.#dating(norm, subject);
    const judgedOn = dating.start.state === 'upcoming' ? (dating.start.on ?? day) : day;
    const isUnmodelled =
      norm.startUnknown === true && (norm.datedBy ? day < (norm.from ?? day) : judgedOn !== day);
    const isUpcoming = judgedOn !== day && !isUnmodelled;
    const { start, startInputs, startAssumptions } = dating;
    return {
      norm,
      inquiry: this.on(judgedOn),
      start,
      startInputs,
      startAssumptions,
      isUpcoming,
      isUnmodelled,
    };
  }

  #dating(norm: Norm, subject: Cell): Dating {
    const { law, day } = this.situation;
    const { datedBy } = norm;
    if (datedBy === undefined)
      return { start: startOf(law, norm, day), startInputs: none, startAssumptions: none };
    const key = `${datedBy} ${norm.from} ${JSON.stringify(subject)}`;
    const known = this.#datings.get(key);
    if (known) return known;
    const inquiry = this.on(readingDay(law, datedBy, day));
    const startIn = (evaluation: Evaluation): Start => pickedStart(evaluation, norm, datedBy, subject, day);
    const start = startIn(inquiry.evaluation);
    const questions = (): OpenQuestions =>
      start.undecided.reduce(
        (open, undecided) => open.about(...undecided),
        new OpenQuestions(inquiry.evaluation),
      );
    const outcomeIn = (trial: Evaluation): string => {
      const { state, on } = startIn(trial);
      return `${state} ${on}`;
    };
    let inputs: MissingInput[] | undefined;
    let assumptions: LiteralView[] | undefined;
    const dating: Dating = {
      start,
      startInputs: () => (inputs ??= questions().missingInputs),
      startAssumptions: () => (assumptions ??= assumptionsOf(inquiry.groundsOf(outcomeIn))),
    };
    this.#datings.set(key, dating);
    return dating;
  }

  on(day: IsoDate): Inquiry {
    const inquiry = this.#inquiries.get(day) ?? new Inquiry({ ...this.situation, day }, this.#budget);
    this.#inquiries.set(day, inquiry);
    return inquiry;
  }
}
