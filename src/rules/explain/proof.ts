import { type Answer, metIn, type Solution, type Total } from '../evaluate/answer.js';
import type { Evaluation } from '../evaluate/evaluation.js';
import { parameterOn } from '../evaluate/expression.js';
import type { Situation } from '../evaluate/facts.js';
import { solutionsOf, type Source } from '../evaluate/join.js';
import { unify } from '../evaluate/tuples.js';
import type { Body } from '../program/clause.js';
import { parametersReadBy } from '../program/expressions.js';
import type { Cited } from '../program/law.js';
import { writeValue } from '../values/spelling.js';
import type { Value } from '../values/value.js';
import { literalView, type LiteralView, wordingIn } from './literal.js';
import { premiseText } from './statements.js';
import { type RuleReport, whyNot } from './why-not.js';

export interface ParameterView extends Cited {
  readonly name: string;
  readonly value: Value;
  readonly unit: string | null;
}

export interface ProofStep extends LiteralView, Partial<Cited> {
  readonly id: number;
  readonly by: Exclude<Answer['by'], 'open'>;
  readonly rule?: string;
  /** The ids of the steps that it rests on. */
  readonly premises: number[];
  /** Its comparisons and computations, with their values. */
  readonly checks?: string[];
  readonly parameters?: ParameterView[];
  /** For `completion`: why each rule does not apply. */
  readonly ruledOut?: RuleReport[];
}

/**
 * The steps behind established literals, the first of which have the ids 0, 1 and so on. A step that is used twice
 * is listed once, so a proof is never larger than the evaluation, and a long chain does not nest.
 */
export function proofOf(evaluation: Evaluation, goals: readonly Answer[]): ProofStep[] {
  const queue: Answer[] = [];
  const ids = new Map<Answer, number>();
  const idOf = (answer: Answer): number => {
    if (!ids.has(answer)) ids.set(answer, queue.push(answer) - 1);
    return ids.get(answer) ?? 0;
  };
  goals.forEach(idOf);
  const steps: ProofStep[] = [];
  for (const answer of queue) steps.push(stepOf(evaluation, answer, idOf));
  return steps;
}

function stepOf(evaluation: Evaluation, answer: Answer, idOf: (answer: Answer) => number): ProofStep {
  const { situation } = evaluation;
  const { relation, tuple, by } = answer;
  const { predicate, negated } = relation;
  if (by === 'open') throw new Error(`\`${predicate.name}\` is not established, so it has no proof.`);
  // Assigning is several times as fast as spreading, and a proof has a step for each literal.
  const step = Object.assign({ id: idOf(answer) }, literalView(predicate, tuple, negated), { by });
  if (answer.by === 'rule') {
    const { rule, body } = answer;
    const cited = Object.assign({ rule: rule.name }, situation.law.cited(rule.cite));
    const workings = {
      checks: checksOf(evaluation, answer),
      parameters: parametersIn(situation, [body]),
    };
    return Object.assign(step, cited, workings, { premises: literalsUnder(answer).map(idOf) });
  }
  const cited = predicate.cite && situation.law.cited(predicate.cite);
  if (answer.by === 'other_value') return Object.assign(step, cited, { premises: [idOf(answer.other)] });
  if (by !== 'completion') return Object.assign(step, cited, { premises: [] });
  const ruledOut = whyNot(evaluation, situation.law.opposite(relation), tuple).filter(
    ({ opposes }) => !opposes,
  );
  return Object.assign(step, cited, { premises: [], ruledOut });
}

export function literalsUnder({ trail }: Pick<Solution, 'trail'>): Answer[] {
  return metIn(trail).flatMap((met: Answer | Total) =>
    met.by === 'aggregate' ? met.members.flatMap(literalsUnder) : met,
  );
}

function checksOf(evaluation: Evaluation, { rule, tuple, body, trail }: Answer & { by: 'rule' }): string[] {
  const computed = body.filter((premise) => premise.kind !== 'literal');
  if (computed.length === 0) return [];
  // Meeting the body again, with just the answers that met it, gives each variable the value that it had.
  const met = metIn(trail).filter((each) => each.by !== 'aggregate');
  const replay: Source = {
    ...evaluation.source('must'),
    each: (_literal, _pattern, take) => met.splice(0, 1).forEach(take),
  };
  const [solution] = solutionsOf(replay, body, unify(rule.args, tuple) ?? []);
  if (!solution) throw new Error(`The trail of \`${rule.name}\` does not meet its body.`);
  const wording = wordingIn(evaluation.situation, rule.variables, solution.bindings);
  return computed.map((premise) => premiseText(premise, wording));
}

/** The parameters that these bodies read, as they stand on the day. */
export function parametersIn(situation: Situation, bodies: readonly Body[]): ParameterView[] {
  return parametersReadBy(bodies).map((name) => {
    const { type, unit } = situation.law.parameter(name);
    const { value, cite } = parameterOn(name, situation);
    return { name, value: writeValue(value, type), unit, ...situation.law.cited(cite) };
  });
}
