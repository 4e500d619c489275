import type { Catalogue, Edition, ReadinessLabel, Work } from '../../release/corpus/catalogue.js';
import type { Coverage } from '../../release/corpus/coverage.js';
import type { Relationship } from '../../release/corpus/relationship.js';
import { CorpusWriter, type WrittenCorpus } from '../../release/corpus/writer.js';
import type { StoredLaw } from '../../rules/program/anchors.js';
import type { Screening } from '../../screen/screening.js';
import { buildIndex } from '../../search/build.js';
import { coverageOf } from '../coverage/coverage.js';
import type { DeclaredCoverage } from '../coverage/read.js';
import { CitedActs } from '../law/cited-acts.js';
import type { DraftLaw } from '../law/read-law.js';
import { countsOf, refuseFailingTests, storedLawOf } from '../law/stored-law.js';
import { namesOf } from '../recipe/names.js';
import type { Pack } from '../recipe/pack.js';
import type { WorkRecipe } from '../recipe/recipe.js';
import type { DeclaredRelationships } from '../relationships/read.js';
import { citedRelationships } from '../relationships/relationships.js';
import { refuseFailingExamples } from '../screening/failing-examples.js';
import type { EditionSource } from '../sources/edition-source.js';
import { type CompiledEdition, compileEditions } from './editions.js';
import type { Progress } from './progress.js';
import { asUnits } from './provisions.js';
import { checkSummaries, vocabularyOf } from './summaries.js';

export interface PackSources extends Pack {
  readonly sources: readonly EditionSource[];
  readonly law?: DraftLaw;
  readonly screening?: Screening;
  readonly coverage?: DeclaredCoverage;
  readonly relationships?: DeclaredRelationships;
}

export interface CompiledPack extends WrittenCorpus {
  readonly catalogue: Catalogue;
  /** The editions of each act in each language, oldest first. */
  readonly histories: readonly (readonly CompiledEdition[])[];
}

/** A pack's editions, and its rules, coverage and relationships held to them. */
export function anchorPack(
  pack: PackSources,
  progress?: Progress,
): {
  histories: CompiledEdition[][];
  law: StoredLaw | undefined;
  coverage: Coverage | undefined;
  relationships: Relationship[] | undefined;
} {
  const histories = pack.recipe.works.flatMap((work) =>
    byLanguage(pack.sources, work).map((sources) =>
      compileEditions(
        sources,
        { names: namesOf(work, pack.recipe), jurisdiction: pack.recipe.jurisdiction },
        progress,
      ),
    ),
  );
  checkSummaries(pack, histories.flat());
  const acts = new CitedActs(pack.recipe, histories);
  return {
    histories,
    law: pack.law && storedLawOf(pack.law, acts),
    coverage: pack.coverage && coverageOf(pack.coverage, pack.law, acts),
    relationships: pack.relationships && citedRelationships(pack.relationships, acts),
  };
}

/** A pack and its sources as a corpus. The same input gives the same content digest. */
export function compilePack(pack: PackSources, progress?: Progress): CompiledPack {
  const { id, version, title, jurisdiction, nature, sources_checked, limitations } = pack.recipe;
  const { histories, law, coverage, relationships } = anchorPack(pack, progress);
  if (law) refuseFailingTests(law.program, pack.law?.tests ?? []);
  const { screening } = pack;
  if (screening) refuseFailingExamples(screening);

  const editions = histories.flat();
  const writer = new CorpusWriter();
  for (const [position, edition] of editions.entries()) {
    const { source, units } = edition;
    const { language } = source.edition;
    const vocabulary = vocabularyOf(pack, edition, law?.program.norms ?? []);
    const summaries = new Map(Object.entries(vocabulary.summaries));
    for (const unit of units) unit.details.summary = summaries.get(unit.eid);
    const index = buildIndex({ language, units: asUnits(units), vocabulary }, progress?.('indexing'));
    writer.addEdition(position, units, index, progress?.('storing'));
  }
  const works = pack.recipe.works.map((work) => workOf(work, pack, editions));
  const readiness_label = readinessOf(pack);
  const catalogue = {
    pack_id: id,
    version,
    title,
    jurisdiction,
    nature,
    readiness_label,
    sources_checked,
    limitations,
    works,
    rules: law && countsOf(law.program),
    screening: screening && { rules: screening.rules.length, elements: screening.elements.length },
  };
  writer.addDocument('catalogue', catalogue);
  if (law) writer.addDocument('law', law);
  if (screening) writer.addDocument('screening', screening);
  if (coverage) writer.addDocument('coverage', coverage);
  if (relationships) writer.addDocument('relationships', relationships);
  return { ...writer.finish(), catalogue, histories };
}

function byLanguage(sources: readonly EditionSource[], work: WorkRecipe): EditionSource[][] {
  const own = sources.filter((source) => source.work.iri === work.iri);
  const day = (source: EditionSource): number => Date.parse(source.edition.date ?? '0000-01-01');
  return [...new Set(work.editions.map((edition) => edition.language))].map((language) =>
    own.filter((source) => source.edition.language === language).toSorted((a, b) => day(a) - day(b)),
  );
}

function workOf(work: WorkRecipe, pack: Pack, editions: readonly CompiledEdition[]): Work {
  return {
    iri: work.iri,
    designation: work.designation,
    role: work.role,
    names: namesOf(work, pack.recipe),
    in_force_from: work.in_force?.from ?? null,
    editions: editions.flatMap((edition, id) =>
      edition.source.work.iri === work.iri ? [editionOf(edition, id)] : [],
    ),
  };
}

function editionOf({ source, shortTitle, units }: CompiledEdition, id: number): Edition {
  return {
    id,
    language: source.edition.language,
    date: source.edition.date,
    short_title: shortTitle,
    url: source.edition.url ?? source.edition.source ?? null,
    consolidated: source.skeleton.consolidated,
    has_text: source.units !== null,
    ...(source.edition.cited_only && { partial: true }),
    ...(source.skeleton.bill && { bill: true }),
    ...(source.skeleton.portion && { portion: true }),
    ...(source.textHint !== undefined && { text_hint: source.textHint }),
    units: units.length,
    amendments: source.skeleton.amendments,
    warning: source.edition.warning ?? null,
  };
}

function readinessOf({ sources, screening, recipe }: PackSources): ReadinessLabel {
  if (screening && sources.length === 0 && recipe.nature !== 'fixture') return 'citations_only';
  if (sources.some((source) => source.units === null)) return 'citations_only';
  return sources.length > 0 && sources.every((source) => source.locked[0]?.pinned_sha256)
    ? 'verified_published'
    : 'user_supplied';
}
