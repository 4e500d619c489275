import type { Recipe, WorkRecipe } from './recipe.js';

/** Every name by which an act is cited. */
export function namesOf(work: WorkRecipe, recipe: Recipe): string[] {
  const titles =
    typeof work.short_title === 'object' ? Object.values(work.short_title) : (work.short_title ?? []);
  const names = [titles, work.designation, work.aliases, work.role === 'principal' ? recipe.id : []].flat();
  // A gazette prints `THE FERRIES ACT, 2023`, and people cite it without the article.
  return [...new Set([...names, ...names.map((name) => name.replace(/^the (?=\S+ \S)/i, ''))])];
}

/** The act that a cite means: the one that it names, or else the pack's only principal one. */
export function workCited(recipe: Recipe, act: string | undefined): WorkRecipe | undefined {
  const works = recipe.works.filter((work) =>
    act === undefined ? work.role === 'principal' : [work.iri, ...namesOf(work, recipe)].includes(act),
  );
  return works.length === 1 ? works[0] : undefined;
}
