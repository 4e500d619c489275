import { type ErrorCode, LexpinError } from '../../law/errors.js';
import { countDeadline, type DeadlineStep } from '../deadlines/deadline.js';
import type { Calendar, Policy } from '../deadlines/periods.js';
import type { Evaluation } from '../evaluate/evaluation.js';
import { valueOf } from '../evaluate/expression.js';
import { isGround, type Tuple } from '../evaluate/tuples.js';
import type { Fact } from '../program/case.js';
import type { Law } from '../program/law.js';
import type { Norm } from '../program/norm.js';
import { shortName } from '../program/program.js';
import { isExtracted } from '../program/review.js';
import { periodOf } from '../values/time.js';

/** How a caller wants deadlines counted, where it differs from what a norm names. */
export interface Counting {
  readonly policy?: Policy;
  readonly calendar?: Calendar;
  readonly timezone?: string;
  /** By full name: events as the caller wrote them, since the place decides on which day an instant falls. */
  readonly events?: ReadonlyMap<string, string>;
}

export interface Due {
  readonly due: string | null;
  /** Why a norm with a deadline has no `due`. */
  readonly dueUnknown?: string;
  readonly dueWarnings?: string[];
  /** The time from which it runs. */
  readonly from?: string;
  /** The norm whose due time stands in for an event that was not given. */
  readonly standIn?: string;
  readonly steps?: DeadlineStep[];
}

/** These leave one deadline uncounted, and say nothing against the other positions. */
const UNCOUNTED: readonly ErrorCode[] = ['missing_calendar', 'outside_calendar', 'invalid_period'];

export function dueOf(evaluation: Evaluation, norm: Norm, tuple: Tuple, counting: Counting): Due {
  const { situation } = evaluation;
  const { law } = situation;
  const { deadline } = norm;
  if (!deadline && !norm.dueBy) return { due: null };
  if (isExtracted(norm)) return { due: null, dueUnknown: 'The term is that of an unconfirmed candidate.' };
  if (!deadline) return { due: norm.dueBy ?? null };
  const given = givenStart(evaluation, norm, tuple, counting);
  if (!deadline.period)
    return { due: null, from: given, dueUnknown: `There is no period to count: ${deadline.words}.` };
  const period = valueOf(deadline.period, [], situation);
  const start = given === undefined ? latestStart(evaluation, norm, tuple, counting) : { from: given };
  if (!start || period === null)
    return {
      due: null,
      dueUnknown: `It falls ${period} after ${deadline.after}, and the facts do not fix that time.`,
    };

  const policy = counting.policy ?? law.program.policies.find(({ name }) => name === deadline.policy);
  if (!policy)
    return {
      ...start,
      due: null,
      dueUnknown: 'MISSING_POLICY: the norm names no way of counting; send `policy`.',
    };
  const calendar =
    counting.calendar ??
    law.program.calendars.find(({ name }) => name === (deadline.calendar ?? policy.calendar));
  try {
    const { due, steps, warnings } = countDeadline({
      after: start.from,
      period: periodOf(period),
      policy,
      calendar,
      timezone: counting.timezone,
    });
    if (start.standIn)
      warnings.unshift(
        `\`${shortName(deadline.event ?? '')}\` was not given, so it is assumed to be ${start.from}, the latest time that ${shortName(start.standIn)} allows. If it is earlier, so is this deadline.`,
      );
    return { ...start, due, steps, ...(warnings.length > 0 && { dueWarnings: warnings }) };
  } catch (error) {
    if (error instanceof LexpinError && UNCOUNTED.includes(error.code))
      return { ...start, due: null, dueUnknown: error.message };
    throw error;
  }
}

/** An event's time is known even while it is open whether the norm arises. */
function givenStart(
  evaluation: Evaluation,
  norm: Norm,
  tuple: Tuple,
  counting: Counting,
): string | undefined {
  const { law } = evaluation.situation;
  const timeOf = (name: string, known: Tuple): string | undefined => {
    const answers =
      law.findPredicate(name) && isGround(known)
        ? evaluation.answers(law.relation(name), 'must', [...known, null])
        : [];
    return answers.length === 1 ? String(answers[0]?.tuple.at(-1)) : undefined;
  };
  const event = norm.deadline?.event;
  const own = timeOf(`${norm.name}.starts`, tuple);
  const common = event === undefined ? undefined : timeOf(event, []);
  if (event === undefined || (own !== undefined && own !== common)) return own;
  return counting.events?.get(event) ?? common;
}

/** The events among some facts, with the offsets that their author wrote. */
export function eventsIn(law: Law, facts: readonly Fact[]): Map<string, string> {
  return new Map(
    facts.flatMap(({ predicate, args, negated }) => {
      const { event, name } = law.predicateNamed(predicate);
      return event && !negated ? [[name, String(args[0])] as const] : [];
    }),
  );
}

/** The earliest due time among the event's `latest` norms that may be owed. */
function latestStart(
  evaluation: Evaluation,
  { deadline, hasSubject }: Norm,
  tuple: Tuple,
  counting: Counting,
): { from: string; standIn?: string } | undefined {
  const { law } = evaluation.situation;
  const latest = deadline?.event ? (law.relation(deadline.event).predicate.event?.latest ?? []) : [];
  return law.program.norms
    .filter(({ name }) => latest.includes(name))
    .flatMap((earlier) => {
      const subject = earlier.hasSubject ? [hasSubject ? (tuple[0] ?? null) : null] : [];
      const holds = (part: string, bound: 'must' | 'may'): boolean =>
        (bound === 'may' || isGround(subject)) &&
        evaluation.holds(law.relation(earlier.name + part), bound, subject);
      const mayBeOwed = holds('', 'may') && holds('.arises', 'may') && !holds('.lifted', 'must');
      const due = mayBeOwed ? dueOf(evaluation, earlier, subject, counting).due : null;
      return due === null ? [] : { from: due, standIn: earlier.name };
    })
    .sort((a, b) => lastMomentOf(a.from) - lastMomentOf(b.from))[0];
}

/** For putting due times in order. A day is in time until its end, taken in UTC. */
export function lastMomentOf(due: string): number {
  return Date.parse(due.includes('T') ? due : `${due}T23:59:59Z`);
}
