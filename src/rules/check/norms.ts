import { refuse } from '../diagnostics.js';
import type { Expression, Literal, Rule } from '../program/clause.js';
import { type Norm, VERBS } from '../program/norm.js';
import { type Program, shortName } from '../program/program.js';
import type { LiteralPhrase, Phrase, Word } from '../syntax/ast.js';
import type { Compilation } from './compilation.js';
import { argumentsOf, checkFit, valueOf } from './constants.js';
import { lowerExemption } from './exemptions.js';
import { predicatesOfNorm } from './names.js';
import { declareNorm, type DeclaredNorm } from './norm-predicates.js';
import { rulesOfNorm, startOfNorm } from './norm-rules.js';
import { reviewFinder } from './reviews.js';
import { byName, type Scope, sortedByName } from './scope.js';

type Counting = Pick<Program, 'policies' | 'calendars'>;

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
    norms: findings.each(declared, (norm) => normOf(compilation, norm, counting, exemptionsOf(norm))),
  };
}

function normOf(
  compilation: Compilation,
  norm: DeclaredNorm,
  counting: Counting,
  exemptions: Norm['exemptions'],
): Norm {
  const { scope } = compilation;
  const { statement, name, cite, window, review } = norm;
  const { modality, verb, holder, to, performed, within, every, penalty } = statement;
  if (verb.text !== VERBS[modality])
    refuse(verb.where, `\`${verb.text}\` does not state ${scope.a(modality)}.`, {
      help: `Write \`${statement.role.text} ${VERBS[modality]} "…"\`, or change the kind of norm.`,
    });
  const deadline = within && {
    period: periodOf(scope, within.period),
    after: within.event.text,
    policy: within.policy ? pick(scope, 'policy', within.policy, counting.policies) : null,
    calendar: within.calendar ? pick(scope, 'calendar', within.calendar, counting.calendars) : null,
  };
  const period = deadline?.period;
  if (period?.kind === 'value' && !norm.figures.some(({ value }) => value === period.value))
    norm.figures.push({ value: period.value, type: 'Period' });
  return {
    name,
    modality,
    cite,
    ...window,
    labels: compilation.labels(statement),
    actor: statement.role.text,
    action: statement.action.text,
    variables: norm.variables.map((variable) => ({ name: variable.name, type: variable.type })),
    hasSubject: norm.subject.length > 0,
    holder: holder ? positionOf(scope, norm, holder) : null,
    counterparty: to ? (to.kind === 'name' ? positionOf(scope, norm, to) : valueOf(scope, to, 'Text')) : null,
    performed: performed ? performanceOf(scope, norm, performed) : null,
    deadline: deadline ?? null,
    recurrence: every ? { period: periodOf(scope, every.period), by: every.by?.text ?? null } : null,
    recipient: statement.recipient?.text ?? null,
    evidence: statement.evidence?.map(({ text }) => text) ?? [],
    penalty: penalty
      ? {
          description: penalty.description.text,
          cite: penalty.cite ? compilation.cite(penalty.cite, window) : cite,
        }
      : null,
    executes: [...new Set(statement.executes?.map((word) => parameterOf(scope, word).name))].sort(),
    exemptions,
    ...(review && { review }),
    application: [],
  };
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

function periodOf(scope: Scope, phrase: Phrase): Expression {
  if (phrase.kind !== 'name')
    return { kind: 'value', value: valueOf(scope, phrase, 'Period'), type: 'Period' };
  const { name, type } = parameterOf(scope, phrase);
  checkFit(scope, phrase, type, 'Period');
  return { kind: 'parameter', name, type };
}

function parameterOf(scope: Scope, word: Word): Program['parameters'][number] {
  return (
    scope.parameters.get(scope.full(word.text)) ?? scope.unknown('parameter', word, scope.parameters.keys())
  );
}

/** A policy or a calendar: the pack's own, or an imported one, whose short name will do if it is unique. */
function pick(scope: Scope, what: string, word: Word, known: readonly { name: string }[]): string {
  const names = known.map(({ name }) => name);
  if (names.includes(scope.full(word.text))) return scope.full(word.text);
  const matches = names.filter((name) => shortName(name) === word.text);
  if (matches.length > 1)
    refuse(word.where, `Several imported packs have a ${what} \`${word.text}\`.`, {
      didYouMean: matches.map((name) => scope.written(name)),
    });
  const choice = names.map((name) => scope.written(name)).join(', ');
  const help = choice ? `Choose from ${choice}.` : 'Import the pack that has it, such as `eu-periods`.';
  return matches[0] ?? scope.unknown(what, word, names.map(shortName), { help });
}
