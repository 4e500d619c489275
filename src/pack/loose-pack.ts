import type { Identity } from '../ingest/reading.js';
import { LexpinError } from '../law/errors.js';
import type { PackSources } from './compile/compile.js';
import { groupByAct } from './loose/acts.js';
import { editionsOfAct, type LooseEdition } from './loose/editions.js';
import { packIdOf } from './loose/pack-id.js';
import { type EditionRecipe, PACK_ID, type Recipe, type WorkRecipe } from './recipe/recipe.js';
import type { Description } from './sources/description.js';
import type { EditionSource } from './sources/edition-source.js';
import type { LooseFile } from './sources/loose-files.js';
import { skeletonOf } from './sources/skeleton.js';

export interface LooseOptions extends Description {
  readonly id?: string;
  readonly nature?: Recipe['nature'];
}

export interface LoosePack extends PackSources {
  /** What whoever added the files should know of how they were taken. */
  readonly notes: readonly string[];
}

const MOST_CAUTIONS = 3;
const LONGEST_DESIGNATION = 80;
const UNCHECKED =
  'Built from files that a user supplied; they were not compared with the publisher, and later changes may exist.';
const BILL = 'This is a bill: a proposal, not law in force.';

/** Packs for files that came without one: a pack for each act, or one for all of them under a given id. */
export function packsOfFiles(files: readonly LooseFile[], options: LooseOptions): LoosePack[] {
  if (options.id !== undefined && !PACK_ID.test(options.id)) {
    throw new LexpinError('invalid_arguments', `\`${options.id}\` cannot be a pack's id.`, {
      hint: 'Use lower-case letters, digits and hyphens.',
    });
  }
  const acts = groupByAct(files, options);
  const packs =
    options.id === undefined
      ? acts.map((act) => packOf(packIdOf(act), [act], options))
      : [packOf(options.id, acts, options)];
  const names = packs.flatMap(({ recipe }) => [
    recipe.id,
    ...recipe.works.map(({ iri }) => `${recipe.id} ${iri}`),
  ]);
  if (new Set(names).size === names.length) return packs;
  throw new LexpinError('ambiguous', 'Two of the files are different acts that would get the same name.', {
    hint: 'Add each with its own --id. If they are one act, name it with --title.',
  });
}

export function isLoosePack({ limitations }: { readonly limitations: readonly string[] }): boolean {
  return limitations[0] === UNCHECKED;
}

function packOf(id: string, acts: readonly LooseFile[][], options: LooseOptions): LoosePack {
  const notes: string[] = [];
  const sources = acts.flatMap((act) => {
    refuseLoneNotice(act);
    const editions = editionsOfAct(act, (note) => notes.push(note));
    notes.push(...editions.flatMap(notesOn));
    return sourcesOf(editions, acts.length === 1 ? id : packIdOf(act));
  });
  const readings = acts.flat().map(({ reading }) => reading);
  const dates = readings.flatMap(({ date }) => date ?? []).toSorted();
  const jurisdictions = [...new Set(readings.flatMap(({ jurisdiction }) => jurisdiction ?? []))];
  const [work, ...otherWorks] = new Set(sources.map((source) => source.work));
  // A portion's title is its own, and not the act's.
  const title = sources.some(({ locked }) => locked.length > 1)
    ? (options.title ?? work?.designation)
    : latest(readings, 'title');
  const recipe = {
    format: 1,
    id,
    version: dates.at(-1)?.replaceAll('-', '.') ?? 'undated',
    title: (acts.length === 1 ? title : undefined) ?? id,
    jurisdiction: jurisdictions.length === 1 ? (jurisdictions[0] ?? null) : null,
    nature: options.nature ?? 'law',
    sources_checked: null,
    earlier_releases: [],
    limitations: [
      UNCHECKED,
      'When the provisions enter into force and apply is not modelled: each edition counts from its own date.',
    ],
    works: work ? [work, ...otherWorks] : [],
  } satisfies Recipe;
  return { recipe, vocabulary: {}, sources, notes };
}

