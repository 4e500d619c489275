import type { Clause } from '../program/clause.js';
import { parametersAmong, partsOf } from '../program/expressions.js';
import type { Law } from '../program/law.js';
import type { Norm } from '../program/norm.js';
import { type Cite, packOf, type Predicate } from '../program/program.js';
import { clausesOf, dependenciesOf, parametersOf, readingsOf, rulesOf, withLowered } from './dependencies.js';
import {
  blockerStatement,
  distinct,
  normStatement,
  parameterStatements,
  predicateStatement,
  ruleStatement,
  type Statement,
} from './statement.js';

export function producersOf(law: Law, predicate: Predicate): Statement[] {
  const rules = withLowered(law, predicate).flatMap((each) => rulesOf(law, each));
  return distinct(rules.map((rule) => ruleStatement(law, rule)));
}

/** What reads a predicate or a parameter directly. */
export function readersOf(law: Law, name: string): Statement[] {
  const { rules, blockers, norms } = law.program;
  const reads = (clause: Clause): boolean => namesReadBy(clause).includes(name);
  return distinct([
    ...rules.filter(reads).map((rule) => ruleStatement(law, rule)),
    ...blockers.filter(reads).map(blockerStatement),
    ...norms.filter((norm) => namesInNorm(norm).includes(name)).map(normStatement),
  ]);
}

/** The predicates and parameters that a predicate or a norm rests on, directly or not. */
export function restsOn(law: Law, predicate: Predicate): Statement[] {
  const norm = law.program.norms.find(({ name }) => name === predicate.name);
  const named = [norm?.performed?.predicate ?? [], norm?.datedBy ?? []]
    .flat()
    .map((name) => law.relation(name).predicate);
  const { predicates, clauses } = dependenciesOf(law, [...withLowered(law, predicate), ...named]);
  const read = new Set([...clauses.flatMap(parametersOf), ...(norm ? namesInNorm(norm) : [])]);
  return distinct([
    ...predicates.map((each) => predicateStatement(law, each)),
    ...parameterStatements(law).filter(({ name }) => read.has(name)),
  ]).filter(({ name }) => name !== predicate.name);
}

/** The derived predicates and norms that a change to a predicate or a parameter can reach. */
export function dependentsOf(law: Law, changed: string): Statement[] {
  const { predicates, norms } = law.program;
  const reads = predicates.map((predicate) => {
    const norm = norms.find(({ name }) => name === predicate.name);
    const names = [...clausesOf(law, predicate).flatMap(namesReadBy), ...(norm ? namesInNorm(norm) : [])];
    return { predicate, names: new Set(names) };
  });
  const reached = new Set([changed]);
  for (const name of reached) {
    for (const { predicate, names } of reads) if (names.has(name)) reached.add(predicate.name);
  }
  const dependents = [...reached].slice(1).map((name) => law.relation(name).predicate);
  return distinct(dependents.map((each) => predicateStatement(law, each))).filter(
    ({ name }) => name !== changed,
  );
}

/** Every statement that cites a unit, once for each unit that it cites. */
export function citingStatements(law: Law): (Statement & { readonly cite: Cite })[] {
  const { predicates, rules, blockers, norms, policies } = law.program;
  return distinct([
    ...rules.map((rule) => ruleStatement(law, rule)),
    ...blockers.map(blockerStatement),
    ...norms.map(normStatement),
    ...norms.map((norm) => ({
      ...normStatement(norm),
      detail: 'its penalty',
      cite: norm.penalty?.cite ?? null,
    })),
    ...predicates.map((predicate) => predicateStatement(law, predicate)),
    ...parameterStatements(law),
    ...policies.flatMap(({ name, cites }) =>
      Object.entries(cites).map(([step, cite]): Statement => ({ kind: 'policy', name, detail: step, cite })),
    ),
  ]).flatMap(({ cite, ...statement }) => (cite ? { ...statement, cite } : []));
}

/** The pack's own declarations that nothing in it uses. A derived predicate is a question, and needs no reader. */
export function unusedIn(law: Law): Statement[] {
  const { pack, predicates, parameters, rules, blockers, norms, types } = law.program;
  const typed = [...predicates.flatMap((predicate) => predicate.parameters), ...parameters];
  const used = new Set([
    ...[...rules, ...blockers].flatMap(namesReadBy),
    ...norms.flatMap(namesInNorm),
    ...typed.map(({ type }) => type),
  ]);
  return [
    ...predicates.filter(({ kind }) => kind !== 'derived').map((each) => predicateStatement(law, each)),
    ...parameterStatements(law),
    ...types.map(({ name, variants }): Statement => {
      return { kind: 'type', name, detail: variants ? 'enum' : 'entity', cite: null };
    }),
  ].filter(({ name }) => packOf(name) === pack && !used.has(name));
}

function namesReadBy(clause: Clause): string[] {
  return [...readingsOf(clause).map(({ predicate }) => predicate), ...parametersOf(clause)];
}

/** What a norm reads outside the rules that it was lowered to. */
function namesInNorm({ performed, executes, deadline, recurrence, penalty, datedBy }: Norm): string[] {
  const periods = [deadline, recurrence].flatMap((term) =>
    term?.period ? parametersAmong(partsOf(term.period)) : [],
  );
  return [performed?.predicate ?? [], datedBy ?? [], executes, penalty?.executes ?? [], periods].flat();
}
