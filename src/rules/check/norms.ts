import { refuse } from '../diagnostics.js';
import type { Literal, Rule } from '../program/clause.js';
import { type Norm, VERBS } from '../program/norm.js';
import type { LiteralPhrase, Word } from '../syntax/ast.js';
import type { Compilation } from './compilation.js';
import { argumentsOf, checkFit, valueOf } from './constants.js';
import { lowerExemption } from './exemptions.js';
import { predicatesOfNorm } from './names.js';
import { declareNorm, type DeclaredNorm } from './norm-predicates.js';
import { rulesOfNorm, startOfNorm } from './norm-rules.js';
import { checkLatest, type Counting, termsOf } from './norm-terms.js';
import { figuresOf } from './parameters.js';
import { declarePenalties, type Penalties } from './penalties.js';
import { reviewFinder } from './reviews.js';
import { byName, type Scope, sortedByName } from './scope.js';

/** Declares the predicates of the pack's norms as it goes, so it comes before the rules, which may read them. */
export function lowerNorms(compilation: Compilation, counting: Counting): { norms: Norm[]; rules: Rule[] } {
  const { scope, findings } = compilation;
  const declared: DeclaredNorm[] = [];
  const rules: Rule[] = [];
  const reviewOf = reviewFinder(compilation);
  for (const statement of compilation.all('norm'))
    scope.declare(findings, predicatesOfNorm(scope.own(statement.name)), () =>
      declared.push(declareNorm(compilation, statement, reviewOf(statement))),
    );
  for (const norm of declared) {
    const start = norm.statement.within?.start;
    if (start)
      scope.declare(findings, [`${norm.name}.starts`], () =>
        rules.push(startOfNorm(compilation, norm, start)),
      );
  }
  const norms = byName(declared);
  const penalties = declarePenalties(compilation);
  checkLatest(compilation, norms);
  const liftings = findings
    .each(compilation.all('exemption'), (each) => lowerExemption(compilation, each, norms))
    .flat();
  const exemptionsOf = ({ name }: DeclaredNorm): Norm['exemptions'] =>
    sortedByName(liftings.filter(({ norm }) => norm === name).map(({ exemption }) => exemption));
  return {
    rules: [
      ...rules,
      ...findings.each(declared, (norm) => rulesOfNorm(compilation, norm)).flat(),
      ...liftings.map(({ rule }) => rule),
    ],
    norms: findings.each(declared, (norm) =>
      normOf(compilation, norm, counting, penalties, exemptionsOf(norm)),
    ),
  };
}

function normOf(
  compilation: Compilation,
  norm: DeclaredNorm,
  counting: Counting,
  penalties: Penalties,
  exemptions: Norm['exemptions'],
): Norm {
  const { scope } = compilation;
  const { statement, name, cite, window, review } = norm;
  const { modality, verb, holder, to, performed } = statement;
  const actor = statement.actors.map(({ text }) => text).join(' or ');
  if (verb.text !== VERBS[modality])
    refuse(verb.where, `\`${verb.text}\` does not state ${scope.a(modality)}.`, {
      help: `Write \`${actor} ${VERBS[modality]} "…"\`, or change the kind of norm.`,
    });
  const executes = (statement.executes ?? []).map((word) => scope.parameter(word));
  const terms = termsOf(scope, norm, counting);
  norm.figures.push(...figuresOf(executes));
  return {
    name,
    modality,
    cite,
    ...window,
    labels: compilation.labels(statement),
    actor,
    action: statement.action.text,
    variables: norm.variables.map((variable) => ({ name: variable.name, type: variable.type })),
    hasSubject: norm.subject.length > 0,
    holder: holder ? positionOf(scope, norm, holder) : null,
    counterparty: to ? (to.kind === 'name' ? positionOf(scope, norm, to) : valueOf(scope, to, 'Text')) : null,
    performed: performed ? performanceOf(scope, norm, performed) : null,
    ...terms,
    recipient: statement.recipient?.text ?? null,
    evidence: statement.evidence?.map(({ text }) => text) ?? [],
    penalty: penaltyOf(compilation, norm, penalties),
    executes: [...new Set(executes.map((parameter) => parameter.name))].sort(),
    exemptions,
    ...(review && { review }),
    application: [],
  };
}

function penaltyOf(compilation: Compilation, norm: DeclaredNorm, penalties: Penalties): Norm['penalty'] {
  const { scope } = compilation;
  const { penalty } = norm.statement;
  if (!penalty) return null;
  if ('text' in penalty)
    return (
      penalties.get(scope.full(penalty.text)) ??
      scope.unknown('penalty', penalty, penalties.keys(), {
        help: 'State it once: `penalty NAME "…" cite EID`.',
      })
    );
  const cite = penalty.cite ? compilation.cite(penalty.cite, norm.window) : norm.cite;
  return { description: penalty.description.text, cite };
}

function positionOf(scope: Scope, { variables }: DeclaredNorm, word: Word): number {
  const names = variables.map(({ name }) => name);
  if (names.includes(word.text)) return names.indexOf(word.text);
  return scope.unknown('`for` variable', word, names, { help: `Declare it: \`for ${word.text}: Type\`.` });
}

function performanceOf(scope: Scope, norm: DeclaredNorm, literal: LiteralPhrase): Literal {
  const predicate = scope.predicate(literal.name);
  const args = argumentsOf(scope, literal, predicate).map(({ phrase, type }) => {
    if (
      phrase.kind === 'constant' ||
      (phrase.kind === 'name' && scope.variantsOf(type)?.includes(phrase.text))
    )
      return { value: valueOf(scope, phrase, type) };
    if (phrase.kind !== 'name')
      refuse(phrase.where, "`performed when` takes only the norm's variables and constants.", {
        help: 'Derive a predicate that says the action was done, and name that.',
      });
    const slot = positionOf(scope, norm, phrase);
    checkFit(scope, phrase, norm.variables[slot]?.type ?? type, type);
    return { slot };
  });
  return { predicate: predicate.name, negated: literal.negated, args };
}
