import type { Answer } from '../evaluate/answer.js';
import { blockersOf, defeatersOf } from '../evaluate/clauses.js';
import type { Evaluation } from '../evaluate/evaluation.js';
import { outcomeOf, valueOf } from '../evaluate/expression.js';
import { assigned } from '../evaluate/join.js';
import { type Bindings, isGround, type Tuple, tupleOf, unify } from '../evaluate/tuples.js';
import type { Body, Literal, Premise, Rule } from '../program/clause.js';
import type { Cited, Relation } from '../program/law.js';
import { isOpenOn } from '../program/program.js';
import { wordingIn } from './literal.js';
import { premiseText } from './statements.js';

export const PREMISE_STATUSES = ['satisfied', 'undefined', 'not_satisfied'] as const;
type Status = (typeof PREMISE_STATUSES)[number];

export const RULE_OUTCOMES = [
  'applies',
  'undetermined',
  'fails',
  'defeated',
  'blocked',
  'not_in_force',
] as const;

/** How near one rule comes to a goal. */
export interface RuleReport extends Cited {
  readonly rule: string;
  /** Set for a rule that concludes the opposite. */
  readonly opposes?: true;
  readonly outcome: (typeof RULE_OUTCOMES)[number];
  readonly premises: { premise: string; status: Status; predicate?: string }[];
  /** The blockers and opposite rules that stop it, or that would unless a missing fact rules them out. */
  readonly defeatedBy: (Cited & { rule: string; established: boolean })[];
}

interface Attempt {
  readonly body: Body;
  readonly bindings: Bindings;
  readonly statuses: readonly Status[];
}

/** Each rule for a goal, and then each against it, in the instance that comes nearest to holding. */
export function whyNot(evaluation: Evaluation, goal: Relation, tuple: Tuple): RuleReport[] {
  const reports: RuleReport[] = [];
  for (const rule of [...goal.rules, ...evaluation.situation.law.opposite(goal).rules]) {
    const seed = unify(rule.args, tuple, rule.variables.length);
    if (!seed) continue;
    const own = report(evaluation, rule, seed, tuple);
    reports.push(rule.negated === goal.negated ? own : { ...own, opposes: true });
  }
  return reports;
}

function report(evaluation: Evaluation, rule: Rule, seed: Bindings, tuple: Tuple): RuleReport {
  const { situation } = evaluation;
  const { pack_id, eid, citation } = situation.law.cited(rule.cite);
  const reportOf = (
    outcome: RuleReport['outcome'],
    premises: RuleReport['premises'],
    defeatedBy: RuleReport['defeatedBy'],
  ): RuleReport => ({ rule: rule.name, pack_id, eid, citation, outcome, premises, defeatedBy });
  if (!isOpenOn(rule, situation.day)) return reportOf('not_in_force', [], []);
  if (situation.law.relationOf(rule).predicate.unconfirmed) return reportOf('undetermined', [], []);

  const { body, bindings, statuses } = nearestOf(
    rule.bodies.map((each) => attempt(evaluation, each, seed, [])),
  );
  const wording = wordingIn(situation, rule.variables, bindings);
  const premises = body.map((premise, at) => {
    const [text, status] = [premiseText(premise, wording), statuses[at] ?? 'undefined'];
    return premise.kind === 'literal'
      ? { premise: text, status, predicate: premise.predicate }
      : { premise: text, status };
  });
  if (statuses.includes('not_satisfied')) return reportOf('fails', premises, []);

  const [blockers, defeaters] = [
    blockersOf(evaluation, rule, 'must', tuple),
    defeatersOf(evaluation, rule, 'must', tuple),
  ];
  const possible = [
    ...blockersOf(evaluation, rule, 'may', tuple),
    ...defeatersOf(evaluation, rule, 'may', tuple),
  ];
  const defeatedBy = possible.map((clause) => {
    return {
      rule: clause.name,
      ...situation.law.cited(clause.cite),
      established: [...blockers, ...defeaters].includes(clause),
    };
  });
  const standing = possible.length > 0 || statuses.includes('undefined') ? 'undetermined' : 'applies';
  return reportOf(
    blockers.length > 0 ? 'blocked' : defeaters.length > 0 ? 'defeated' : standing,
    premises,
    defeatedBy,
  );
}

