import { refuse } from '../diagnostics.js';
import type { Rule } from '../program/clause.js';
import { PROFILE, SUBJECT_TYPE } from '../program/profile.js';
import type { Phrase } from '../syntax/ast.js';
import { type ClauseSource, figuresIn, lowerClause, type LoweredClause } from './clause.js';
import type { Compilation } from './compilation.js';
import {
  type DeclaredNorm,
  declarePart,
  premise,
  statusNamed,
  strictRule,
  titleOf,
} from './norm-predicates.js';
import { type Scope, textAt } from './scope.js';

/** `N.reaches`, `N.binds` and `N.arises`. */
export function rulesOfNorm(compilation: Compilation, norm: DeclaredNorm): Rule[] {
  const { statement, name, subject, variables } = norm;
  const { when, upon, holder } = statement;
  const lower = (source: Omit<ClauseSource, 'where'>): LoweredClause =>
    lowerClause(compilation.scope, { ...source, where: statement.name.where });
  const hasRole = holdingOf(compilation.scope, norm);
  const exempt = premise(`${name}.exempt`, subject, statement.name);
  const notExempt: Phrase = { kind: 'not', operand: exempt, where: exempt.where };

  const reason = '`when` says whom the norm binds. A condition on a `for` variable goes after `upon`.';
  const withheld = new Map(variables.slice(subject.length).map((variable) => [variable.name, reason]));
  const reaches = lower({ head: subject, conditions: [hasRole, when], withheld });
  const binds = lower({
    head: subject,
    conditions: [premise(`${name}.reaches`, subject, statement.name), notExempt],
  });
  const arises = lower({ head: variables, conditions: [holder ? undefined : hasRole, when, upon] });
  norm.figures.unshift(...figuresIn(arises.clause.bodies));
  return [
    ruleOf(compilation, norm, '.reaches', '.reaches', reaches),
    ruleOf(compilation, norm, '.binds', '', binds),
    ruleOf(compilation, norm, '.arises', '.arises', arises),
  ];
}

/** That the organisation is one of the norm's holders. */
function holdingOf(scope: Scope, { statement, subject }: DeclaredNorm): Phrase {
  const operands = statement.actors.map((actor): Phrase => {
    const status = statusNamed(scope, actor);
    if (!status) {
      const role = { phrase: { kind: 'name', ...actor } as const };
      return premise(`${PROFILE}#${subject.length > 0 ? 'subject_role' : 'role'}`, [...subject, role], actor);
    }
    const { name, parameters } = status;
    if (parameters.length > subject.length || parameters.some(({ type }) => type !== SUBJECT_TYPE))
      refuse(actor.where, `\`${scope.signature(status)}\` cannot hold this norm.`, {
        help: `A derived holder has no argument, or one Subject and is written \`${actor.text} of s\`.`,
      });
    if (parameters.length === subject.length) return premise(name, subject, actor);
    const both = [premise(`${PROFILE}#subject`, subject, actor), premise(name, [], actor)];
    return { kind: 'and', operands: both, where: actor.where };
  });
  return { kind: 'or', operands, where: statement.name.where };
}

/** `N.starts`, which is declared only now because its last argument has the type of the author's expression. */
export function startOfNorm(compilation: Compilation, norm: DeclaredNorm, start: Phrase): Rule {
  const { scope } = compilation;
  const { statement, variables } = norm;
  let name = 'start';
  while (variables.some((variable) => variable.name === name)) name += '_';
  const lowered = lowerClause(scope, {
    head: [...variables, { phrase: start, name }],
    conditions: [premise(`${norm.name}.arises`, variables, statement.name)],
    where: start.where,
  });
  const type = lowered.headTypes.at(-1) ?? '';
  if (type !== 'Date' && type !== 'Instant')
    refuse(
      start.where,
      `\`${textAt(start.where)}\` is ${scope.a(type)}, but a period starts on a Date or an Instant.`,
    );
  const stranger = lowered.named.find(({ text }) => !variables.some((variable) => variable.name === text));
  if (stranger)
    refuse(stranger.where, `\`${stranger.text}\` is not a variable of this norm.`, {
      help: 'The start of a deadline reads only the subject and the `for` variables.',
    });
  declarePart(scope, norm, '.starts', variables, `the time limit of ${titleOf(norm)} runs from {${name}}`, {
    name,
    type,
  });
  return ruleOf(compilation, norm, '.starts', '.starts', lowered);
}

function ruleOf(
  { places }: Compilation,
  norm: DeclaredNorm,
  rule: string,
  part: string,
  lowered: LoweredClause,
): Rule {
  places.set(norm.name + rule, norm.statement.name.where);
  return strictRule(norm.name + rule, norm.name + part, norm.cite, lowered);
}
