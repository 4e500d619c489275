import type { IsoDate } from '../../law/dates.js';
import { passagesOf } from '../../law/passage.js';
import type { Cite, Window } from '../../rules/program/program.js';
import type { CompiledEdition } from '../compile/editions.js';
import type { Provision } from '../compile/provisions.js';
import { workCited } from '../recipe/names.js';
import type { EditionRecipe, Recipe, WorkRecipe } from '../recipe/recipe.js';

/** An edition, with the days that it governs as its window. The first also governs those before it. */
export interface GoverningEdition extends Window {
  readonly since: IsoDate | null;
  readonly consolidated: boolean;
  readonly work: WorkRecipe;
  readonly edition: EditionRecipe;
  readonly units: ReadonlyMap<string, Provision>;
  passageOf(unit: Provision): string | null;
}

/** The editions in which a pack's cites must hold: those of each act's first language. */
export class CitedActs {
  readonly #editions = new Map<string | undefined, GoverningEdition[]>();

  constructor(
    readonly recipe: Recipe,
    histories: readonly (readonly CompiledEdition[])[],
  ) {
    for (const history of histories) {
      const iri = history[0]?.source.work.iri;
      if (!this.#editions.has(iri)) this.#editions.set(iri, history.map(governing));
    }
  }

  /** Oldest first. None if the cite names no act of the pack. */
  editionsOf(cite: Pick<Cite, 'act'>): readonly GoverningEdition[] {
    return this.#editions.get(workCited(this.recipe, cite.act)?.iri) ?? [];
  }
}

function governing(
  { source: { work, edition, skeleton }, date, units }: CompiledEdition,
  position: number,
  history: readonly CompiledEdition[],
): GoverningEdition {
  return {
    since: date,
    consolidated: skeleton.consolidated,
    from: position === 0 ? null : date,
    until: history[position + 1]?.date ?? null,
    work,
    edition,
    units: new Map(units.map((unit) => [unit.eid, unit])),
    passageOf: (unit) =>
      unit.text === null ? null : (passagesOf(units.slice(unit.position, unit.last + 1))[0] ?? null),
  };
}

/** Whether there is a day that lies in every window. */
export function overlap(...windows: readonly Window[]): boolean {
  return windows.every(({ from }) =>
    windows.every(({ until }) => from === null || until === null || from < until),
  );
}
