import type { IsoDate } from '../../law/dates.js';
import { joined } from '../../law/passage.js';
import type { Amendment } from '../../law/unit.js';
import type { Side, UnitChange } from '../../release/corpus/diff-manifest.js';
import type { Basis, StoredUnit } from '../../release/corpus/stored-unit.js';
import type { Skeleton } from '../sources/skeleton.js';
import { Attribution } from './basis.js';

type MarkedUnit = StoredUnit & { readonly amended_by?: readonly string[] };

export interface ComparedEdition {
  readonly date: IsoDate | null;
  readonly amendments: readonly Amendment[];
  readonly deletions: Skeleton['deletions'];
  readonly units: readonly MarkedUnit[];
}

export interface Difference extends Omit<UnitChange, 'basis'> {
  readonly basis: Basis;
}

const EDITORIAL: Basis = { name: 'Only white space, typography or footnote marks differ' };

/** Every unit whose own heading or words differ, in reading order, with removed units where they stood. */
export function compareEditions(before: ComparedEdition, after: ComparedEdition): Difference[] {
  const attribution = new Attribution(before, after);
  const old = new Map(inForce(before).map((unit) => [unit.eid, unit]));
  const current = new Map(inForce(after).map((unit) => [unit.eid, unit]));
  const removedAfter = removals(inForce(before), current);
  const placeholders = new Map(
    after.units.filter(({ status }) => status === 'repealed').map((unit) => [unit.eid, unit]),
  );

  // A repealed provision loses its subdivisions, so what repealed it also accounts for those.
  const repealOf = (unit: MarkedUnit | undefined): Basis | undefined =>
    unit &&
    (attribution.marked(placeholders.get(unit.eid)?.amended_by ?? []) ??
      repealOf(old.get(unit.parent ?? '')));

  const differences: Difference[] = [];
  for (const gap of gaps(inForce(after), old)) {
    for (const unit of [...(gap.kept ? [gap.kept] : []), ...gap.added]) {
      const was = old.get(unit.eid);
      if (was?.wording === unit.wording) continue;
      const basis = was?.substance === unit.substance ? EDITORIAL : attribution.marked(unit.amended_by ?? []);
      differences.push(difference(was, unit, basis ?? attribution.unmarked()));
    }
    for (const unit of removedAfter.get(gap.kept?.eid ?? null) ?? []) {
      const place = new Set([gap.kept, ...gap.added].map((neighbour) => neighbour?.eid));
      const deleted = after.deletions.filter((deletion) => place.has(deletion.after)).map(({ key }) => key);
      // Without a deletion mark, the unit went when the passage round it was replaced.
      const replaced = [gap.kept, ...gap.added].flatMap((neighbour) => neighbour?.amended_by ?? []);
      const around = attribution.marked(deleted) ?? attribution.marked(replaced);
      // A neighbour's amendment may have taken effect on another day than the removal.
      const basis = repealOf(unit) ?? (around && { ...around, effective_on: undefined });
      differences.push(difference(unit, undefined, basis ?? attribution.unmarked()));
    }
  }
  return differences;
}

function inForce(edition: ComparedEdition): MarkedUnit[] {
  return edition.units.filter((unit) => unit.status === 'in_force');
}

/** The later edition cut at each unit that both have, with the new units that follow it. */
function gaps(
  units: readonly MarkedUnit[],
  old: ReadonlyMap<string, unknown>,
): { kept?: MarkedUnit; added: MarkedUnit[] }[] {
  const cut: { kept?: MarkedUnit; added: MarkedUnit[] }[] = [{ added: [] }];
  for (const unit of units) {
    if (old.has(unit.eid)) cut.push({ kept: unit, added: [] });
    else cut.at(-1)?.added.push(unit);
  }
  return cut;
}

/** The units that are gone, by the last unit before them that stays. */
function removals(
  units: readonly MarkedUnit[],
  current: ReadonlyMap<string, unknown>,
): Map<string | null, MarkedUnit[]> {
  let run: MarkedUnit[] = [];
  const removed = new Map<string | null, MarkedUnit[]>([[null, run]]);
  for (const unit of units) {
    if (current.has(unit.eid)) removed.set(unit.eid, (run = []));
    else run.push(unit);
  }
  return removed;
}

function difference(before: StoredUnit | undefined, after: StoredUnit | undefined, basis: Basis): Difference {
  const { eid = '', citation = '' } = after ?? before ?? {};
  return { eid, citation, basis, before: sideOf(before), after: sideOf(after) };
}

function sideOf(unit: StoredUnit | undefined): Side | null {
  if (!unit) return null;
  const text = unit.text === null ? null : joined([unit.heading, unit.text, unit.closing_text], '\n');
  return { text, wording: unit.wording, substance: unit.substance };
}
