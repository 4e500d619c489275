import { LexpinError } from '../../law/errors.js';
import { nearest } from '../../law/nearest.js';
import type { Answer } from '../evaluate/answer.js';
import { type Situation, Stated, type Statements } from '../evaluate/facts.js';
import { type Cell, inOrder, type Tuple } from '../evaluate/tuples.js';
import { signatureOf, statementOf } from '../explain/statements.js';
import type { Case, Fact, Goal } from '../program/case.js';
import type { Law } from '../program/law.js';
import type { Predicate, Variable } from '../program/program.js';
import { expectedFor, readValue } from '../values/spelling.js';

interface Draft {
  readonly holds: Answer[];
  readonly fails: Answer[];
  readonly closed: Tuple[];
}

/** Checks a case against a program. Facts are sorted and counted once, so their order decides nothing. */
export function readCase(law: Law, { legalTime, facts, closed = [] }: Case): Situation {
  const drafts = new Map<Predicate, Draft>();
  const draftOf = (predicate: Predicate): Draft => {
    const draft = drafts.get(predicate) ?? { holds: [], fails: [], closed: [] };
    drafts.set(predicate, draft);
    return draft;
  };
  const named = new Map<string, Predicate>();
  for (const fact of facts) {
    let predicate = named.get(fact.predicate);
    if (!predicate) named.set(fact.predicate, (predicate = law.predicateNamed(fact.predicate)));
    draftOf(predicate)[fact.negated ? 'fails' : 'holds'].push(readFact(law, predicate, fact));
  }
  for (const range of closed) {
    const { predicate, pattern } = readGoal(law, range);
    if (predicate.kind !== 'input') throw notAnInput(predicate, 'Close the inputs that it is derived from.');
    draftOf(predicate).closed.push(pattern);
  }

  const statements = new Map<Predicate, Statements>();
  for (const [predicate, draft] of drafts) {
    const holds = distinct(draft.holds);
    refuseSecondValue(predicate, holds);
    statements.set(predicate, {
      holds: new Stated(holds),
      fails: new Stated(distinct(draft.fails)),
      closed: draft.closed.sort(inOrder),
    });
  }
  return { law, day: legalTime, statements };
}

/** `"?"` and `"?name"` ask for a value. */
export function isVariable(written: unknown): written is string {
  return typeof written === 'string' && written.startsWith('?');
}

export function readGoal(law: Law, goal: Goal): { predicate: Predicate; pattern: Tuple } {
  const predicate = law.predicateNamed(goal.predicate);
  return { predicate, pattern: readArgs(law, predicate, goal) };
}

function readArgs(law: Law, predicate: Predicate, goal: Goal): Tuple {
  if (goal.args.length !== predicate.parameters.length) {
    throw new LexpinError(
      'wrong_arity',
      `\`${goal.predicate}\` takes ${predicate.parameters.length} argument(s), not ${goal.args.length}.`,
      {
        hint: `Send args for ${signatureOf(predicate)}.`,
      },
    );
  }
  return predicate.parameters.map((parameter, at) => readCell(law, predicate, parameter, goal.args[at]));
}

function readFact(law: Law, predicate: Predicate, fact: Fact): Answer {
  const tuple = readArgs(law, predicate, fact);
  if (tuple.includes(null)) {
    throw new LexpinError(
      'wrong_type',
      `The fact \`${statementOf(predicate, tuple)}\` has a variable in place of a value.`,
      {
        hint: 'Fill it in, or leave the fact out if it is unknown.',
      },
    );
  }
  if (predicate.kind === 'table')
    throw notAnInput(predicate, 'The pack gives all of it; leave the fact out.');
  if (predicate.unconfirmed)
    throw notAnInput(predicate, 'Its norm is an unconfirmed candidate, so it cannot be stipulated either.');
  if (predicate.kind === 'derived' && !fact.stipulated) {
    throw notAnInput(
      predicate,
      'Send its inputs (law_rules with contract: true lists them), or mark the fact stipulated: true.',
    );
  }
  return {
    relation: law.relation(predicate.name, fact.negated),
    tuple,
    by: predicate.kind === 'input' ? 'given' : 'stipulated',
  };
}

function readCell(law: Law, predicate: Predicate, { name, type }: Variable, written: unknown): Cell {
  if (isVariable(written)) return null;
  const value = readValue(written, type);
  const variants = law.variantsOf(type);
  if (value !== undefined && (!variants || variants.includes(String(value)))) return value;
  const shown = (typeof written === 'string' ? written : String(JSON.stringify(written))).slice(0, 80);
  throw new LexpinError(
    'wrong_type',
    `\`${shown}\` is not a value for \`${name}\` of ${signatureOf(predicate)}.`,
    {
      hint: `Send ${variants ? `one of ${variants.slice(0, 40).join(', ')}` : expectedFor(type)}.`,
      candidates: variants ? nearest(shown, variants) : undefined,
    },
  );
}

function notAnInput({ name, kind }: Predicate, hint: string): LexpinError {
  return new LexpinError(
    'derived_fact',
    `\`${name}\` is ${kind === 'table' ? 'a table' : 'derived by rules'}, not an input.`,
    { hint },
  );
}

function refuseSecondValue(predicate: Predicate, holds: readonly Answer[]): void {
  const { one } = predicate;
  if (one === null || holds.length < 2) return;
  // The facts are sorted, so two values for one key are neighbours if the value comes last.
  const byKey =
    one === predicate.parameters.length - 1
      ? holds
      : holds.toSorted((a, b) => inOrder(a.tuple, b.tuple, one));
  for (let at = 1; at < byKey.length; at += 1) {
    const first = byKey[at - 1]?.tuple ?? [];
    const second = byKey[at]?.tuple ?? [];
    if (inOrder(first, second, one) !== 0) continue;
    const both = [first, second].map((each) => `\`${statementOf(predicate, each)}\``).join(' and ');
    throw new LexpinError(
      'conflicting_values',
      `${both} give two values for \`${predicate.parameters[one]?.name}\`, which has one.`,
      {
        hint: 'Send the one that is true.',
      },
    );
  }
}

function distinct(answers: Answer[]): Answer[] {
  if (answers.length < 2) return answers;
  answers.sort((a, b) => inOrder(a.tuple, b.tuple));
  return answers.filter(({ tuple }, at) => at === 0 || inOrder(answers[at - 1]?.tuple ?? [], tuple) !== 0);
}
