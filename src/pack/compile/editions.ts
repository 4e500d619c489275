import type { IsoDate } from '../../law/dates.js';
import { type ComparedEdition, compareEditions } from '../diff/compare.js';
import type { WorkRecipe } from '../recipe/recipe.js';
import type { EditionSource } from '../sources/edition-source.js';
import { attachApplication } from './application.js';
import { attachHistory } from './history.js';
import { attachLinks } from './links.js';
import type { Progress } from './progress.js';
import { type Provision, provisionsOf } from './provisions.js';
import { applicationRules, checkStatedDays } from './stated-days.js';

export interface CompiledEdition extends ComparedEdition {
  readonly source: EditionSource;
  readonly shortTitle: string;
  readonly units: readonly Provision[];
}

/** Compiles the editions of one act in one language, oldest first: each is read against the one before. */
export function compileEditions(
  sources: readonly EditionSource[],
  { names, jurisdiction }: { names: readonly string[]; jurisdiction: string | null },
  progress?: Progress,
): CompiledEdition[] {
  const editions: CompiledEdition[] = [];
  const insertions = new Map<string, { on: IsoDate; by: string }>();
  for (const [position, source] of sources.entries()) {
    const { date, language } = source.edition;
    const { amendments, deletions } = source.skeleton;
    const shortTitle = shortTitleOf(source.work, language);
    const cited = progress?.('citing');
    const work = { name: shortTitle, names, language, jurisdiction };
    const units = provisionsOf(source, sources.slice(0, position), work);
    cited?.(units.length);
    const edition = { source, shortTitle, date, amendments, deletions, units };
    const previous = editions.at(-1);
    if (previous && date !== null) {
      const differences = compareEditions(previous, edition);
      attachHistory(previous.units, units, differences);
      for (const { eid, before, basis } of differences) {
        if (before === null && basis.corrected_on === undefined)
          insertions.set(eid, { on: basis.effective_on ?? date, by: basis.name });
      }
    }
    if (units.length > 0) checkStatedDays(source, units);
    attachApplication(units, applicationRules(source), insertions);
    const linked = progress?.('linking');
    if (source.units !== null) attachLinks(units, { names, language }, linked);
    linked?.(units.length);
    editions.push(edition);
  }
  return editions;
}

function shortTitleOf({ short_title: title, designation }: WorkRecipe, language: string): string {
  return (typeof title === 'object' ? title[language] : title) ?? designation;
}
