import * as z from 'zod';
import { LexpinError } from '../../law/errors.js';
import type { Library } from '../../release/library/library.js';
import type { Statement } from '../../rules/describe/statement.js';
import {
  citingStatements,
  dependentsOf,
  producersOf,
  readersOf,
  restsOn,
  unusedIn,
} from '../../rules/describe/structure.js';
import { shortName } from '../../rules/program/program.js';
import { nextSchema } from '../envelope/paging.js';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import { locate } from '../regulation/locate.js';
import { enclosing, textOf } from '../regulation/match.js';
import { reachOf } from '../regulation/works.js';
import { packageLabel, packageLabelSchema, pinned } from '../rules/discovery/entries.js';
import { paged } from '../rules/discovery/page.js';
import { hasRules, type Package, packageOf, solePackage } from '../rules/packages.js';
import { packWarnings, select } from '../selection.js';

const input = z.strictObject({
  query: z.enum(['producers', 'readers', 'dependencies', 'dependents', 'citing', 'unused']),
  package: field.name.optional(),
  predicate: field.name.optional().describe('Or a norm; for readers and dependents, a parameter too'),
  unit: field.name.optional().describe('For citing: an eId or a citation'),
  limit: z.int().min(1).max(5000).default(200),
  offset: field.offset,
  release: field.release,
});

type Input = z.infer<typeof input>;

interface Result {
  readonly found: Package;
  readonly subject: string | null;
  readonly statements: readonly Statement[];
}

const output = packageLabelSchema.extend({
  subject: z.string().nullable().describe('The full name, or the citation, that was asked about'),
  rows: z.array(
    z.object({
      kind: z.string(),
      id: z.string(),
      name: z.string(),
      detail: z.string(),
      eid: z.string().nullable(),
      citation: z.string().nullable(),
    }),
  ),
  total: z.number(),
  warnings: z.array(z.string()),
  next: nextSchema.nullable(),
});

export const lawQuery = defineOperation({
  name: 'law_query',
  description:
    "Structural questions on a package's rules: what produces or reads a predicate, what it rests on, what rests on it, what cites a unit, and what is unused.",
  toolset: 'workbench',
  scope: 'law:read',
  input,
  output,
  offered: hasRules,
  handle(asked, { library, today }) {
    const day = today();
    const { found, subject, statements } = resultOf(library, asked, day);
    const none = 'No statement matches. That describes the rules of this package, not the law.';
    return paged(statements, asked, [found.release], (shown, offset) => ({
      ...packageLabel(found),
      subject,
      rows: shown.map(({ kind, name, detail, cite }) => {
        const citation = cite && found.law.cited(cite).citation;
        return { kind, id: name, name: shortName(name), detail, eid: cite?.eid ?? null, citation };
      }),
      total: statements.length,
      warnings: [...(statements.length === 0 ? [none] : []), ...packWarnings([found.release], day)],
      next: offset === null ? null : { tool: 'law_query', arguments: { ...asked, ...pinned(found), offset } },
    }));
  },
});

function resultOf(library: Library, asked: Input, day: string): Result {
  const { query } = asked;
  const taken = query === 'unused' ? null : query === 'citing' ? 'unit' : 'predicate';
  for (const argument of ['predicate', 'unit'] as const) {
    if ((argument === taken) === (asked[argument] !== undefined)) continue;
    const fault = argument === taken ? 'needs a' : 'takes no';
    throw new LexpinError('invalid_arguments', `The query \`${query}\` ${fault} \`${argument}\`.`);
  }
  if (asked.unit !== undefined) return citing(library, asked, asked.unit, day);
  if (asked.predicate !== undefined) return around(library, asked, asked.predicate);
  const found = solePackage(library, asked);
  return { found, subject: null, statements: unusedIn(found.law) };
}

function around(library: Library, asked: Input, written: string): Result {
  const found = packageOf(library, asked, written);
  const { law } = found;
  if (asked.query === 'readers' || asked.query === 'dependents') {
    const spellings = [`${law.program.pack}#${written}`, written, written.replace('.', '#')];
    const { name } =
      law.program.parameters.find((parameter) => spellings.includes(parameter.name)) ??
      law.predicateNamed(written);
    return {
      found,
      subject: name,
      statements: (asked.query === 'readers' ? readersOf : dependentsOf)(law, name),
    };
  }
  const predicate = law.predicateNamed(written);
  const statements = (asked.query === 'producers' ? producersOf : restsOn)(law, predicate);
  return { found, subject: predicate.name, statements };
}

/** What cites the unit, a part of it, or a provision that it is part of: a change to the unit touches them all. */
function citing(library: Library, asked: Input, written: string, day: string): Result {
  const reach = reachOf(library, select(library, { pack_id: asked.package, release: asked.release }));
  const located = locate(library, reach, { written, language: undefined, day });
  const { held, standing } = located;
  const found = solePackage(library, { ...asked, package: held.release.pack });
  const eids = new Set(
    [...enclosing(located), ...textOf(located).subtreeOf(standing.unit)].map(({ eid }) => eid),
  );
  // A part that this edition no longer has is still known by its eId.
  const touches = (eid: string): boolean => eids.has(eid) || eid.startsWith(`${standing.unit.eid}__`);
  const statements = citingStatements(found.law).filter(
    ({ cite }) => touches(cite.eid) && found.law.anchorOf(cite)?.work_iri === held.work.iri,
  );
  return { found, subject: standing.unit.citation, statements };
}
