import { groupedBy } from '../../law/grouped.js';
import type { Unit } from '../../law/unit.js';
import { DEEPEST_NESTING, nestedTooDeep } from '../limits.js';
import { lineError, type Entry } from './line.js';

/** Puts each unit after its parent. Siblings keep the order of their lines. */
export function inReadingOrder(entries: readonly Entry[]): Unit[] {
  const byEid = indexByEid(entries);
  const children = groupedBy(entries, (entry) => parentOf(entry, byEid));

  const units: Unit[] = [];
  function visit(parent: string | null, depth: number): void {
    for (const { unit, line, isKindInferred } of children.get(parent) ?? []) {
      if (depth > DEEPEST_NESTING) throw nestedTooDeep(line);
      const groupsArticles = children.get(unit.eid)?.some((child) => child.unit.kind === 'article');
      const isDivision = isKindInferred && unit.kind === 'section' && groupsArticles;
      units.push({ ...unit, kind: isDivision ? 'division' : unit.kind, parent });
      visit(unit.eid, depth + 1);
    }
  }
  visit(null, 1);
  if (units.length < entries.length) refuseCycle(units, byEid);
  return units;
}

function indexByEid(entries: readonly Entry[]): Map<string, Entry> {
  const byEid = new Map<string, Entry>();
  for (const entry of entries) {
    const earlier = byEid.get(entry.unit.eid);
    if (earlier)
      throw lineError(entry.line, `the eId \`${entry.unit.eid}\` is already on line ${earlier.line}`);
    byEid.set(entry.unit.eid, entry);
  }
  return byEid;
}

function parentOf({ unit, parent, line }: Entry, byEid: ReadonlyMap<string, Entry>): string | null {
  if (parent === undefined) return nearestPrefix(unit.eid, byEid);
  if (parent === null || byEid.has(parent)) return parent;
  throw lineError(line, `the parent \`${parent}\` of \`${unit.eid}\` is not in the file`);
}

function nearestPrefix(eid: string, byEid: ReadonlyMap<string, Entry>): string | null {
  for (let end = eid.lastIndexOf('__'); end > 0; end = eid.lastIndexOf('__', end - 1)) {
    if (byEid.has(eid.slice(0, end))) return eid.slice(0, end);
  }
  return null;
}

/** A unit that no root leads to is in a cycle or below one, so its ancestors come round. */
function refuseCycle(reached: readonly Unit[], byEid: ReadonlyMap<string, Entry>): void {
  const rooted = new Set(reached.map((unit) => unit.eid));
  const seen = new Set<Entry>();
  let entry = [...byEid.values()].find(({ unit }) => !rooted.has(unit.eid));
  while (entry) {
    if (seen.has(entry)) throw lineError(entry.line, `\`${entry.unit.eid}\` is its own ancestor`);
    seen.add(entry);
    entry = byEid.get(parentOf(entry, byEid) ?? '');
  }
}
