import { isIsoDate, plusDays } from '../law/dates.js';
import { LexpinError } from '../law/errors.js';
import type { PackSources } from './compile/compile.js';
import { asReleased } from './earlier-releases.js';
import { loadPack } from './load.js';
import { readPack } from './recipe/pack.js';
import type { Recipe } from './recipe/recipe.js';
import { editionsOf } from './sources/edition-source.js';
import type { SourceAccess } from './sources/gather.js';

/** A pack as it stood at one of its releases or on a day. `undefined` when that is how it stands now. */
export async function loadEarlier(
  folder: string,
  access: SourceAccess,
  { tag, until }: { tag?: string; until?: string },
): Promise<PackSources | undefined> {
  if (tag !== undefined && until !== undefined)
    throw new LexpinError('invalid_arguments', `Give \`@${tag}\` or --until, and not both.`);
  const asked = tag ?? until;
  if (asked === undefined) return undefined;
  const { recipe } = readPack(folder);
  if (tag === undefined || (isIsoDate(tag) && !versionsOf(recipe).includes(tag)))
    return loadUntil(folder, access, recipe, asked);
  if (tag === recipe.version) return undefined;
  const release = recipe.earlier_releases.find(({ version }) => version === tag);
  if (release) return asReleased(await loadPack(folder, access, { until: release.sources_checked }), release);
  throw new LexpinError('release_not_found', `The pack \`${recipe.id}\` has no release \`${tag}\`.`, {
    hint: 'For the pack as it stood on a day, pass --until YYYY-MM-DD.',
    candidates: versionsOf(recipe),
  });
}

function versionsOf(recipe: Recipe): string[] {
  return [recipe, ...recipe.earlier_releases].map(({ version }) => version);
}

async function loadUntil(
  folder: string,
  access: SourceAccess,
  recipe: Recipe,
  until: string,
): Promise<PackSources | undefined> {
  if (!isIsoDate(until))
    throw new LexpinError(
      'invalid_arguments',
      `--until takes a real day written YYYY-MM-DD, not \`${until}\`.`,
    );
  const dates = editionsOf(recipe)
    .flatMap(({ edition }) => edition.date ?? [])
    .toSorted();
  const [newest, next] = [dates.findLast((date) => date <= until), dates.find((date) => date > until)];
  if (next === undefined) return undefined;
  if (newest === undefined) {
    throw new LexpinError(
      'date_not_covered',
      `The pack \`${recipe.id}\` has no edition as early as \`${until}\`.`,
      {
        hint: `Its first is of ${next}.`,
      },
    );
  }
  // A rule that starts before the next edition rests on the texts that are kept, though it starts after `until`.
  const release = { version: newest.replaceAll('-', '.'), sources_checked: plusDays(next, -1) };
  const pack = asReleased(await loadPack(folder, access, { until }), release);
  const limitations = [
    `This release leaves out every edition from ${next} on, and the rules that came with them. Its other limitations describe the whole pack.`,
    ...recipe.limitations,
  ];
  const earlier_releases = pack.recipe.earlier_releases.filter(
    ({ sources_checked }) => sources_checked < newest,
  );
  const sources_checked = recipe.sources_checked && newest;
  return { ...pack, recipe: { ...pack.recipe, sources_checked, earlier_releases, limitations } };
}
