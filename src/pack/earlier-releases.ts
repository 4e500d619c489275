import type { PackSources } from './compile/compile.js';
import { lawAsOf } from './law/earlier-law.js';
import type { EditionRecipe, Recipe } from './recipe/recipe.js';

/** A pack as it stood at one of its `earlier_releases`: without the editions and rules that came later. */
export function asReleased(pack: PackSources, release: Recipe['earlier_releases'][number]): PackSources {
  const known = (date: EditionRecipe['date']): boolean => date === null || date <= release.sources_checked;
  const works = pack.recipe.works
    .map((work) => ({
      ...work,
      editions: work.editions.filter((edition) => known(edition.date)),
      application: work.application.map((rule) => ({ ...rule, editions: rule.editions?.filter(known) })),
    }))
    .filter((work) => work.editions.length > 0);
  const sources = works.flatMap((work) =>
    pack.sources
      .filter((source) => work.editions.includes(source.edition))
      .map((source) => ({ ...source, work })),
  );
  const eids = new Set(sources.flatMap((source) => source.skeleton.units.map((unit) => unit.eid)));
  const vocabulary = Object.entries(pack.vocabulary).map(([language, { synonyms, summaries }]) => {
    const held = Object.entries(summaries).filter(([eid]) => eids.has(eid));
    return [language, { synonyms, summaries: Object.fromEntries(held) }] as const;
  });
  const earlier_releases = pack.recipe.earlier_releases.filter(
    (other) => other.sources_checked < release.sources_checked,
  );
  const recipe = { ...pack.recipe, ...release, earlier_releases, works };
  const law = pack.law && lawAsOf(pack.law, release.sources_checked);
  // Both files describe today's rules and texts.
  const undeclared = { coverage: undefined, relationships: undefined };
  return { ...pack, ...undeclared, law, recipe, vocabulary: Object.fromEntries(vocabulary), sources };
}
