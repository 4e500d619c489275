import type { Reading } from '../../ingest/reading.js';
import { LexpinError } from '../../law/errors.js';
import type { Unit } from '../../law/unit.js';

export interface Portion {
  readonly name: string;
  readonly reading: Reading;
}

/** Portions of one edition as one reading, in the order given. A division that several of them print is one unit. */
export function joinPortions([first, ...others]: readonly [Portion, ...Portion[]]): Reading {
  const readings = [first, ...others].map(({ reading }) => reading);
  const amendments = new Map(readings.flatMap((each) => each.amendments).map((one) => [one.key, one]));
  return {
    ...first.reading,
    portion: true,
    units: inReadingOrder(distinctUnits([first, ...others])),
    amendments: [...amendments.values()],
    deletions: readings.flatMap(({ deletions = [] }) => deletions),
    warnings: [...new Set(readings.flatMap(({ warnings }) => warnings))],
  };
}

function distinctUnits(portions: readonly Portion[]): Unit[] {
  const seen = new Map<string, { unit: Unit; name: string }>();
  for (const { name, reading } of portions) {
    for (const unit of reading.units) {
      const earlier = seen.get(unit.eid);
      if (!earlier) seen.set(unit.eid, { unit, name });
      else if (unit.kind !== 'division') {
        throw new LexpinError('ambiguous', `\`${earlier.name}\` and \`${name}\` both hold \`${unit.eid}\`.`, {
          hint: 'The portions of one edition may not overlap. Leave one out, or give each its own date.',
        });
      }
    }
  }
  return [...seen.values()].map(({ unit }) => unit);
}

/** A later portion may add to a division that an earlier one opened. */
function inReadingOrder(units: readonly Unit[]): Unit[] {
  const children = new Map<string | null, Unit[]>([[null, []]]);
  for (const unit of units) {
    children.set(unit.eid, []);
    children.get(unit.parent)?.push(unit);
  }
  const below = (parent: string | null): Unit[] =>
    (children.get(parent) ?? []).flatMap((unit) => [unit, ...below(unit.eid)]);
  return below(null);
}
