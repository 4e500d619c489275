import { existsSync, realpathSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import type { IsoDate } from '../../law/dates.js';
import { sha256 } from '../../law/digest.js';
import { LexpinError } from '../../law/errors.js';
import type { Cite } from '../../rules/program/program.js';
import type { Recipe } from '../recipe/recipe.js';
import { currentEditions } from './current-text.js';
import { type EditionSource, editionsOf } from './edition-source.js';
import type { Pin } from './lock.js';
import { publishedEdition, type SourceAccess } from './published.js';
import { sourceBytes } from './read-file.js';
import { fromFiles, type Wanted } from './wanted.js';

export type { SourceAccess } from './published.js';

/** Each edition that has a source, with its words where they can be had and from its pin alone where they cannot. */
export async function gatherSources(
  pack: { recipe: Recipe; folder: string; pins: readonly Pin[]; cites: readonly Cite[]; until?: IsoDate },
  access: SourceAccess,
): Promise<EditionSource[]> {
  const { recipe, folder, pins, cites, until } = pack;
  const sources: EditionSource[] = [];
  for (const { work, edition } of editionsOf(recipe)) {
    if (edition.cited_only || (until !== undefined && (edition.date ?? '') > until)) continue;
    const pin = pins.find(
      (pinned) =>
        pinned.work === work.iri && pinned.language === edition.language && pinned.date === edition.date,
    );
    const wanted = { recipe, work, edition, pin };
    if (edition.file !== undefined) sources.push(await ownEdition(wanted, folder, edition.file));
    else if (edition.current && pin)
      sources.push(...(await currentEditions({ ...wanted, pin }, cites, access)));
    else sources.push(await publishedEdition(wanted, access));
  }
  return sources;
}

/** The author may edit a file of the pack's own. It then just stops counting as pinned. */
function ownEdition(wanted: Wanted, folder: string, file: string): Promise<EditionSource> {
  const path = resolve(folder, file);
  if (existsSync(path) && !realpathSync(path).startsWith(realpathSync(folder) + sep)) {
    throw new LexpinError('invalid_pack', `The file \`${file}\` is outside the pack's folder.`);
  }
  const bytes = sourceBytes(path);
  const isPinned = wanted.pin?.files[0]?.sha256 === sha256(bytes);
  return fromFiles({ ...wanted, pin: isPinned ? wanted.pin : undefined }, [bytes]);
}
