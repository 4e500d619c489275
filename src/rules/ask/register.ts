import type { IsoDate } from '../../law/dates.js';
import { Budget } from '../evaluate/budget.js';
import type { Evaluation } from '../evaluate/evaluation.js';
import type { Situation } from '../evaluate/facts.js';
import type { Tuple } from '../evaluate/tuples.js';
import { type Conflict, conflictsIn } from '../explain/conflicts.js';
import type { LiteralView } from '../explain/literal.js';
import { OpenQuestions } from '../explain/missing-inputs.js';
import type { MissingInput } from '../explain/questions.js';
import { whyNot } from '../explain/why-not.js';
import type { Norm } from '../program/norm.js';
import { isExtracted } from '../program/review.js';
import { assumptionsOf } from './finding.js';
import { type Exemption, exemptionsOf, type NormInquiry, normInquiries } from './norms.js';

type Standing = 'binds' | 'exempted' | 'undetermined' | 'out_of_scope';

/** Whether one norm binds the organisation, or does so for one of its subjects. */
export interface Entry {
  readonly norm: Norm;
  readonly subject: string | undefined;
  readonly standing: Standing;
  readonly appliesFrom: IsoDate | null;
  readonly isUpcoming: boolean;
  readonly exemptions: Exemption[];
  readonly missingInputs: MissingInput[];
  /** Out of scope: the conditions that fail. */
  readonly unmet: { premise: string; predicate?: string }[];
  readonly assumptions: LiteralView[];
}

/** Decides each norm of a pack for the organisation that a situation describes. */
export function askRegister(
  situation: Situation,
  subjects: readonly string[],
): { entries: Entry[]; conflicts: Conflict[] } {
  const norms = normInquiries(situation, new Budget());
  const entries = norms.flatMap((asked) =>
    asked.norm.hasSubject && !isExtracted(asked.norm)
      ? subjects.map((subject) => entryOf(asked, subject))
      : [entryOf(asked, undefined)],
  );
  const conflicts = [...new Set(norms.map(({ inquiry }) => inquiry))].flatMap(({ evaluation }) =>
    conflictsIn(evaluation),
  );
  return { entries, conflicts };
}

function entryOf(
  { norm, inquiry, appliesFrom, isUpcoming, isUnmodelled }: NormInquiry,
  subject: string | undefined,
): Entry {
  const { evaluation } = inquiry;
  const { law } = inquiry.situation;
  const tuple = norm.hasSubject ? [subject ?? null] : [];
  const judged = standingOf(evaluation, norm, tuple);
  const standing = isUnmodelled && judged !== 'out_of_scope' ? 'undetermined' : judged;
  const reports =
    standing === 'out_of_scope' ? whyNot(evaluation, law.relation(`${norm.name}.reaches`), tuple) : [];
  return {
    norm,
    subject,
    standing,
    appliesFrom,
    isUpcoming,
    exemptions: standing === 'exempted' ? exemptionsOf(evaluation, norm, 'exempt', tuple) : [],
    missingInputs:
      standing === 'undetermined' && !isUnmodelled
        ? new OpenQuestions(evaluation).about(law.relation(norm.name), tuple).missingInputs
        : [],
    unmet: reports.flatMap(({ premises }) => premises.filter(({ status }) => status === 'not_satisfied')),
    assumptions: assumptionsOf(inquiry.groundsOf((trial) => standingOf(trial, norm, tuple))),
  };
}

function standingOf(evaluation: Evaluation, { name }: Norm, tuple: Tuple): Standing {
  const { law } = evaluation.situation;
  if (!evaluation.holds(law.relation(`${name}.reaches`), 'may', tuple)) return 'out_of_scope';
  if (evaluation.holds(law.relation(`${name}.exempt`), 'must', tuple)) return 'exempted';
  return evaluation.holds(law.relation(name), 'must', tuple) ? 'binds' : 'undetermined';
}
