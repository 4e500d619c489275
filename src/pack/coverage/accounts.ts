import type { Cite } from '../../rules/program/program.js';
import type { Provision } from '../compile/provisions.js';
import type { Citing } from '../law/anchors.js';
import { type GoverningEdition, overlap } from '../law/cited-acts.js';
import type { DraftLaw } from '../law/read-law.js';
import { workCited } from '../recipe/names.js';
import type { Recipe, WorkRecipe } from '../recipe/recipe.js';
import { hasBindingWording } from './binding.js';
import type { Account } from './gaps.js';

export interface Modelling extends Citing {
  readonly by: 'norm' | 'statement';
}

/** The cites that model a unit of an act. Declaring an input or a derived predicate decides nothing. */
export function modellingsOf(law: DraftLaw | undefined, recipe: Recipe, work: WorkRecipe): Modelling[] {
  if (!law) return [];
  const { norms, predicates } = law.program;
  const ofNorms = new Set<Cite>(norms.map(({ cite }) => cite));
  const declared = new Set(
    predicates.flatMap(({ kind, norm, cite }) => (kind !== 'table' && norm === null ? [cite] : [])),
  );
  return law.citings
    .filter(({ cite }) => !declared.has(cite) && workCited(recipe, cite.act)?.iri === work.iri)
    .map((citing) => ({ ...citing, by: ofNorms.has(citing.cite) ? 'norm' : 'statement' }));
}

/** Reads an edition once, for several accounts of it. */
export function accountant(
  edition: GoverningEdition,
  isPolicy: boolean,
): (modellings: readonly Modelling[], listed: ReadonlySet<string>) => Account {
  const children = new Map<string | null, Provision[]>();
  for (const unit of edition.units.values()) {
    const siblings = children.get(unit.parent);
    if (siblings) siblings.push(unit);
    else children.set(unit.parent, [unit]);
  }
  return (modellings, listed) => {
    const cited = new Map<string, Modelling['by']>();
    for (const { cite, by } of modellings.filter((each) => overlap(edition, each)))
      if (cited.get(cite.eid) !== 'norm') cited.set(cite.eid, by);
    return {
      children,
      binds: (unit) => hasBindingWording(unit, edition.edition.language, isPolicy),
      citedBy: ({ eid }) => cited.get(eid),
      isListed: (unit) => [...listed].some((eid) => isInside(unit, edition.units.get(eid))),
    };
  };
}

/** Both are of one edition. A unit is inside itself. */
export function isInside(unit: Provision | undefined, outer: Provision | undefined): boolean {
  return !!unit && !!outer && outer.position <= unit.position && unit.position <= outer.last;
}
