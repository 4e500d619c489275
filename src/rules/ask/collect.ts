import type { Answer } from '../evaluate/answer.js';
import type { Evaluation } from '../evaluate/evaluation.js';
import type { Inquiry } from '../evaluate/inquiry.js';
import { inOrder, isGround } from '../evaluate/tuples.js';
import { literalView, type LiteralView } from '../explain/literal.js';
import { OpenQuestions } from '../explain/missing-inputs.js';
import { proofOf, type ProofStep } from '../explain/proof.js';
import type { MissingInput } from '../explain/questions.js';
import { argsOf } from '../explain/statements.js';
import type { Goal } from '../program/case.js';
import type { Value } from '../values/value.js';
import { type Finding, findingOf } from './finding.js';
import { isVariable, readGoal } from './read-case.js';

export interface Collection extends Finding {
  readonly goal: LiteralView;
  /** The established values, by the names of the goal's variables. */
  readonly rows: Record<string, Value>[];
  /** Whether every other row is ruled out. Without it, no rows is not "none". */
  readonly complete: boolean;
  /** These two can be far more work than the rows. Step `n` of the proof establishes row `n`. */
  readonly missingInputs: () => MissingInput[];
  readonly proof: () => ProofStep[];
}

export function askCollect(inquiry: Inquiry, goal: Goal): Collection {
  const { law } = inquiry.situation;
  const { predicate, pattern } = readGoal(law, goal);
  const relation = law.relation(predicate.name);
  const names = goal.args.map((arg, at) =>
    isVariable(arg) ? arg.slice(1) || predicate.parameters[at]?.name : undefined,
  );
  // A name that is used twice asks for one value in both places.
  const agrees = ({ tuple }: Answer): boolean =>
    names.every(
      (name, at) =>
        name === undefined ||
        [null, tuple[names.indexOf(name)]].includes(tuple[at]) ||
        tuple[names.indexOf(name)] === null,
    );
  const established = (evaluation: Evaluation): Answer[] =>
    evaluation.answers(relation, 'must', pattern).filter(agrees);

  const isComplete = (evaluation: Evaluation): boolean => {
    const rows = established(evaluation);
    // Rules that are not a predicate's only ways leave other rows possible, unless it has just one value.
    const hasOneValue =
      predicate.one !== null &&
      rows.length > 0 &&
      pattern.every((cell, at) => cell !== null || at === predicate.one);
    if (predicate.kind === 'derived' && !predicate.complete && !hasOneValue) return false;
    const possible = evaluation.answers(relation, 'may', pattern).filter(agrees);
    return possible.length === rows.length && possible.every(({ tuple }) => isGround(tuple));
  };

  // Withdrawing a presumption can only take rows away, so their number tells whether it did.
  const grounds = inquiry.groundsOf((trial) => `${established(trial).length} ${isComplete(trial)}`);
  const answers = established(grounds.evaluation).sort((a, b) => inOrder(a.tuple, b.tuple));
  const complete = isComplete(inquiry.evaluation);
  return {
    goal: literalView(predicate, pattern),
    rows: answers.map(({ tuple }) =>
      Object.fromEntries(
        argsOf(predicate, tuple).flatMap((value, at) =>
          names[at] === undefined ? [] : [[names[at], value]],
        ),
      ),
    ),
    complete,
    ...findingOf(inquiry, grounds),
    missingInputs: () =>
      complete ? [] : new OpenQuestions(inquiry.evaluation).about(relation, pattern).missingInputs,
    proof: () => proofOf(grounds.evaluation, answers),
  };
}
