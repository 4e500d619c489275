import { refuse } from '../diagnostics.js';
import type { Rule } from '../program/clause.js';
import { PROFILE_LISTS, SUBJECT_TYPE } from '../program/profile.js';
import type { Cite, Predicate, Variable, Window } from '../program/program.js';
import { isExtracted, type Review } from '../program/review.js';
import type { NormStatement, Phrase, Word } from '../syntax/ast.js';
import type { LoweredClause } from './clause.js';
import { citeOf, type Compilation, type Figure, refuseRepeats } from './compilation.js';
import { variantOf } from './constants.js';
import type { Scope } from './scope.js';
import type { Argument } from './values.js';

/** A norm whose predicates are declared, so that any statement can read them. */
export interface DeclaredNorm {
  readonly statement: NormStatement;
  readonly name: string;
  readonly cite: Cite;
  readonly window: Window;
  readonly review: Review | undefined;
  /** Its citation's figures, to be filled as it is lowered. */
  readonly figures: Figure[];
  /** The subject alone, if there is one. */
  readonly subject: readonly NormVariable[];
  /** The subject, then the `for` variables. */
  readonly variables: readonly NormVariable[];
}

export type NormVariable = Variable & Argument & { readonly phrase: Phrase & Word };

export function declareNorm(
  compilation: Compilation,
  statement: NormStatement,
  review: Review | undefined,
): DeclaredNorm {
  const { scope } = compilation;
  refuseRepeats(compilation.findings, statement.actors, 'is listed twice');
  for (const actor of statement.actors)
    if (!statusNamed(scope, actor)) variantOf(scope, actor, PROFILE_LISTS.role.type);
  const subject = statement.subject ? [variableOf(scope, statement.subject, SUBJECT_TYPE)] : [];
  const occasion = (statement.for ?? []).map(({ name, type }) => variableOf(scope, name, scope.type(type)));
  const variables = [...subject, ...occasion];
  const repeated = variables.find(({ name }, at) => variables.findIndex((other) => other.name === name) < at);
  if (repeated) refuse(repeated.phrase.where, `\`${repeated.name}\` names two variables.`);
  if (occasion[0] && !statement.upon)
    refuse(
      occasion[0].phrase.where,
      `Nothing gives \`${occasion[0].name}\` a value, because there is no \`upon\`.`,
      {
        help: '`upon` says on which occasions the norm arises, and binds each `for` variable.',
      },
    );

  const window = compilation.window(statement, statement.name.where);
  const figures: Figure[] = [];
  const cite = compilation.cite(citeOf(statement), window, figures);
  const norm = {
    statement,
    name: scope.own(statement.name),
    cite,
    window,
    review,
    figures,
    subject,
    variables,
  };
  const it = titleOf(norm);
  declarePart(scope, norm, '', subject, `${it} applies to the organisation`);
  declarePart(scope, norm, '.reaches', subject, `${it} covers the organisation, exemptions aside`);
  declarePart(scope, norm, '.exempt', subject, `the organisation is exempt from ${it}`);
  declarePart(scope, norm, '.arises', variables, `${it} arises`);
  declarePart(scope, norm, '.lifted', variables, `an exemption lifts ${it} on this occasion`);
  return norm;
}

/** The derived predicate that a holder names. It comes before a role of the same name. */
export function statusNamed(scope: Scope, { text }: Word): Predicate | undefined {
  const predicate = scope.predicates.get(scope.full(text));
  return predicate?.kind === 'derived' && predicate.norm === null ? predicate : undefined;
}

export function titleOf({ statement }: DeclaredNorm): string {
  return `the ${statement.modality} ${statement.name.text}`;
}

function variableOf(scope: Scope, word: Word, type: string): NormVariable {
  const { text, where } = word;
  if (text === 'legal_time' || scope.figure(text) || scope.variantsOf(type)?.includes(text))
    refuse(where, `\`${text}\` names a value already, so it cannot name a variable.`, {
      help: 'Choose another name.',
    });
  return { name: text, type, phrase: { kind: 'name', text, where } };
}

/** `last` is an argument that the label names itself. */
export function declarePart(
  scope: Scope,
  norm: DeclaredNorm,
  suffix: string,
  variables: readonly Variable[],
  label: string,
  last?: Variable,
): void {
  const about = variables.map(({ name }) => `{${name}}`).join(', ');
  const predicate: Predicate = {
    name: norm.name + suffix,
    kind: 'derived',
    parameters: [...variables, ...(last ? [last] : [])].map(({ name, type }) => ({ name, type })),
    labels: { en: about ? `${label} for ${about}` : label },
    cite: norm.cite,
    one: null,
    presumed: null,
    complete: true,
    rows: [],
    norm: norm.name,
    ...(isExtracted(norm) && { unconfirmed: true }),
    cycles: [null, null],
  };
  scope.predicates.set(predicate.name, predicate);
}

/** A premise that lowering writes for the author. `predicate` is a full name. */
export function premise(predicate: string, args: readonly { phrase: Phrase }[], { where }: Word): Phrase {
  return { kind: 'call', name: { text: predicate, where }, args: args.map(({ phrase }) => phrase), where };
}

export function strictRule(name: string, predicate: string, cite: Cite, { clause }: LoweredClause): Rule {
  const plain = {
    labels: {},
    from: null,
    until: null,
    negated: false,
    strength: 'strict',
    overrides: [],
  } as const;
  return { name, predicate, cite, ...plain, ...clause };
}
