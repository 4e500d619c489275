import { LexpinError } from '../../law/errors.js';
import type { Evaluation } from '../evaluate/evaluation.js';
import type { Inquiry } from '../evaluate/inquiry.js';
import { isGround, type Tuple } from '../evaluate/tuples.js';
import { literalView, type LiteralView } from '../explain/literal.js';
import { OpenQuestions } from '../explain/missing-inputs.js';
import { proofOf, type ProofStep } from '../explain/proof.js';
import type { MissingInput } from '../explain/questions.js';
import { statementOf } from '../explain/statements.js';
import { type RuleReport, whyNot } from '../explain/why-not.js';
import type { Goal, TruthStatus } from '../program/case.js';
import type { Law } from '../program/law.js';
import { isOpenOn, type Predicate } from '../program/program.js';
import { UNCONFIRMED } from '../program/review.js';
import { type Finding, findingOf } from './finding.js';
import { readGoal } from './read-case.js';

export const REASONS = ['missing_facts', 'no_rule_applies', 'no_rule_in_force', UNCONFIRMED] as const;

export interface Verdict extends Finding {
  readonly goal: LiteralView;
  readonly truthStatus: TruthStatus;
  readonly reason?: (typeof REASONS)[number];
  readonly missingInputs?: MissingInput[];
  readonly whyNot?: RuleReport[];
  /** Of the goal, of its opposite, or of both. */
  readonly proof: ProofStep[];
}

/** Whether `p` and `not p` are in `must`. */
export function truthOf(evaluation: Evaluation, { name }: Predicate, tuple: Tuple): TruthStatus {
  const { law } = evaluation.situation;
  const holds = evaluation.holds(law.relation(name), 'must', tuple);
  if (evaluation.holds(law.relation(name, true), 'must', tuple)) return holds ? 'BOTH' : 'FALSE_ONLY';
  return holds ? 'TRUE_ONLY' : 'NEITHER';
}

/** A literal's place in both bounds, on both sides. A presumption that changes any of the four is an assumption. */
function standingIn(evaluation: Evaluation, predicate: Predicate, tuple: Tuple): string {
  const possible = [false, true].map((negated) =>
    evaluation.holds(evaluation.situation.law.relation(predicate.name, negated), 'may', tuple),
  );
  return `${truthOf(evaluation, predicate, tuple)} ${possible.join()}`;
}

function readGroundGoal(law: Law, goal: Goal): { predicate: Predicate; pattern: Tuple } {
  const read = readGoal(law, goal);
  if (isGround(read.pattern)) return read;
  throw new LexpinError(
    'wrong_type',
    `\`${statementOf(read.predicate, read.pattern)}\` has a variable, so it is neither true nor false.`,
    {
      hint: 'Give every argument a value, or ask with kind `collect`.',
    },
  );
}

/** `explain` asks for the report on each rule even when the goal holds. */
export function askTruth(inquiry: Inquiry, goal: Goal, explain = false): Verdict {
  const { evaluation } = inquiry;
  const { law } = inquiry.situation;
  const { predicate, pattern: tuple } = readGroundGoal(law, goal);
  const sides = [law.relation(predicate.name), law.relation(predicate.name, true)] as const;

  const openIn = (trial: Evaluation): OpenQuestions =>
    new OpenQuestions(trial).about(sides[0], tuple).about(sides[1], tuple);

  const truthStatus = truthOf(evaluation, predicate, tuple);
  const grounds = inquiry.groundsOf((trial) => {
    const standing = standingIn(trial, predicate, tuple);
    return truthStatus === 'NEITHER' ? `${standing} ${openIn(trial).awaited}` : standing;
  });
  const { assumptions, conflicts } = findingOf(inquiry, grounds);
  const proof = proofOf(
    grounds.evaluation,
    sides.flatMap((side) => grounds.evaluation.answers(side, 'must', tuple)),
  );
  // A proof by completion has reported on each rule for the goal already.
  const reported =
    grounds.evaluation === evaluation && sides[1].rules.length === 0 ? proof[0]?.ruledOut : undefined;
  const verdict = {
    goal: literalView(predicate, tuple),
    truthStatus,
    assumptions,
    conflicts,
    proof,
    ...((explain || truthStatus !== 'TRUE_ONLY') && {
      whyNot: reported ?? whyNot(evaluation, sides[0], tuple),
    }),
  };
  if (truthStatus !== 'NEITHER') return verdict;

  const open = openIn(evaluation);
  const { missingInputs } = open;
  if (missingInputs.length === 0 && open.unconfirmed.size > 0)
    return { ...verdict, reason: UNCONFIRMED, missingInputs };
  const hasRule = sides.some(({ rules }) => rules.some((rule) => isOpenOn(rule, inquiry.situation.day)));
  const withoutFacts = hasRule && open.unmodelled.size === 0 ? 'no_rule_applies' : 'no_rule_in_force';
  return { ...verdict, reason: missingInputs.length > 0 ? 'missing_facts' : withoutFacts, missingInputs };
}
