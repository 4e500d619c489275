import type { Evaluation } from '../evaluate/evaluation.js';
import type { Inquiry } from '../evaluate/inquiry.js';
import { TupleMap } from '../evaluate/tuple-map.js';
import type { Tuple } from '../evaluate/tuples.js';
import { distinctLiterals, type LiteralView } from '../explain/literal.js';
import { OpenQuestions } from '../explain/missing-inputs.js';
import type { MissingInput } from '../explain/questions.js';
import { type RuleReport, whyNot } from '../explain/why-not.js';
import type { Standing } from '../program/case.js';
import type { Relation } from '../program/law.js';
import type { Norm } from '../program/norm.js';
import { type Conditions, conditionsOf, firstAlike } from './alike.js';
import { assumptionsOf } from './finding.js';

/** What a norm's conditions come to, its date aside. Each part is worked out when it is first asked for. */
class Judgement {
  readonly standing: Standing;
  readonly #inquiry: Inquiry;
  readonly #conditions: Conditions;
  readonly #tuple: Tuple;
  readonly #merged = new Map<LiteralView[], LiteralView[]>();
  #missingInputs: MissingInput[] | undefined;
  #unmet: RuleReport['premises'] | undefined;
  #assumptions: LiteralView[] | undefined;

  constructor(inquiry: Inquiry, conditions: Conditions, tuple: Tuple) {
    this.#inquiry = inquiry;
    this.#conditions = conditions;
    this.#tuple = tuple;
    this.standing = this.#standingIn(inquiry.evaluation);
  }

  get missingInputs(): MissingInput[] {
    return (this.#missingInputs ??= distinctLiterals(
      new OpenQuestions(this.#inquiry.evaluation).about(this.#conditions.binds, this.#tuple).missingInputs,
    ));
  }

  get unmet(): RuleReport['premises'] {
    return (this.#unmet ??= whyNot(this.#inquiry.evaluation, this.#conditions.reaches, this.#tuple).flatMap(
      ({ premises }) => premises.filter(({ status }) => status === 'not_satisfied'),
    ));
  }

  get assumptions(): LiteralView[] {
    return (this.#assumptions ??= distinctLiterals(
      assumptionsOf(this.#inquiry.groundsOf((trial) => this.#standingIn(trial))),
    ));
  }

  /** One of its own lists with the like list of a date of application, which norms share too. */
  together<View extends LiteralView>(own: View[], ofStart: View[]): View[] {
    if (ofStart.length === 0) return own;
    if (!this.#merged.has(ofStart)) this.#merged.set(ofStart, distinctLiterals([...own, ...ofStart]));
    return this.#merged.get(ofStart) as View[];
  }

  #standingIn(evaluation: Evaluation): Standing {
    const { binds, reaches, exempt } = this.#conditions;
    if (!evaluation.holds(reaches, 'may', this.#tuple)) return 'out_of_scope';
    if (evaluation.holds(exempt, 'must', this.#tuple)) return 'exempted';
    return evaluation.holds(binds, 'must', this.#tuple) ? 'binds' : 'undetermined';
  }
}

/** The judgements of one inquiry. Norms that are alike get one and the same. */
export class Judgements {
  /** A case that stipulates something of one norm sets it apart from those that are like it. */
  readonly #canShare: boolean;
  readonly #known = new Map<Relation, TupleMap<Judgement>>();

  constructor({ situation }: Evaluation) {
    this.#canShare = [...situation.statements.keys()].every((predicate) => predicate.norm === null);
  }

  of(inquiry: Inquiry, norm: Norm, tuple: Tuple): Judgement {
    const { law } = inquiry.situation;
    const conditions = this.#canShare ? firstAlike(law, norm) : conditionsOf(law, norm);
    let bySubject = this.#known.get(conditions.binds);
    if (!bySubject) this.#known.set(conditions.binds, (bySubject = new TupleMap()));
    let judgement = bySubject.get(tuple);
    if (!judgement) bySubject.set(tuple, (judgement = new Judgement(inquiry, conditions, tuple)));
    return judgement;
  }
}
