import { abandon, refuse } from '../diagnostics.js';
import type { Blocker, Clause, Rule } from '../program/clause.js';
import type { Predicate } from '../program/program.js';
import type { BlockerStatement, RuleStatement, Word } from '../syntax/ast.js';
import { figuresIn, lowerClause, type LoweredClause } from './clause.js';
import { citeOf, type Compilation, type Figure } from './compilation.js';
import { argumentsOf } from './constants.js';
import { prioritiesOf } from './priorities.js';
import type { Scope } from './scope.js';

export function lowerRules(compilation: Compilation): { rules: Rule[]; blockers: Blocker[] } {
  const { scope, findings } = compilation;
  const [rules, blockers] = [compilation.all('rule'), compilation.all('blocker')];
  const statements = new Map(
    [...rules, ...blockers].map((statement) => [scope.own(statement.name), statement]),
  );

  const find = (word: Word, verb: string): RuleStatement | BlockerStatement => {
    const name = scope.full(word.text);
    if (scope.isImported(name))
      refuse(word.where, `\`${word.text}\` is imported, so this pack cannot ${verb} it.`, {
        help: 'An imported pack means the same wherever it is used. Derive a predicate of your own from it.',
      });
    if (scope.predicates.get(name)?.norm && !statements.has(name))
      refuse(word.where, `\`${word.text}\` is a norm, not a rule.`, { help: 'An `exemption` lifts a norm.' });
    return statements.get(name) ?? scope.unknown('rule', word, statements.keys());
  };

  const dating = new Set(
    compilation.all('norm').flatMap(({ applies }) => (applies ? scope.full(applies.text) : [])),
  );
  const priorities = prioritiesOf(compilation, (word) => find(word, 'override'));
  return {
    rules: findings.each(rules, (statement): Rule => {
      const { head, strength, name, when } = statement;
      const predicate = headOf(scope, statement);
      const source = { head: argumentsOf(scope, head, predicate), conditions: [when], where: name.where };
      const lowered = lowerClause(scope, source);
      const day = dating.has(predicate.name) ? lowered.clause.args.at(-1) : undefined;
      const stated = day && 'value' in day ? [{ value: day.value, type: 'Date' }] : [];
      return {
        ...clauseOf(compilation, statement, lowered, stated),
        predicate: predicate.name,
        negated: head.negated,
        strength,
        overrides: priorities.get(statement) ?? [],
      };
    }),
    blockers: findings.each(blockers, (statement): Blocker => {
      const { blocks, name, when } = statement;
      const rule = ruleBehind(statement, (word) => find(word, 'block'));
      const predicate = scope.predicates.get(scope.full(rule.head.name.text)) ?? abandon();
      const head = argumentsOf(scope, blocks, predicate);
      const lowered = lowerClause(scope, { head, matched: true, conditions: [when], where: name.where });
      return { ...clauseOf(compilation, statement, lowered), blocks: scope.full(blocks.name.text) };
    }),
  };
}

function clauseOf(
  compilation: Compilation,
  statement: RuleStatement | BlockerStatement,
  { clause }: LoweredClause,
  stated: readonly Figure[] = [],
): Clause {
  const name = compilation.scope.own(statement.name);
  const window = compilation.window(statement, statement.name.where);
  const cite = compilation.cite(citeOf(statement), window, [...stated, ...figuresIn(clause.bodies)]);
  compilation.places.set(name, statement.name.where);
  return { name, labels: compilation.labels(statement), cite, ...window, ...clause };
}

function headOf(scope: Scope, { head: { name } }: RuleStatement): Predicate {
  const predicate = scope.predicate(name);
  if (scope.isImported(predicate.name))
    refuse(name.where, `\`${name.text}\` is imported, so this pack cannot write rules for it.`, {
      help: 'Derive a predicate of your own from it.',
    });
  if (predicate.norm)
    refuse(name.where, `\`${name.text}\` belongs to a norm, so no rule can derive it.`, {
      help: "Change the norm's `when`, or write an `exemption`.",
    });
  if (predicate.kind !== 'derived')
    refuse(name.where, `\`${name.text}\` is ${scope.a(predicate.kind)}, so no rule can derive it.`, {
      help: 'The head of a rule is declared with `derived`.',
    });
  return predicate;
}

/** The default rule that a chain of blockers ends in. */
function ruleBehind(
  blocker: BlockerStatement,
  find: (word: Word) => RuleStatement | BlockerStatement,
): RuleStatement {
  const chain = new Set([blocker]);
  for (let link = blocker; ;) {
    const { name } = link.blocks;
    const target = find(name);
    if (target.kind === 'rule') {
      if (target.strength === 'default') return target;
      refuse(name.where, `\`${name.text}\` is a strict rule, so nothing can block it.`, {
        related: { ...target.name.where, message: 'It is declared here.' },
        help: 'Make it a `default rule`.',
      });
    }
    if (chain.has(target)) {
      // The circle is reported once, by the blocker whose name comes first.
      const names = [...chain].map((member) => member.name.text);
      if (target !== blocker || names.some((other) => other < blocker.name.text)) abandon();
      refuse(blocker.blocks.name.where, `\`${blocker.name.text}\` blocks itself.`, {
        help: `The circle is ${[...names, blocker.name.text].join(' blocks ')}. A chain of blockers ends in a default rule.`,
      });
    }
    chain.add((link = target));
  }
}
