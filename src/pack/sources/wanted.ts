import { sha256 } from '../../law/digest.js';
import { LexpinError } from '../../law/errors.js';
import type { LockedSource } from '../../release/format/sources.js';
import type { EditionRecipe, Recipe, WorkRecipe } from '../recipe/recipe.js';
import { describeEdition, type EditionSource } from './edition-source.js';
import type { Pin } from './lock.js';
import { joinPortions, type Portion } from './portions.js';
import { readNamed } from './read-file.js';
import { skeletonOf } from './skeleton.js';

/** An edition that a recipe asks for. */
export interface Wanted {
  readonly recipe: Recipe;
  readonly work: WorkRecipe;
  readonly edition: EditionRecipe;
  readonly pin: Pin | undefined;
}

/** Where each of an edition's files comes from, and its digest if the recipe gives it. */
export function originsOf({ sources, source, file, ...edition }: EditionRecipe): Origin[] {
  return (
    sources?.map((portion) => (typeof portion === 'string' ? { source: portion } : portion)) ?? [
      { source: source ?? file ?? '', sha256: edition.sha256 },
    ]
  );
}

export interface Origin {
  readonly source: string;
  readonly sha256?: string;
}

/** The edition read from its files, one for each origin. `stated` is the date that they give it. */
export async function fromFiles(
  wanted: Wanted,
  files: readonly Buffer[],
): Promise<EditionSource & { stated: EditionRecipe['date'] }> {
  const { work, edition } = wanted;
  const origins = originsOf(edition);
  const portions: Portion[] = [];
  for (const [position, bytes] of files.entries()) {
    const name = origins[position]?.source ?? '';
    const reading = await readNamed(name, bytes);
    if (reading.document === 'corrigendum')
      throw new LexpinError('not_legislation', `\`${name}\` is a corrigendum, not the text of an act.`);
    portions.push({ name, reading });
  }
  const [first, ...others] = portions as [Portion, ...Portion[]];
  const reading = edition.sources ? joinPortions([first, ...others]) : first.reading;
  return {
    work,
    edition,
    stated: reading.date,
    skeleton: skeletonOf(reading),
    units: reading.units,
    locked: lockedSources(
      wanted,
      files.map((bytes) => sha256(bytes)),
      true,
    ),
    sizes: files.map((bytes) => bytes.length),
  };
}

/** The edition without its words. */
export function fromPin(wanted: Wanted): EditionSource {
  const { recipe, work, edition, pin } = wanted;
  const addresses = originsOf(edition).map(({ source }) => source);
  if (pin?.files.length !== addresses.length) {
    throw new LexpinError(
      'source_missing',
      `The text of ${describeEdition(work, edition)} is neither at hand nor in pack.lock.`,
      {
        hint: `${edition.manual_download ? 'Download the file from' : 'Build with a network, or save'} ${addresses.join(', ')} into a folder and pass it as --sources. A file that does not state its act, language and date needs its \`sha256\` in pack.yaml.`,
      },
    );
  }
  return {
    work,
    edition,
    skeleton: pin.skeleton,
    units: null,
    locked: lockedSources(
      wanted,
      pin.files.map((file) => file.sha256),
      false,
    ),
    sizes: pin.files.map((file) => file.bytes),
    textHint: edition.manual_download
      ? `Download ${filesAt(addresses)} into a folder and run \`lexpin add ${recipe.id} --sources DIR\``
      : undefined,
  };
}

/** Every answer without text repeats this, so portions are named by the first and the last. */
function filesAt([first = '', ...others]: readonly string[]): string {
  const last = others.at(-1);
  if (last === undefined) return `the file from ${first}`;
  const folder = first.slice(0, first.lastIndexOf('/') + 1);
  return `the ${others.length + 1} files from ${first} to ${last.replace(folder, '')}`;
}

function lockedSources(wanted: Wanted, digests: readonly string[], fetched: boolean): LockedSource[] {
  const { work, edition, pin } = wanted;
  return originsOf(edition).map(({ source }, position) => ({
    work: work.iri,
    language: edition.language,
    date: edition.date,
    origin: source,
    sha256: digests[position] ?? '',
    pinned_sha256: pin?.files[position]?.sha256 ?? null,
    fetched,
    ...(edition.manual_download && { manual_download: true as const }),
  }));
}

export function sourceChanged({ work, edition }: Wanted, eids: readonly string[], why = ''): LexpinError {
  const named = eids.slice(0, 5).map((eid) => `\`${eid}\``);
  const more = eids.length > named.length ? ` and ${eids.length - named.length} more` : '';
  return new LexpinError(
    'source_changed',
    `The text of ${describeEdition(work, edition)} differs from the pinned one at ${named.join(', ')}${more}${why}.`,
    {
      hint: "Check the file. If the publisher did change it, the pack's author pins it again with `lexpin pin`.",
    },
  );
}
