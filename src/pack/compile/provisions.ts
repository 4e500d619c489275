import type { IsoDate } from '../../law/dates.js';
import { printCitations } from '../../law/citations/print.js';
import type { CitedWork } from '../../law/citations/styles.js';
import type { Unit } from '../../law/unit.js';
import type { StoredUnit, UnitDetails } from '../../release/corpus/stored-unit.js';
import type { EditionSource } from '../sources/edition-source.js';
import type { SkeletonUnit } from '../sources/skeleton.js';

/** A unit on its way into the corpus. Each pass of the build adds to its details. */
export interface Provision extends StoredUnit {
  readonly amended_by: readonly string[];
  readonly details: { -readonly [Key in keyof UnitDetails]: UnitDetails[Key] };
}

interface Entry {
  readonly skeleton: SkeletonUnit;
  readonly words: Unit | undefined;
  readonly carriedFrom?: IsoDate;
}

/** An edition's units, cited and placed. `earlier` holds the act's editions before it, in the same language. */
export function provisionsOf(
  source: EditionSource,
  earlier: readonly EditionSource[],
  work: CitedWork,
): Provision[] {
  const entries = [...carriedRecitals(source, earlier), ...entriesOf(source)];
  const outline = entries.map((entry) => entry.skeleton);
  const citations = printCitations(outline, work);
  const lasts = new Map<string | null, number>();
  for (const [position, { eid, parent }] of [...outline.entries()].toReversed()) {
    if (!lasts.has(eid)) lasts.set(eid, position);
    if (!lasts.has(parent)) lasts.set(parent, lasts.get(eid) ?? position);
  }
  return entries.map(({ skeleton, words, carriedFrom }, position) => ({
    // A spread that comes first and is then added to gives each object a shape of its own, which is slow.
    position,
    ...skeleton,
    last: lasts.get(skeleton.eid) ?? position,
    citation: citations[position] ?? skeleton.eid,
    heading: words?.heading ?? null,
    text: words?.text ?? null,
    closing_text: words?.closing_text ?? null,
    details: { notes: words?.notes, warnings: words?.warnings, carried_from: carriedFrom },
  }));
}

/** The provisions as plain units, for the passes that read words. Words that were not fetched are empty. */
export function asUnits(provisions: readonly Provision[]): Unit[] {
  return provisions.map(({ eid, kind, num, parent, status, heading, text, closing_text }) => {
    return { eid, kind, num, parent, status, heading, text: text ?? '', closing_text: closing_text ?? '' };
  });
}

function entriesOf(source: EditionSource): Entry[] {
  return source.skeleton.units.map((skeleton, position) => ({ skeleton, words: source.units?.[position] }));
}

/** A consolidation prints no recitals. That is no repeal, so it keeps those of the act as adopted. */
function carriedRecitals(source: EditionSource, earlier: readonly EditionSource[]): Entry[] {
  const hasRecitals = ({ skeleton }: EditionSource): boolean =>
    skeleton.units.some((unit) => unit.kind === 'recital');
  const original = earlier.findLast(hasRecitals);
  const isRepealNotice = source.skeleton.units.length === 0;
  if (!original || isRepealNotice || hasRecitals(source)) return [];
  const carried = new Set<string | null>();
  return entriesOf(original).flatMap((entry) => {
    const { eid, kind, parent } = entry.skeleton;
    if (!(kind === 'recital' && parent === null) && !carried.has(parent)) return [];
    carried.add(eid);
    return [{ ...entry, carriedFrom: original.edition.date ?? undefined }];
  });
}
