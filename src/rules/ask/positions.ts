import type { IsoDate } from '../../law/dates.js';
import type { Evaluation } from '../evaluate/evaluation.js';
import type { Situation } from '../evaluate/facts.js';
import { isGround, type Tuple } from '../evaluate/tuples.js';
import { distinctLiterals } from '../explain/literal.js';
import { OpenQuestions } from '../explain/missing-inputs.js';
import { proofOf, type ProofStep } from '../explain/proof.js';
import type { MissingInput } from '../explain/questions.js';
import { argsOf } from '../explain/statements.js';
import { NORM_STATUSES, type NormStatus } from '../program/case.js';
import type { Cited } from '../program/law.js';
import type { Norm } from '../program/norm.js';
import { shortName } from '../program/program.js';
import { isExtracted, type Review, reviewKindOf, UNCONFIRMED } from '../program/review.js';
import type { Value } from '../values/value.js';
import { type Exemption, exemptionsOf } from './exemptions.js';
import { assumptionsOf, type Finding } from './finding.js';
import { NormInquiries, type NormInquiry } from './norms.js';
import { type Counting, dueOf } from './due.js';
import { occasionsOf, type Part, partsOf } from './occasions.js';
import { performanceOf } from './performance.js';

/** One norm on one occasion. */
export interface Position extends Cited {
  readonly norm: string;
  readonly modality: Norm['modality'];
  readonly holder: Value;
  readonly counterparty: Value | null;
  readonly action: string;
  readonly occasion: Record<string, Value>;
  readonly review: Review['kind'];
  readonly status: NormStatus;
  readonly reason?: typeof UNCONFIRMED;
  readonly due: string | null;
  /** Why a norm with a deadline has no `due`. */
  readonly dueUnknown?: string;
  readonly dueWarnings?: string[];
  readonly appliesFrom?: IsoDate;
  /** For a day before it: the first day for which the pack knows the norm's wording. */
  readonly modelledFrom?: IsoDate | null;
  readonly exemptedBy?: Exemption[];
  readonly missingInputs?: MissingInput[];
}

export interface Positions extends Finding {
  readonly positions: (Position & { readonly proof: () => ProofStep[] })[];
}

/** Every position that the facts give or leave open, the settled ones first. */
export function askPositions(situation: Situation, counting: Counting = {}, only?: string): Positions {
  const inquiries = new NormInquiries(situation);
  const found = inquiries.norms
    .filter(({ name }) => only === undefined || name === only)
    .flatMap((norm) =>
      occasionsOf(inquiries.about(norm, null)).flatMap((tuple) => {
        const asked = inquiries.about(norm, norm.hasSubject ? (tuple[0] ?? null) : null);
        return asked.start.state === 'never' ? [] : positionOf(asked, tuple, counting);
      }),
    );
  return {
    positions: found
      .map(({ position }) => position)
      .sort((a, b) => NORM_STATUSES.indexOf(a.status) - NORM_STATUSES.indexOf(b.status)),
    assumptions: distinctLiterals(found.flatMap(({ assumptions }) => assumptions)),
    conflicts: inquiries.conflicts,
  };
}

function positionOf(
  asked: NormInquiry,
  tuple: Tuple,
  counting: Counting,
): { position: Positions['positions'][number]; assumptions: Finding['assumptions'] } {
  const { norm, inquiry, start, isUpcoming, isUnmodelled } = asked;
  const appliesFrom = start.on;
  const { evaluation } = inquiry;
  const { law } = inquiry.situation;
  const parts = partsOf(evaluation, norm, tuple);
  const { due, dueUnknown, dueWarnings } = dueOf(evaluation, norm, tuple, counting);
  const statusIn = (trial: Evaluation): NormStatus => {
    const holds = ([relation, asked]: Part): boolean =>
      isGround(asked) && trial.holds(relation, 'must', asked);
    if (isUnmodelled || isExtracted(norm)) return 'undetermined';
    if (isUpcoming) return 'not_yet_applicable';
    if (holds(parts.exempt) || holds(parts.lifted)) return 'exempted';
    const mayBeExempt = [parts.exempt, parts.lifted].some(([relation, asked]) =>
      trial.holds(relation, 'may', asked),
    );
    return holds(parts.arises) && !mayBeExempt && start.state !== 'open'
      ? performanceOf(trial, norm, tuple, due)
      : 'undetermined';
  };
  const status = statusIn(evaluation);
  const grounds = inquiry.groundsOf(statusIn);

  const args = argsOf(parts.arises[0].predicate, tuple);
  const party = (slot: number | null): Value | undefined =>
    slot === null || tuple[slot] === null ? undefined : args[slot];
  const { counterparty } = norm;
  const open = Object.values(parts).reduce(
    (questions, [relation, asked]) =>
      status === 'undetermined' ? questions.about(relation, asked) : questions,
    new OpenQuestions(evaluation),
  );
  const position = {
    norm: norm.name,
    ...law.cited(norm.cite),
    modality: norm.modality,
    holder: party(norm.holder) ?? norm.actor,
    counterparty:
      typeof counterparty === 'number'
        ? (party(counterparty) ?? shortName(norm.variables[counterparty]?.type ?? ''))
        : counterparty,
    action: norm.action,
    occasion: Object.fromEntries(norm.variables.map(({ name }, at) => [name, args[at] ?? '?'])),
    review: reviewKindOf(norm),
    status,
    ...(isExtracted(norm) && ({ reason: UNCONFIRMED } as const)),
    due,
    ...(dueUnknown !== undefined && { dueUnknown }),
    ...(dueWarnings && { dueWarnings }),
    ...(isUpcoming && appliesFrom !== null && { appliesFrom }),
    ...(status === 'exempted' && {
      exemptedBy: [
        ...exemptionsOf(evaluation, norm, 'exempt', parts.exempt[1]),
        ...exemptionsOf(evaluation, norm, 'lifted', tuple),
      ],
    }),
    ...(status === 'undetermined' &&
      (isUnmodelled
        ? { modelledFrom: appliesFrom }
        : { missingInputs: distinctLiterals([...open.missingInputs, ...asked.startInputs()]) })),
    proof: (): ProofStep[] => {
      const established = Object.values(parts).flatMap(([relation, asked]) =>
        isGround(asked) ? grounds.evaluation.answers(relation, 'must', asked) : [],
      );
      return proofOf(grounds.evaluation, established);
    },
  };
  return { position, assumptions: [...assumptionsOf(grounds), ...asked.startAssumptions()] };
}
