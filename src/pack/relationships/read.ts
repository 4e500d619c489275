import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { RELATIONSHIP_KINDS } from '../../release/corpus/relationship.js';
import { segmentSchema } from '../../release/format/layout.js';
import { compileEditions } from '../compile/editions.js';
import { packsAtHand } from '../law/imports.js';
import { format } from '../recipe/fields.js';
import { namesOf, workCited } from '../recipe/names.js';
import { readPack } from '../recipe/pack.js';
import { type LocatedYaml, readLocatedYaml } from '../recipe/read-yaml.js';
import { readLock } from '../sources/lock.js';

const eids = z.array(z.string().min(1)).default([]);

const schema = z.strictObject({
  format,
  act: z.string().min(1).optional(),
  relationships: z.array(
    z
      .strictObject({
        kind: z.enum(RELATIONSHIP_KINDS),
        basis: z.string().min(1),
        units: eids,
        pack: segmentSchema,
        other_units: eids,
        prevails: z.enum(['this', 'other']).optional(),
        summary: z.string().trim().min(1),
      })
      .refine(({ kind, prevails }) => (kind === 'precedence') === (prevails !== undefined), {
        path: ['prevails'],
        message: 'a precedence needs it, and no other kind takes it',
      }),
  ),
});

export interface DeclaredRelationships extends LocatedYaml<z.infer<typeof schema>> {
  readonly path: string;
  /** By pack and then by eId, for the other packs whose lock is at hand. */
  readonly citations: ReadonlyMap<string, ReadonlyMap<string, string>>;
}

export function readRelationships(
  folder: string,
  bundled: string | undefined,
): DeclaredRelationships | undefined {
  const path = join(folder, 'relationships.yaml');
  if (!existsSync(path)) return undefined;
  const located = readLocatedYaml(path, schema);
  const named = located.data.relationships.filter(({ other_units }) => other_units.length > 0);
  const atHand = packsAtHand(folder, bundled);
  const citations = [...new Set(named.map(({ pack }) => pack))].flatMap((id) => {
    const other = atHand.find(({ name }) => name === id);
    const locked = other && lockedCitations(other.path);
    return locked?.size ? [[id, locked] as const] : [];
  });
  return { path, ...located, citations: new Map(citations) };
}

/** Only the lock is read, and never the rules, so two packs may each name the other. */
function lockedCitations(folder: string): Map<string, string> {
  const { recipe } = readPack(folder);
  const work = workCited(recipe, undefined);
  if (!work) return new Map();
  const pins = readLock(folder).filter(
    (pin) => pin.work === work.iri && pin.language === work.editions[0]?.language,
  );
  const naming = { names: namesOf(work, recipe), jurisdiction: recipe.jurisdiction };
  const units = pins.flatMap(({ date, language, skeleton }) => {
    const edition = work.editions.find((each) => each.date === date && each.language === language);
    if (!edition) return [];
    const source = { work, edition, skeleton, units: null, locked: [], sizes: [] };
    return compileEditions([source], naming).flatMap((compiled) => compiled.units);
  });
  return new Map(units.map(({ eid, citation }) => [eid, citation]));
}
