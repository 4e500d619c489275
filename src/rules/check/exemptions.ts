import { refuse } from '../diagnostics.js';
import type { Rule } from '../program/clause.js';
import type { Norm } from '../program/norm.js';
import { PROFILE } from '../program/profile.js';
import { shortName } from '../program/program.js';
import type { ExemptionStatement, Word } from '../syntax/ast.js';
import { figuresIn, lowerClause, type LoweredClause } from './clause.js';
import { citeOf, type Compilation, type Figure, refuseRepeats } from './compilation.js';
import { type DeclaredNorm, premise, strictRule } from './norm-predicates.js';
import type { Scope } from './scope.js';

export interface Lifting {
  readonly norm: string;
  readonly rule: Rule;
  readonly exemption: Norm['exemptions'][number];
}

/** The head and the premise that lowering adds name each of the norm's variables once. */
const USES_BY_LOWERING = 2;

export function lowerExemption(
  compilation: Compilation,
  statement: ExemptionStatement,
  norms: ReadonlyMap<string, DeclaredNorm>,
): Lifting[] {
  const { scope } = compilation;
  const { lifts, when, upon } = statement;
  const { where } = statement.name;
  refuseRepeats(compilation.findings, lifts, 'is listed twice');
  const lifted = lifts.map((word) => normOf(scope, word, norms));
  const name = scope.own(statement.name);
  const window = compilation.window(statement, where);
  const figures: Figure[] = [];
  const cite = compilation.cite(citeOf(statement), window, figures);
  const labels = compilation.labels(statement);

  return lifted.map((norm, at) => {
    const { subject, variables } = norm;
    const arises = premise(`${norm.name}.arises`, variables, statement.name);
    const onOccasion = lowerClause(scope, { head: variables, conditions: [arises, when, upon], where });
    const read = onOccasion.named.filter(({ uses }) => uses > USES_BY_LOWERING).map(({ text }) => text);
    checkVariables(norm, lifted, onOccasion, read);
    if (at === 0) figures.push(...figuresIn(onOccasion.clause.bodies));

    const perEvent =
      upon !== undefined || variables.slice(subject.length).some((variable) => read.includes(variable.name));
    const isSubject = subject.length > 0 ? premise(`${PROFILE}#subject`, subject, statement.name) : undefined;
    // An occasion without variables is lifted whether or not it is known to have arisen.
    const lowered =
      perEvent && variables.length > subject.length
        ? onOccasion
        : lowerClause(scope, { head: subject, conditions: [isSubject, when, upon], where });
    const rule = lifted.length > 1 ? `${name}.${shortName(norm.name)}` : name;
    compilation.places.set(rule, where);
    return {
      norm: norm.name,
      rule: {
        ...strictRule(rule, `${norm.name}.${perEvent ? 'lifted' : 'exempt'}`, cite, lowered),
        labels,
        ...window,
      },
      exemption: { name, rule, perEvent },
    };
  });
}

function normOf(scope: Scope, word: Word, norms: ReadonlyMap<string, DeclaredNorm>): DeclaredNorm {
  const name = scope.full(word.text);
  if (scope.isImported(name))
    refuse(word.where, `\`${word.text}\` is imported, so this pack cannot lift it.`, {
      help: 'An imported pack means the same wherever it is used.',
    });
  return (
    norms.get(name) ?? scope.unknown('norm', word, norms.keys(), { help: 'A `blocker` switches off a rule.' })
  );
}

/** Under any other name, "this incident is trivial" would lift the whole norm as soon as some incident is. */
function checkVariables(
  norm: DeclaredNorm,
  lifted: readonly DeclaredNorm[],
  { named }: LoweredClause,
  read: readonly string[],
): void {
  const has = ({ variables }: DeclaredNorm, text: string): boolean =>
    variables.some(({ name }) => name === text);
  for (const { text, type, where } of named) {
    if (has(norm, text)) continue;
    const meant = norm.variables.find(
      (own) => own.type === type && type.includes('#') && !read.includes(own.name),
    );
    if (meant || lifted.some((other) => has(other, text)))
      refuse(where, `\`${text}\` is not a variable of \`${norm.statement.name.text}\`.`, {
        didYouMean: meant && [meant.name],
        related: { ...(meant?.phrase ?? norm.statement.name).where, message: 'The norm is declared here.' },
        help: "An exemption uses the norm's own names for its variables. For any value at all, write `_`.",
      });
  }
}
