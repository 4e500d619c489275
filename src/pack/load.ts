import type { IsoDate } from '../law/dates.js';
import { type Location, refuse } from '../rules/diagnostics.js';
import type { StoredLaw } from '../rules/program/anchors.js';
import { anchorPack, type PackSources } from './compile/compile.js';
import { readCoverage } from './coverage/read.js';
import { importedFolder } from './law/imports.js';
import { readLaw } from './law/read-law.js';
import { readPack } from './recipe/pack.js';
import { readRelationships } from './relationships/read.js';
import { readScreening } from './screening/read.js';
import { citedOnlySources } from './sources/cited-only.js';
import { gatherSources, type SourceAccess } from './sources/gather.js';
import { readLock } from './sources/lock.js';

/**
 * A pack's folder, with its sources and the packs that it imports. `importers` are the ids that led to it. No edition
 * after `until` is looked for.
 */
export async function loadPack(
  folder: string,
  access: SourceAccess,
  { importers = [], until }: { importers?: readonly string[]; until?: IsoDate } = {},
): Promise<PackSources> {
  const pack = readPack(folder);
  const chain = [...importers, pack.recipe.id];

  async function loadImport(id: string, where: Location): Promise<StoredLaw> {
    if (chain.includes(id)) {
      refuse(where, `The imports run in a circle: ${[...chain, id].join(' -> ')}.`, {
        help: 'Move what they share into a third pack.',
      });
    }
    const path = importedFolder(id, where, folder, access.bundled);
    const held = readPack(path).recipe.id;
    if (held !== id) refuse(where, `The folder \`${path}\` holds the pack \`${held}\`, not \`${id}\`.`);
    const { law } = anchorPack(await loadPack(path, access, { importers: chain }));
    return law ?? refuse(where, `\`${id}\` has no rules, policies or calendars to import.`);
  }

  const law = await readLaw(folder, pack.recipe.id, loadImport);
  const screening = readScreening(folder);
  const coverage = readCoverage(folder);
  const relationships = readRelationships(folder, access.bundled);
  const cites = law?.citings.map(({ cite }) => cite) ?? [];
  const sources = await gatherSources(
    { recipe: pack.recipe, folder, pins: readLock(folder), cites, until },
    access,
  );
  return {
    ...pack,
    law,
    screening,
    coverage,
    relationships,
    sources: [...sources, ...citedOnlySources(pack, cites)],
  };
}
