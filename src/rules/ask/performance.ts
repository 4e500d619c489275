import type { Evaluation } from '../evaluate/evaluation.js';
import { isGround, type Tuple, tupleOf } from '../evaluate/tuples.js';
import type { NormStatus } from '../program/case.js';
import type { Norm } from '../program/norm.js';
import { truthOf } from './truth.js';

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
  const isOverdue =
    deadline || (norm.dueBy && !recurrence) ? due !== null && due.slice(0, 10) < day : recurrence === null;
  return isOverdue ? 'violated' : 'active';
}
