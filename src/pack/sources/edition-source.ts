import type { IsoDate } from '../../law/dates.js';
import type { Unit } from '../../law/unit.js';
import type { LockedSource } from '../../release/format/sources.js';
import type { EditionRecipe, Recipe, WorkRecipe } from '../recipe/recipe.js';
import type { Skeleton } from './skeleton.js';

/** One edition as a build has it: always its skeleton, and its words if they were at hand. */
export interface EditionSource {
  readonly work: WorkRecipe;
  readonly edition: EditionRecipe;
  readonly skeleton: Skeleton;
  readonly units: readonly Unit[] | null;
  /** One for each portion, and none for an edition that is only cited. */
  readonly locked: readonly LockedSource[];
  /** The size of each of those files. */
  readonly sizes: readonly number[];
  /** How to get words that are not at hand, when `lexpin add` cannot fetch them. */
  readonly textHint?: string;
}

export function editionsOf(recipe: Recipe): { work: WorkRecipe; edition: EditionRecipe }[] {
  return recipe.works.flatMap((work) => work.editions.map((edition) => ({ work, edition })));
}

export function describeEdition(
  work: WorkRecipe,
  edition: { language: string; date: IsoDate | null },
): string {
  return `${work.designation} (${edition.language}, ${edition.date ?? 'undated'})`;
}
