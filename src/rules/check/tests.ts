import { likely, refuse } from '../diagnostics.js';
import {
  type Expectation,
  type Fact,
  type Goal,
  type LawTest,
  NORM_STATUSES,
  STANDINGS,
} from '../program/case.js';
import type { Call, ExpectClause, Phrase, TestStatement, Word } from '../syntax/ast.js';
import { typeOfTime, writeValue } from '../values/spelling.js';
import type { Type, Value } from '../values/value.js';
import { type Compilation, dayOf } from './compilation.js';
import { argumentsOf, valueOf } from './constants.js';
import { type Scope, textAt } from './scope.js';

const TRUTHS = new Map([
  ['true', 'TRUE_ONLY'],
  ['false', 'FALSE_ONLY'],
  ['both', 'BOTH'],
  ['unknown', 'NEITHER'],
] as const);

const POSITIONS = new Map([
  ...NORM_STATUSES.map((status) => [status, status] as const),
  ['absent', null] as const,
]);

const PLACES = new Map([...STANDINGS, 'upcoming' as const].map((place) => [place, place] as const));

export function lowerTests(compilation: Compilation): LawTest[] {
  const { scope, findings } = compilation;
  return findings.each(compilation.all('test'), ({ name, on, given, closed, expectations }) => {
    if (expectations.length === 0)
      refuse(name.where, `The test \`${name.text}\` expects nothing.`, {
        help: 'Add a line such as `expect p("a") is true`.',
      });
    return {
      name: name.text,
      file: name.where.file,
      case: {
        facts: findings.each(given, (fact) => factOf(scope, fact)),
        ...(closed.length > 0 && { closed: findings.each(closed, (call) => closureOf(scope, call)) }),
        legalTime: dayOf(on),
      },
      expectations: findings.each(expectations, (clause) => expectationOf(scope, clause)),
    };
  });
}

function factOf(scope: Scope, fact: TestStatement['given'][number]): Fact {
  const { name, negated, stipulated } = fact;
  const predicate = scope.predicate(name);
  if (predicate.kind === 'table')
    refuse(name.where, `\`${name.text}\` is a table, so a case cannot give it.`);
  if (stipulated !== (predicate.kind === 'derived'))
    refuse(
      name.where,
      `\`${name.text}\` is ${stipulated ? 'an input, so it is not `stipulated`' : 'derived, so a case can only stipulate it'}.`,
      {
        help: stipulated
          ? 'Remove `stipulated`.'
          : 'Give the inputs that it rests on, or put `stipulated` before it.',
      },
    );
  const args = argumentsOf(scope, fact, predicate).map(({ phrase, type }) => {
    const value = written(scope, phrase, type);
    // The offset of an event decides on which day it falls.
    return predicate.event && phrase.kind === 'constant' ? phrase.text : value;
  });
  return { predicate: predicate.name, args, ...(negated && { negated }), ...(stipulated && { stipulated }) };
}

function closureOf(scope: Scope, call: Call): Goal {
  if (scope.predicate(call.name).kind !== 'input')
    refuse(call.name.where, `\`${call.name.text}\` is not an input, so a case cannot close it.`);
  return goalOf(scope, call);
}

function goalOf(scope: Scope, call: Call): Goal {
  const predicate = scope.predicate(call.name);
  const args = argumentsOf(scope, call, predicate).map(({ phrase, type }) =>
    phrase.kind === 'wildcard' ? '?' : written(scope, phrase, type),
  );
  return { predicate: predicate.name, args };
}

function expectationOf(scope: Scope, clause: ExpectClause): Expectation {
  const { line } = clause.where;
  if ('norm' in clause) {
    const norms = [...scope.predicates.values()].flatMap(({ name, norm }) => (norm === name ? [name] : []));
    const norm = scope.full(clause.norm.text);
    if (!norms.includes(norm)) scope.unknown('norm', clause.norm, norms);
    if (scope.isImported(norm))
      refuse(clause.norm.where, `\`${clause.norm.text}\` is imported, so it has no position in this pack.`, {
        help: `Test it in its own pack, or write \`expect ${clause.norm.text} is true\`.`,
      });
    if ('time' in clause) {
      const { kind, time } = clause;
      valueOf(scope, { kind: 'constant', type: typeOfTime(time.text), ...time }, typeOfTime(time.text));
      return { line, kind, norm, time: time.text };
    }
    return clause.kind === 'position'
      ? { line, kind: 'position', norm, status: statusOf(clause.status, POSITIONS) }
      : { line, kind: 'standing', norm, status: statusOf(clause.status, PLACES) };
  }
  const goal = goalOf(scope, clause.goal);
  if (clause.kind === 'truth') {
    const missing = clause.missing?.map((word) => scope.predicate(word).name) ?? null;
    return { line, kind: 'truth', goal, status: statusOf(clause.status, TRUTHS), missing };
  }
  const [asked, ...others] = argumentsOf(scope, clause.goal, scope.predicate(clause.goal.name)).filter(
    ({ phrase }) => phrase.kind === 'wildcard',
  );
  if (!asked || others.length > 0)
    refuse(clause.goal.where, `\`${textAt(clause.goal.where)}\` needs exactly one \`_\` before \`gives\`.`);
  return {
    line,
    kind: 'values',
    goal,
    values: clause.values.map((phrase) => written(scope, phrase, asked.type)),
  };
}

function statusOf<Status>({ text, where }: Word, statuses: ReadonlyMap<string, Status>): Status {
  const status = statuses.get(text);
  if (status !== undefined) return status;
  return refuse(where, `\`${text}\` is not an answer that can be expected here.`, {
    didYouMean: likely(text, statuses.keys()),
    help: `Write one of ${[...statuses.keys()].join(', ')}.`,
  });
}

function written(scope: Scope, phrase: Phrase, type: Type): Value {
  return writeValue(valueOf(scope, phrase, type), type);
}
