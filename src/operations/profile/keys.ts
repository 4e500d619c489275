import * as z from 'zod';
import { labelIn, signatureOf } from '../../rules/explain/statements.js';
import type { Body, Clause, Literal } from '../../rules/program/clause.js';
import type { Law } from '../../rules/program/law.js';
import { packOf, shortName } from '../../rules/program/program.js';
import { PROFILE, PROFILE_LISTS } from '../../rules/program/profile.js';
import { factKey } from './pack-facts.js';

const KEYS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(Object.entries(PROFILE_LISTS).map(([list, { key }]) => [list, key])),
  subject: 'subjects',
  subject_role: 'entity_roles',
};

/** Where an input goes in an entity profile: `employees`, `entity_roles`, `facts.fixreg.personal_service`. */
export function profileKeyOf(predicate: string): string {
  if (packOf(predicate) !== PROFILE) return `facts.${factKey({ name: predicate })}`;
  return KEYS[shortName(predicate)] ?? shortName(predicate);
}

export const profileReadsSchema = z.object({
  values: z
    .record(z.string(), z.array(z.string()))
    .describe('Each profile key that it reads, with the values that matter'),
  facts: z.array(
    z.object({
      key: z.string(),
      signature: z.string(),
      label: z.string().optional(),
      presumed: z.boolean().nullable(),
    }),
  ),
});

/** All that a pack's register can depend on. */
export function profileReads(law: Law): z.infer<typeof profileReadsSchema> {
  const literals = literalsBehindNorms(law).filter(
    (literal) => law.relationOf(literal).predicate.kind === 'input',
  );
  const values: Record<string, string[]> = {};
  for (const { predicate, args } of literals.filter((literal) => packOf(literal.predicate) === PROFILE)) {
    const key = profileKeyOf(predicate);
    const [last, type] = [args.at(-1), law.relation(predicate).predicate.parameters.at(-1)?.type ?? ''];
    const read =
      last && 'value' in last && typeof last.value === 'string' ? [last.value] : (law.variantsOf(type) ?? []);
    values[key] = [...new Set([...(values[key] ?? []), ...read])].toSorted();
  }
  const own = new Set(
    literals
      .map((literal) => law.relationOf(literal).predicate)
      .filter(({ name }) => packOf(name) !== PROFILE),
  );
  const facts = [...own].map((input) => ({
    key: factKey(input),
    signature: signatureOf(input),
    label: labelIn(input.labels),
    presumed: input.presumed,
  }));
  return { values, facts };
}

function literalsBehindNorms(law: Law): Literal[] {
  const literalsIn = (body: Body): Literal[] =>
    body.flatMap((premise) =>
      premise.kind === 'literal' ? [premise] : premise.kind === 'aggregate' ? literalsIn(premise.range) : [],
    );
  const ofClause = (clause: Clause): Literal[] => [
    ...clause.bodies.flatMap(literalsIn),
    ...law.blockersOf(clause).flatMap(ofClause),
  ];
  const reached = new Set(
    law.program.norms
      .flatMap(({ name, datedBy }) => [name, `${name}.arises`, `${name}.lifted`, datedBy ?? name])
      .filter((name) => packOf(name) === law.program.pack),
  );
  const literals: Literal[] = [];
  for (const name of reached) {
    const found = [false, true].flatMap((negated) => law.relation(name, negated).rules).flatMap(ofClause);
    literals.push(...found);
    for (const { predicate } of found) reached.add(predicate);
  }
  return literals;
}