/** Unlike a join, it goes on past a premise that fails, so that every premise gets a status. */
function attempt(
  evaluation: Evaluation,
  body: Body,
  bindings: Bindings,
  statuses: readonly Status[],
): Attempt {
  evaluation.source('may').spend();
  const premise = body[statuses.length];
  if (!premise) return { body, bindings, statuses };
  const options = optionsFor(evaluation, premise, bindings, statuses.includes('not_satisfied'));
  return nearestOf(options.map(([status, next]) => attempt(evaluation, body, next, [...statuses, status])));
}

function optionsFor(
  evaluation: Evaluation,
  premise: Premise,
  bindings: Bindings,
  hasFailed: boolean,
): [Status, Bindings][] {
  if (premise.kind === 'literal') return literalOptions(evaluation, premise, bindings);
  const { situation } = evaluation;
  try {
    if (premise.kind === 'comparison') {
      const outcome = outcomeOf(premise, bindings, situation);
      return [[outcome === null ? 'undefined' : outcome ? 'satisfied' : 'not_satisfied', bindings]];
    }
    const value =
      premise.kind === 'assignment'
        ? valueOf(premise.value, bindings, situation)
        : evaluation.source('may').total(premise, bindings).value;
    const next = assigned(bindings, premise.slot, value);
    return [next ? [value === null ? 'undefined' : 'satisfied', next] : ['not_satisfied', bindings]];
  } catch (error) {
    // The premise that failed may be the very guard against this division by zero.
    if (hasFailed) return [['undefined', bindings]];
    throw error;
  }
}

function literalOptions(evaluation: Evaluation, literal: Literal, bindings: Bindings): [Status, Bindings][] {
  const relation = evaluation.situation.law.relationOf(literal);
  const pattern = tupleOf(literal.args, bindings);
  // A value for a variable that an earlier premise left unknown would be a guess.
  const awaits = literal.args.some((term) => 'slot' in term && bindings[term.slot] === null);
  const bound = (status: Status, answers: readonly Answer[]): [Status, Bindings][] => {
    const options: [Status, Bindings][] = [];
    for (const { tuple } of answers) {
      const next = literal.args.reduce<Bindings | undefined>(
        (held, term, at) => (held && 'slot' in term ? assigned(held, term.slot, tuple[at]) : held),
        bindings,
      );
      if (next) options.push([status, next]);
    }
    return options;
  };
  const certain = awaits ? [] : evaluation.answers(relation, 'must', pattern);
  const established = bound('satisfied', certain);
  if (isGround(pattern) && established.length > 0) return established;
  const possible = evaluation.answers(relation, 'may', pattern);
  // An answer that is established comes no nearer by being tried again as unknown.
  if (established.length > 0 && possible.every((answer, at) => answer === certain[at])) return established;
  const unknown = bound(
    'undefined',
    awaits ? possible.slice(0, 1).map((answer) => ({ ...answer, tuple: pattern })) : possible,
  );
  const options = [...established, ...unknown];
  if (options.length > 0) return options;
  const unmet = bindings.slice();
  for (const term of literal.args) if ('slot' in term) unmet[term.slot] ??= null;
  return [['not_satisfied', unmet]];
}

/** The fewest failed premises, then the fewest unknown. Of equals the first wins, and the order is fixed. */
function nearestOf(attempts: readonly Attempt[]): Attempt {
  return attempts.reduce((best, other) => (distance(other) < distance(best) ? other : best));
}

const COSTS = { satisfied: 0, undefined: 1, not_satisfied: 1000 };

function distance({ statuses }: Attempt): number {
  return statuses.reduce((sum, status) => sum + COSTS[status], 0);
}
