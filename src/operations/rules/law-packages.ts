import * as z from 'zod';
import { nextSchema } from '../envelope/paging.js';
import * as field from '../fields.js';
import { type Answer, defineOperation } from '../operation.js';
import { packWarnings, select } from '../selection.js';
import { type Declarations, declarationsOf, declarationsSchema } from './discovery/declarations.js';
import {
  importsOf,
  own,
  packageLabel,
  packageLabelSchema,
  pinned,
  questionEntries,
  worldSchema,
} from './discovery/entries.js';
import { paged } from './discovery/page.js';
import { hasRules, type Package, packagesOf, solePackage } from './packages.js';

const input = z.strictObject({
  package: field.name.optional(),
  language: field.language,
  limit: z.int().min(1).max(5000).default(1000),
  offset: field.offset,
  release: field.release,
});

const summarySchema = packageLabelSchema.extend({
  title: z.string(),
  namespace: z.string().describe('What its full names begin with'),
  semanticHash: z.string().describe('Of the compiled rules; the same with or without the texts'),
  imports: worldSchema,
  counts: z.record(z.string(), z.number()),
});

const output = z.object({
  packages: z.array(summarySchema.extend({ questions: z.array(z.string()) })).optional(),
  ...summarySchema.partial().shape,
  ...declarationsSchema.partial().shape,
  total: z.number().describe('Of the packages, or of the declarations of one, which are paged as one list'),
  warnings: z.array(z.string()),
  next: nextSchema.nullable(),
});

type Input = z.infer<typeof input>;
type Data = z.infer<typeof output>;

export const lawPackages = defineOperation({
  name: 'law_packages',
  description:
    'The packages of executable rules. With package: its typed signatures, enums, parameters, norms, deadline policies and calendars.',
  toolset: 'rules',
  scope: 'law:read',
  input,
  output,
  offered: hasRules,
  handle(asked, { library, today }) {
    if (asked.package !== undefined) return onePackage(solePackage(library, asked), asked, today());
    const packages = packagesOf(select(library, asked).releases);
    const releases = packages.map(({ release }) => release);
    const none = 'No pack asked has rules. That does not show that its law is silent: use search_regulation.';
    const summaries = packages.map((found) => ({
      ...summaryOf(found),
      questions: questionEntries(found.law).map(({ name }) => name),
    }));
    return paged(summaries, asked, releases, (shown, offset): Data => ({
      packages: shown,
      total: packages.length,
      warnings: packages.length === 0 ? [none] : packWarnings(releases, today()),
      next:
        offset === null
          ? null
          : {
              tool: 'law_packages',
              arguments: { ...asked, offset, release: releases.map(({ name }) => name) },
            },
    }));
  },
});

function summaryOf(found: Package): z.infer<typeof summarySchema> {
  const { law, release, digest } = found;
  const lists = Object.entries(declarationsOf(law)).map(([list, items]) => [list, items.length] as const);
  const written = own(law, law.program.rules).filter((rule) => law.relationOf(rule).predicate.norm === null);
  return {
    ...packageLabel(found),
    title: release.catalogue.title,
    namespace: `${release.pack}#`,
    semanticHash: digest,
    imports: importsOf(found),
    counts: { ...Object.fromEntries(lists), rules: written.length },
  };
}

function onePackage(found: Package, asked: Input, day: string): Answer<Data> {
  const summary = summaryOf(found);
  const declarations = declarationsOf(found.law, asked.language);
  const all = Object.values(declarations).flat();
  return paged(all, asked, [found.release], (shown, offset) => ({
    ...summary,
    ...only(declarations, new Set(shown)),
    total: all.length,
    warnings: [
      ...(shown.length < all.length
        ? ['This is one page: `counts` says how long each list is in full.']
        : []),
      ...packWarnings([found.release], day),
    ],
    next:
      offset === null ? null : { tool: 'law_packages', arguments: { ...asked, ...pinned(found), offset } },
  }));
}

/** A list that lies wholly on other pages is left out, since an empty one would say that there is none. */
function only(declarations: Declarations, shown: ReadonlySet<unknown>): Partial<Declarations> {
  return Object.fromEntries(
    Object.entries(declarations).flatMap(([list, items]) => {
      const kept = items.filter((item) => shown.has(item));
      return kept.length > 0 || items.length === 0 ? [[list, kept]] : [];
    }),
  );
}
