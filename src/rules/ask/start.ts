import type { IsoDate } from '../../law/dates.js';
import { Budget } from '../evaluate/budget.js';
import { Evaluation } from '../evaluate/evaluation.js';
import type { Cell, Tuple } from '../evaluate/tuples.js';
import type { Law, Relation } from '../program/law.js';
import type { Norm } from '../program/norm.js';
import { isOpenOn } from '../program/program.js';

/** When a norm begins to apply. */
export interface Start {
  /** The established day if it has come, else the earliest possible one. `null` if the pack does not say. */
  readonly on: IsoDate | null;
  /** Where facts choose the day and are missing: every day that is still possible, earliest first. */
  readonly possible: readonly IsoDate[];
  /** `open`: a day that may be the one has come. `never`: the rules leave it no day. */
  readonly state: 'started' | 'upcoming' | 'open' | 'never';
  /** The questions on which the day waits. */
  readonly undecided: readonly (readonly [Relation, Tuple])[];
}

/** As the law stands on `day`, whomever the norm binds. */
export function startOf(law: Law, norm: Norm, day: IsoDate): Start {
  if (norm.datedBy !== undefined) {
    const situation = { law, day: readingDay(law, norm.datedBy, day), statements: new Map() };
    return pickedStart(new Evaluation(situation, new Budget(), () => false), norm, norm.datedBy, null, day);
  }
  const dated =
    norm.application.findLast(({ since }) => since === null || since <= day) ?? norm.application[0];
  const on = dated ? notBefore(norm.from, dated.on) : norm.from;
  return { on, possible: [], state: on !== null && on > day ? 'upcoming' : 'started', undecided: [] };
}

/** The day asked about, or, before the rules that date a norm exist, their first. */
export function readingDay(law: Law, datedBy: string, day: IsoDate): IsoDate {
  const { rules } = law.relation(datedBy);
  if (rules.some((rule) => isOpenOn(rule, day))) return day;
  return rules.flatMap(({ from }) => (from !== null && from > day ? from : [])).sort()[0] ?? day;
}

/** The start of a norm that has `applies from`. Of several days, the earliest counts. */
export function pickedStart(
  evaluation: Evaluation,
  norm: Norm,
  datedBy: string,
  subject: Cell,
  day: IsoDate,
): Start {
  const relation = evaluation.situation.law.relation(datedBy);
  const prefix = relation.predicate.parameters.length > 1 ? [subject] : [];
  const daysIn = (bound: 'must' | 'may'): (IsoDate | null)[] =>
    evaluation.answers(relation, bound, [...prefix, null]).map(({ tuple }) => tuple.at(-1) as IsoDate | null);
  // What is established of some subject says nothing of an unknown one.
  const [established] = prefix.includes(null)
    ? []
    : daysIn('must')
        .filter((each) => each !== null)
        .sort();
  if (established !== undefined && notBefore(norm.from, established) <= day)
    return { on: notBefore(norm.from, established), possible: [], state: 'started', undecided: [] };

  const open = daysIn('may').filter(
    (each) => each === null || established === undefined || each < established,
  );
  const known = [...open, established ?? null].filter((each) => each !== null);
  const days = [...new Set(known.map((each) => notBefore(norm.from, each)))].sort();
  const [on = null] = days;
  const undecided = open.map((each) => [relation, [...prefix, each]] as const);
  const possible = days.length > 1 ? days : [];
  if (on === null && open.length === 0 && relation.predicate.complete)
    return { on, possible, state: 'never', undecided };
  return {
    on,
    possible,
    state: on === null || on <= day || open.includes(null) ? 'open' : 'upcoming',
    undecided,
  };
}

function notBefore(first: IsoDate | null, day: IsoDate): IsoDate {
  return first !== null && first > day ? first : day;
}
