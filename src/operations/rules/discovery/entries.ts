import * as z from 'zod';
import { NATURES } from '../../../release/corpus/catalogue.js';
import { rulesOf } from '../../../rules/describe/dependencies.js';
import { labelIn, signatureOf } from '../../../rules/explain/statements.js';
import type { Law } from '../../../rules/program/law.js';
import { type Norm, VERBS } from '../../../rules/program/norm.js';
import { type Cite, packOf, type Predicate, shortName } from '../../../rules/program/program.js';
import { REVIEW_KINDS, reviewKindOf } from '../../../rules/program/review.js';
import type { nextSchema } from '../../envelope/paging.js';
import type { Package } from '../packages.js';

// How every discovery operation names a package and the things in it.

export type Call = z.infer<typeof nextSchema>;

export const packageLabelSchema = z.object({
  package: z.string(),
  release: z.string(),
  jurisdiction: z.string().nullable(),
  nature: z.enum(NATURES),
});

export function packageLabel({ release }: Package): z.infer<typeof packageLabelSchema> {
  const { jurisdiction, nature } = release.catalogue;
  return { ...pinned({ release }), jurisdiction, nature };
}

/** The arguments that lead a later call to the same rules. */
export function pinned({ release }: Pick<Package, 'release'>): { package: string; release: string } {
  return { package: release.pack, release: release.name };
}

export const worldSchema = z.array(z.object({ package: z.string(), semanticHash: z.string() }));

export function importsOf({ imported }: Package): z.infer<typeof worldSchema> {
  return Object.entries(imported).map(([pack, semanticHash]) => ({ package: pack, semanticHash }));
}

/** The pack's own, without what it imports. */
export function own<Item extends { readonly name: string }>(law: Law, items: readonly Item[]): Item[] {
  return items.filter(({ name }) => packOf(name) === law.program.pack);
}

/** The predicates that the pack's author declared. */
export function declaredPredicates(law: Law): Predicate[] {
  return own(law, law.program.predicates).filter(({ norm }) => norm === null);
}

/** A name as a call on this package gives it. */
export function nameWithin(law: Law, name: string): string {
  return packOf(name) === law.program.pack ? shortName(name) : name;
}

export function citesOf(law: Law, predicate: Predicate): Cite[] {
  return [...(predicate.cite ? [predicate.cite] : []), ...rulesOf(law, predicate).map(({ cite }) => cite)];
}

export function citationsOf(law: Law, cites: readonly Cite[]): string[] {
  return [...new Set(cites.map((cite) => law.cited(cite).citation))];
}

export const roleSchema = z
  .enum(['verdict', 'input', 'table'])
  .describe('Rules derive a verdict, the case gives an input, and the pack gives a table');

export const entrySchema = z.object({
  id: z.string().describe('The namespaced name'),
  name: z.string(),
  signature: z.string(),
  label: z.string().nullable(),
});

export const predicateSchema = entrySchema.extend({
  role: roleSchema,
  question: z.literal(true).optional().describe('The pack offers it as a verdict to ask for'),
});

export function predicateEntry(predicate: Predicate, language?: string): z.infer<typeof predicateSchema> {
  return {
    ...plainEntry(predicate, language),
    role: predicate.kind === 'derived' ? 'verdict' : predicate.kind,
    question: predicate.question,
  };
}

export function questionEntries(law: Law, language?: string): z.infer<typeof entrySchema>[] {
  return declaredPredicates(law).flatMap((predicate) =>
    predicate.question ? plainEntry(predicate, language) : [],
  );
}

function plainEntry(predicate: Predicate, language?: string): z.infer<typeof entrySchema> {
  return {
    id: predicate.name,
    name: shortName(predicate.name),
    signature: signatureOf(predicate),
    label: labelIn(predicate.labels, language) ?? null,
  };
}

export const reviewSchema = z.enum(REVIEW_KINDS).optional().describe('Of a norm');

export function normEntry(
  norm: Norm,
  language?: string,
): z.infer<typeof entrySchema> & { review: z.infer<typeof reviewSchema> } {
  return {
    id: norm.name,
    name: shortName(norm.name),
    signature: `${norm.actor} ${VERBS[norm.modality]} ${norm.action}`,
    label: labelIn(norm.labels, language) ?? null,
    review: reviewKindOf(norm),
  };
}

export function atomCall({ release }: Package, norm: Norm): Call {
  return { tool: 'get_atom', arguments: { atom_id: shortName(norm.name), release: release.name } };
}
