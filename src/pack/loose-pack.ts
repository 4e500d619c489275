import { LexpinError } from '../law/errors.js';
import type { PackSources } from './compile/compile.js';
import { PACK_ID, type EditionRecipe, type WorkRecipe } from './recipe/recipe.js';
import type { EditionSource } from './sources/edition-source.js';
import { groupByAct, type LooseFile } from './sources/loose-files.js';
import { skeletonOf } from './sources/skeleton.js';

export interface LooseOptions {
  readonly id?: string;
  /** For files that do not state their language. */
  readonly language?: string;
}

const MOST_CAUTIONS = 3;

/** Packs for files that came without one: a pack for each act, or one for all of them under a given id. */
export function packsOfFiles(files: readonly LooseFile[], options: LooseOptions): PackSources[] {
  if (options.id !== undefined && !PACK_ID.test(options.id)) {
    throw new LexpinError('invalid_arguments', `\`${options.id}\` cannot be a pack's id.`, {
      hint: 'Use lower-case letters, digits and hyphens.',
    });
  }
  const acts = groupByAct(files);
  if (options.id !== undefined) return [packOf(options.id, acts, options)];
  const packs = acts.map((act) => packOf(idOf(act), [act], options));
  if (new Set(packs.map((pack) => pack.recipe.id)).size === packs.length) return packs;
  throw new LexpinError('ambiguous', 'Two of the files are different acts that would get the same pack id.', {
    hint: 'Add each with its own --id.',
  });
}

function packOf(id: string, acts: readonly LooseFile[][], options: LooseOptions): PackSources {
  const sources = acts.flatMap((act) => sourcesOf(act, acts.length === 1 ? id : idOf(act), options));
  const files = acts.flat();
  const dates = files.flatMap((file) => file.date ?? []).toSorted();
  const recipe = {
    format: 1,
    id,
    version: dates.at(-1)?.replaceAll('-', '.') ?? 'undated',
    title: (acts.length === 1 ? stated(files, 'title') : null) ?? id,
    jurisdiction: stated(files, 'jurisdiction'),
    nature: 'law',
    sources_checked: null,
    earlier_releases: [],
    limitations: [
      'Built from files that a user supplied; they were not compared with the publisher, and later changes may exist.',
      'When the provisions enter into force and apply is not modelled: each edition counts from its own date.',
    ],
    works: [...new Set(sources.map((source) => source.work))],
  } satisfies PackSources['recipe'];
  return { recipe, vocabulary: {}, sources };
}

function sourcesOf(act: readonly LooseFile[], id: string, options: LooseOptions): EditionSource[] {
  if (act.every((file) => file.reading.document === 'repeal_notice')) {
    throw new LexpinError(
      'not_legislation',
      `\`${act[0]?.name}\` is the notice that an act was repealed; it has no provisions.`,
      {
        hint: "Add it together with the act's earlier text, which then shows as repealed from that day.",
      },
    );
  }
  const dated = act.map((file) => ({ file, edition: editionOf(file, options) }));
  refuseTwins(dated.map(({ edition }) => edition));
  const work: WorkRecipe = {
    iri: stated(act, 'work_iri') ?? `urn:lexpin:${id}`,
    designation: stated(act, 'designation') ?? id,
    role: 'principal',
    aliases: [],
    editions: dated.map(({ edition }) => edition),
    application: [],
  };
  return dated.map(({ file, edition }) => {
    const { language, date } = edition;
    const found = { origin: file.name, sha256: file.sha256, pinned_sha256: null, fetched: true };
    const locked = { work: work.iri, language, date, ...found };
    return {
      work,
      edition,
      skeleton: skeletonOf(file.reading),
      units: file.reading.units,
      sizes: [file.bytes],
      locked: [locked],
    };
  });
}

function editionOf({ name, date, reading }: LooseFile, options: LooseOptions): EditionRecipe {
  // That a file is a bill, or only part of an act, matters to whoever asks, and not only to whoever added it.
  const cautions = reading.warnings.filter((warning) => !warning.startsWith('`')).slice(0, MOST_CAUTIONS);
  return {
    date,
    language: reading.language ?? options.language ?? 'en',
    file: name,
    url: reading.url ?? undefined,
    warning: cautions.length > 0 ? `${name}: ${cautions.join(' ')}` : undefined,
  };
}

function refuseTwins(editions: readonly EditionRecipe[]): void {
  for (const edition of editions) {
    const twin = editions.find(
      (other) =>
        other !== edition &&
        other.language === edition.language &&
        (other.date === edition.date || other.date === null),
    );
    if (!twin) continue;
    throw new LexpinError(
      'ambiguous',
      `\`${edition.file}\` and \`${twin.file}\` are one act, and their dates do not say which came first.`,
      {
        hint: 'Date each as FILE@YYYY-MM-DD, or leave one out.',
      },
    );
  }
}

function stated(
  files: readonly LooseFile[],
  field: 'title' | 'jurisdiction' | 'work_iri' | 'designation',
): string | null {
  return files.map((file) => file.reading[field]).find((value) => value !== null) ?? null;
}

function idOf(act: readonly LooseFile[]): string {
  const names = [stated(act, 'designation'), act[0]?.name.replace(/(\.[a-z]+)+$/i, '')];
  const id = names.map((name) => slug(name ?? '')).find((name) => PACK_ID.test(name));
  if (id !== undefined) return id;
  throw new LexpinError('invalid_arguments', `No pack id can be made from \`${act[0]?.name}\`.`, {
    hint: 'Give one with --id.',
  });
}

function slug(name: string): string {
  const words =
    name
      .normalize('NFKD')
      .replaceAll(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return words.join('-').slice(0, 64).replace(/-$/, '');
}
