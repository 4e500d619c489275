import { signatureOf } from '../explain/statements.js';
import type { Blocker, Rule } from '../program/clause.js';
import type { Law } from '../program/law.js';
import type { Norm } from '../program/norm.js';
import { type Cite, type Predicate, shortName } from '../program/program.js';
import { isExtracted } from '../program/review.js';
import { writeValue } from '../values/spelling.js';
import { connectivesIn } from './connectives.js';
import { windowPhrase } from './phrases.js';

/** A statement of a program, as its author wrote it: what a norm was lowered to is given as the norm. */
export interface Statement {
  readonly kind:
    | Predicate['kind']
    | ('rule' | 'blocker' | 'norm' | 'exemption' | 'parameter' | 'policy' | 'type');
  readonly name: string;
  readonly detail: string;
  readonly cite: Cite | null;
}

export function ruleStatement(law: Law, rule: Rule): Statement {
  const { name, strength, negated, predicate, cite } = rule;
  const norm = normOf(law, law.relationOf(rule).predicate);
  if (!norm) {
    return {
      kind: 'rule',
      name,
      detail: `${strength}: ${negated ? 'not ' : ''}${shortName(predicate)}`,
      cite,
    };
  }
  const exemption = norm.exemptions.find((each) => each.rule === name);
  if (!exemption) return normStatement(norm);
  return { kind: 'exemption', name: exemption.name, detail: `lifts ${shortName(norm.name)}`, cite };
}

export function blockerStatement({ name, blocks, cite }: Blocker): Statement {
  return { kind: 'blocker', name, detail: `blocks ${shortName(blocks)}`, cite };
}

export function normStatement(norm: Norm): Statement {
  const { name, modality, actor, action, cite } = norm;
  return {
    kind: 'norm',
    name,
    detail: `${isExtracted(norm) ? 'extracted ' : ''}${modality} of ${actor}: ${action}`,
    cite,
  };
}

export function predicateStatement(law: Law, predicate: Predicate): Statement {
  const norm = normOf(law, predicate);
  const { kind, name, cite } = predicate;
  return norm ? normStatement(norm) : { kind, name, detail: signatureOf(predicate), cite };
}

export function parameterStatements(law: Law): Statement[] {
  return law.program.parameters.flatMap((parameter) =>
    parameter.values.map((dated): Statement => {
      const window = windowPhrase(dated, connectivesIn('en'));
      const parts = [String(writeValue(dated.value, parameter.type)), parameter.unit, window];
      return {
        kind: 'parameter',
        name: parameter.name,
        detail: parts.filter(Boolean).join(' '),
        cite: dated.cite,
      };
    }),
  );
}

function normOf(law: Law, { norm }: Predicate): Norm | undefined {
  return norm === null ? undefined : law.program.norms.find(({ name }) => name === norm);
}

export function distinct(statements: readonly Statement[]): Statement[] {
  const keyOf = ({ kind, name, detail }: Statement): string => `${kind} ${name} ${detail}`;
  return [...new Map(statements.map((statement) => [keyOf(statement), statement])).values()];
}
