import type { Provision } from '../compile/provisions.js';
import type { GoverningEdition } from '../law/cited-acts.js';

/** The unit with an eId in the newest edition that has it. */
export function newest(eid: string, editions: readonly GoverningEdition[]): Provision | undefined {
  return editions.findLast(({ units }) => units.has(eid))?.units.get(eid);
}

/** The outermost units that `art_5` or `art_5..art_9` takes in, in any edition. None if it names nothing. */
export function unitsOfRun(run: string, editions: readonly GoverningEdition[]): Provision[] {
  const [first = '', last = first] = run.split('..');
  const taken = new Map<string, Provision>();
  for (const { units } of editions.toReversed()) {
    const [start, end] = [units.get(first), units.get(last)];
    if (!start || !end || end.position < start.position) continue;
    let reached = start.position - 1;
    for (const unit of units.values()) {
      // A chapter that starts inside the range and ends after it gives only those of its articles that are inside.
      if (unit.position <= reached || unit.last > end.last) continue;
      reached = unit.last;
      if (!taken.has(unit.eid)) taken.set(unit.eid, unit);
    }
  }
  return [...taken.values()];
}
