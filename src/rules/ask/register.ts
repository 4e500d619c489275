import type { Evaluation } from '../evaluate/evaluation.js';
import type { Tuple } from '../evaluate/tuples.js';
import type { LiteralView } from '../explain/literal.js';
import { OpenQuestions } from '../explain/missing-inputs.js';
import type { MissingInput } from '../explain/questions.js';
import { whyNot } from '../explain/why-not.js';
import type { Standing } from '../program/case.js';
import type { Norm } from '../program/norm.js';
import { isExtracted } from '../program/review.js';
import { assumptionsOf } from './finding.js';
import {
  distinctLiterals,
  type Exemption,
  exemptionsOf,
  type NormInquiries,
  type NormInquiry,
} from './norms.js';

/** Whether one norm binds the organisation, or does so for one of its subjects. */
export interface Entry extends NormInquiry {
  readonly subject: string | undefined;
  readonly standing: Standing;
  readonly exemptions: Exemption[];
  readonly missingInputs: MissingInput[];
  /** Out of scope: the conditions that fail. */
  readonly unmet: () => { premise: string; predicate?: string }[];
  readonly assumptions: () => LiteralView[];
}

/** Decides a norm for the organisation that a situation describes: once, or once for each subject. */
export function entriesOf(inquiries: NormInquiries, norm: Norm, subjects: readonly string[]): Entry[] {
  return (norm.hasSubject && !isExtracted(norm) ? subjects : [undefined]).map((subject) =>
    entryOf(inquiries.about(norm, subject ?? null), subject),
  );
}

function entryOf(asked: NormInquiry, subject: string | undefined): Entry {
  const { norm, inquiry, start, isUnmodelled } = asked;
  const { evaluation } = inquiry;
  const { law } = inquiry.situation;
  const tuple = norm.hasSubject ? [subject ?? null] : [];
  const judged = standingOf(evaluation, norm, tuple);
  const isDateless = start.state === 'never' && judged !== 'out_of_scope';
  const isOpen = isUnmodelled ? judged !== 'out_of_scope' : start.state === 'open' && judged === 'binds';
  const standing = isOpen ? 'undetermined' : isDateless ? 'out_of_scope' : judged;
  let assumptions: LiteralView[] | undefined;
  return {
    ...asked,
    subject,
    standing,
    exemptions: standing === 'exempted' ? exemptionsOf(evaluation, norm, 'exempt', tuple) : [],
    missingInputs:
      standing === 'undetermined' && !isUnmodelled
        ? distinctLiterals([
            ...new OpenQuestions(evaluation).about(law.relation(norm.name), tuple).missingInputs,
            ...(start.state === 'open' ? asked.startInputs : []),
          ])
        : [],
    unmet: () =>
      isDateless
        ? [{ premise: 'a date of application' }]
        : whyNot(evaluation, law.relation(`${norm.name}.reaches`), tuple).flatMap(({ premises }) =>
            premises.filter(({ status }) => status === 'not_satisfied'),
          ),
    // Finding them costs evaluations, and most norms of most registers are never shown.
    assumptions: () =>
      (assumptions ??= distinctLiterals([
        ...assumptionsOf(inquiry.groundsOf((trial) => standingOf(trial, norm, tuple))),
        ...(judged === 'out_of_scope' ? [] : asked.startAssumptions),
      ])),
  };
}

function standingOf(evaluation: Evaluation, { name }: Norm, tuple: Tuple): Standing {
  const { law } = evaluation.situation;
  if (!evaluation.holds(law.relation(`${name}.reaches`), 'may', tuple)) return 'out_of_scope';
  if (evaluation.holds(law.relation(`${name}.exempt`), 'must', tuple)) return 'exempted';
  return evaluation.holds(law.relation(name), 'must', tuple) ? 'binds' : 'undetermined';
}
