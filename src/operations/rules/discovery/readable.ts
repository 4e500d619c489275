import * as z from 'zod';
import { CONNECTIVES } from '../../../rules/describe/connectives.js';
import { blockersUnder, readingsOf, rulesOf } from '../../../rules/describe/dependencies.js';
import { wordBlocker, type Worded, wordRule, yieldsTo } from '../../../rules/describe/sentences.js';
import type { Clause, Rule } from '../../../rules/program/clause.js';
import type { Law } from '../../../rules/program/law.js';
import type { Predicate } from '../../../rules/program/program.js';
import { nextSchema } from '../../envelope/paging.js';
import type { Package } from '../packages.js';
import { naming, windowFields } from './declarations.js';
import {
  atomCall,
  citationsOf,
  citesOf,
  declaredPredicates,
  entrySchema,
  normEntry,
  own,
  pinned,
  predicateEntry,
  reviewSchema,
  roleSchema,
} from './entries.js';

const clauseSchema = entrySchema.omit({ signature: true }).extend({
  sentence: z.string(),
  premises: z.array(z.array(z.string())).describe('Alternatives, each of which needs all its premises'),
  eid: z.string(),
  citation: z.string(),
  ...windowFields,
});

export const ruleSchema = clauseSchema.extend({
  strength: z.enum(['strict', 'default']),
  negated: z.boolean().describe('It concludes that the predicate is false'),
  exceptions: z.array(clauseSchema.extend({ blocks: z.string() })),
  overrides: z.array(z.string()),
  yieldsTo: z.array(z.string()),
});

export function ruleEntry(law: Law, rule: Rule, language: string): z.infer<typeof ruleSchema> {
  const entry = (clause: Clause, worded: Worded): z.infer<typeof clauseSchema> => {
    const { eid, citation } = law.cited(clause.cite);
    return { ...naming(clause, language), ...worded, eid, citation, from: clause.from, until: clause.until };
  };
  return {
    ...entry(rule, wordRule(law, rule, language)),
    strength: rule.strength,
    negated: rule.negated,
    exceptions: blockersUnder(law, rule).map((blocker) => ({
      ...entry(blocker, wordBlocker(law, blocker, rule, language)),
      blocks: blocker.blocks,
    })),
    overrides: [...rule.overrides],
    yieldsTo: yieldsTo(law, rule),
  };
}

export function languageWarnings(law: Law, rules: readonly Rule[], language: string): string[] {
  const isUntranslated = rules
    .flatMap((rule) => [rule, ...[rule, ...blockersUnder(law, rule)].flatMap(readingsOf)])
    .map((literal) => law.relationOf(literal).predicate)
    .some(({ labels, norm }) => norm === null && !Object.hasOwn(labels, language));
  return [
    !CONNECTIVES.has(language) && `Sentences are joined in English: \`${language}\` has no connecting words.`,
    isUntranslated &&
      `Some predicates have no label in \`${language}\`; another label or the name stands in.`,
  ].filter((warning) => warning !== false);
}

/** What a reader of the rules would otherwise assume wrongly. */
export function predicateWarnings(law: Law, predicate: Predicate): string[] {
  if (predicate.kind === 'input')
    return ['This is an input: the case gives it, and asking it only echoes the facts.'];
  if (predicate.kind === 'table')
    return ['This is a table: the pack gives all of it. Read it with kind collect.'];
  if (predicate.unconfirmed)
    return [
      'This is part of an extracted norm, an unconfirmed candidate. It is never established or ruled out.',
    ];
  if (predicate.norm !== null)
    return ['This is part of a norm. For its status in a case, ask with kind positions.'];
  if (rulesOf(law, predicate).length === 0)
    return ['No rule derives it. That does not show that the law is silent.'];
  return predicate.complete
    ? []
    : ['These rules are not declared to be its only ways, so where none applies it is unknown, not false.'];
}

export const contentsSchema = entrySchema.extend({
  kind: z.enum(['predicate', 'norm']),
  role: roleSchema.optional(),
  review: reviewSchema,
  rules: z.number().optional(),
  citations: z.array(z.string()),
  next: nextSchema,
});

/** The verdicts, then the norms. Inputs have no rules, and law_packages lists them. */
export function contentsOf(found: Package, language?: string): z.infer<typeof contentsSchema>[] {
  const { law } = found;
  const verdicts = declaredPredicates(law).filter(({ kind }) => kind === 'derived');
  return [
    ...verdicts.map((predicate) => {
      const entry = predicateEntry(predicate, language);
      return {
        ...entry,
        kind: 'predicate' as const,
        rules: rulesOf(law, predicate).length,
        citations: citationsOf(law, citesOf(law, predicate)),
        next: { tool: 'law_rules', arguments: { ...pinned(found), predicate: entry.name, language } },
      };
    }),
    ...own(law, law.program.norms).map((norm) => ({
      ...normEntry(norm, language),
      kind: 'norm' as const,
      citations: citationsOf(law, [norm.cite]),
      next: atomCall(found, norm),
    })),
  ];
}
