import type { LiteralView } from '../explain/literal.js';
import type { MissingInput } from '../explain/questions.js';
import type { Standing } from '../program/case.js';
import type { Norm } from '../program/norm.js';
import { isExtracted } from '../program/review.js';
import { type Exemption, exemptionsOf } from './exemptions.js';
import { Judgements } from './judgement.js';
import type { NormInquiries, NormInquiry } from './norms.js';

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
  const { norm, inquiry, start, startInputs, startAssumptions, isUpcoming, isUnmodelled } = asked;
  const tuple = norm.hasSubject ? [subject ?? null] : [];
  const judgement = inquiry.evaluation.shared(Judgements).of(inquiry, norm, tuple);
  const judged = judgement.standing;
  const isDateless = start.state === 'never' && judged !== 'out_of_scope';
  const isOpen = isUnmodelled ? judged !== 'out_of_scope' : start.state === 'open' && judged === 'binds';
  const standing = isOpen ? 'undetermined' : isDateless ? 'out_of_scope' : judged;
  return {
    norm,
    inquiry,
    start,
    startInputs,
    startAssumptions,
    isUpcoming,
    isUnmodelled,
    subject,
    standing,
    exemptions: standing === 'exempted' ? exemptionsOf(inquiry.evaluation, norm, 'exempt', tuple) : [],
    missingInputs:
      standing === 'undetermined' && !isUnmodelled
        ? judgement.together(judgement.missingInputs, start.state === 'open' ? startInputs() : [])
        : [],
    unmet: () => (isDateless ? [{ premise: 'a date of application' }] : judgement.unmet),
    // Finding them costs evaluations, and most norms of most registers are never shown.
    assumptions: () =>
      judgement.together(judgement.assumptions, judged === 'out_of_scope' ? [] : startAssumptions()),
  };
}
