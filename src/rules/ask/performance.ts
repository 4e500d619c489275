import { type ErrorCode, LexpinError } from '../../law/errors.js';
import { countDeadline } from '../deadlines/deadline.js';
import type { Calendar, Policy } from '../deadlines/periods.js';
import type { Evaluation } from '../evaluate/evaluation.js';
import { valueOf } from '../evaluate/expression.js';
import { isGround, type Tuple, tupleOf } from '../evaluate/tuples.js';
import type { NormStatus } from '../program/case.js';
import type { Norm } from '../program/norm.js';
import { isExtracted } from '../program/review.js';
import { periodOf } from '../values/time.js';
import { truthOf } from './truth.js';

/** How a caller wants deadlines counted, where it differs from what a norm names. */
export interface Counting {
  readonly policy?: Policy;
  readonly calendar?: Calendar;
  readonly timezone?: string;
}

/** These leave one deadline uncounted, and say nothing against the other positions. */
const UNCOUNTED: readonly ErrorCode[] = ['missing_calendar', 'outside_calendar', 'invalid_period'];

export function dueOf(
  evaluation: Evaluation,
  norm: Norm,
  tuple: Tuple,
  counting: Counting,
): { due: string | null; dueUnknown?: string; dueWarnings?: string[] } {
  const { situation } = evaluation;
  const { law } = situation;
  const { deadline } = norm;
  if (!deadline) return { due: null };
  if (isExtracted(norm)) return { due: null, dueUnknown: 'The term is that of an unconfirmed candidate.' };
  const period = valueOf(deadline.period, [], situation);
  const starts = law.findPredicate(`${norm.name}.starts`);
  const answers =
    starts && isGround(tuple) ? evaluation.answers(law.relation(starts.name), 'must', [...tuple, null]) : [];
  const after = answers.length === 1 ? answers[0]?.tuple.at(-1) : undefined;
  if (typeof after !== 'string' || period === null)
    return {
      due: null,
      dueUnknown: `It falls ${period} after ${deadline.after}, and the facts do not fix that time.`,
    };

  const policy = counting.policy ?? law.program.policies.find(({ name }) => name === deadline.policy);
  if (!policy)
    return { due: null, dueUnknown: 'MISSING_POLICY: the norm names no way of counting; send `policy`.' };
  const calendar =
    counting.calendar ??
    law.program.calendars.find(({ name }) => name === (deadline.calendar ?? policy.calendar));
  try {
    const { due, warnings } = countDeadline({
      after,
      period: periodOf(period),
      policy,
      calendar,
      timezone: counting.timezone,
    });
    return warnings.length > 0 ? { due, dueWarnings: warnings } : { due };
  } catch (error) {
    if (error instanceof LexpinError && UNCOUNTED.includes(error.code))
      return { due: null, dueUnknown: error.message };
    throw error;
  }
}

/** A duty is violated only when non-performance is established and its time, if it has one, is known to be over. */
export function performanceOf(
  evaluation: Evaluation,
  norm: Norm,
  tuple: Tuple,
  due: string | null,
): NormStatus {
  const { performed, modality, deadline, recurrence } = norm;
  if (!performed) return 'active';
  const { law, day } = evaluation.situation;
  const asked = tupleOf(performed.args, tuple);
  const truth = isGround(asked) ? truthOf(evaluation, law.relationOf(performed).predicate, asked) : 'NEITHER';
  if (truth === 'BOTH') return 'undetermined';
  if (truth === 'NEITHER') return 'active';
  const isDone = (truth === 'TRUE_ONLY') !== performed.negated;
  if (modality === 'prohibition') return isDone ? 'violated' : 'active';
  if (modality !== 'duty') return 'active';
  if (isDone) return 'fulfilled';
  // A recurring duty has no single day by which to judge it.
  const isOverdue = deadline ? due !== null && due.slice(0, 10) < day : recurrence === null;
  return isOverdue ? 'violated' : 'active';
}