function refuseLoneNotice(act: readonly LooseFile[]): void {
  if (act.some((file) => file.reading.document !== 'repeal_notice')) return;
  throw new LexpinError(
    'not_legislation',
    `\`${act[0]?.name}\` is the notice that an act was repealed; it has no provisions.`,
    { hint: "Add it together with the act's earlier text, which then shows as repealed from that day." },
  );
}

function notesOn({ files, language, reading }: LooseEdition): string[] {
  const [{ name, stated }] = files;
  const subject = files.length > 1 ? `The text of \`${name}\` and ${files.length - 1} more` : `\`${name}\``;
  return [
    reading.date === null &&
      `${subject} is undated, so it answers for any day. Date it with --date YYYY-MM-DD.`,
    stated.date !== null &&
      stated.date !== reading.date &&
      `${subject} states ${stated.date}, and is taken as of ${reading.date}.`,
    reading.language === null &&
      `${subject} states no language, and is taken as \`${language}\`. Give another with --language.`,
    reading.document === 'bill' && `${subject} is a bill. Its units answer as not yet in force.`,
    reading.portion && `${subject} is only part of its act. Other provisions answer as not held.`,
  ].filter((note) => typeof note === 'string');
}

function sourcesOf(editions: readonly LooseEdition[], id: string): EditionSource[] {
  const readings = editions.map(({ reading }) => reading);
  const title = latest(readings, 'title');
  const usableTitle = title !== undefined && title.length <= LONGEST_DESIGNATION ? title : undefined;
  const shortTitle = latest(readings, 'short_title');
  const recipes = editions.map((edition) => ({ edition: recipeOf(edition), ...edition }));
  const work: WorkRecipe = {
    iri: latest(readings, 'work_iri') ?? `urn:lexpin:${id}`,
    designation: latest(readings, 'designation') ?? usableTitle ?? shortTitle ?? id,
    role: 'principal',
    short_title: shortTitle,
    aliases: [
      ...new Set(readings.flatMap(({ aliases = [], short_title = [] }) => [aliases, short_title].flat())),
    ],
    editions: recipes.map(({ edition }) => edition),
    application: [],
  };
  return recipes.map(({ edition, files, language, reading }) => ({
    work,
    edition,
    skeleton: skeletonOf(reading),
    units: reading.units,
    sizes: files.map(({ bytes }) => bytes),
    locked: files.map(({ origin, sha256 }) => {
      return {
        work: work.iri,
        language,
        date: edition.date,
        origin,
        sha256,
        pinned_sha256: null,
        fetched: true,
      };
    }),
  }));
}

function recipeOf({ files, language, reading }: LooseEdition): EditionRecipe {
  const [{ name }] = files;
  // That a file is a bill, or only part of an act, matters to whoever asks, and not only to whoever added it.
  const cautions = [...new Set([...(reading.document === 'bill' ? [BILL] : []), ...reading.warnings])]
    .filter((warning) => !warning.startsWith('`'))
    .slice(0, MOST_CAUTIONS);
  // The page of one portion is not that of the others.
  const urls = new Set(files.map((file) => file.reading.url));
  return {
    date: reading.date,
    language,
    file: name,
    url: (urls.size === 1 ? reading.url : null) ?? undefined,
    warning: cautions.length > 0 ? `${files.length > 1 ? '' : `${name}: `}${cautions.join(' ')}` : undefined,
  };
}

/** What the newest edition in the act's first language says, or else any other. */
function latest(
  readings: readonly Identity[],
  field: 'title' | 'short_title' | 'work_iri' | 'designation',
): string | undefined {
  const rank = ({ language, date }: Identity): string =>
    `${Number(language === readings[0]?.language)}${date}`;
  const stating = readings.filter((reading) => reading[field] && reading.document !== 'repeal_notice');
  return stating.toSorted((a, b) => (rank(a) < rank(b) ? 1 : -1))[0]?.[field] ?? undefined;
}
