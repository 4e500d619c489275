import type { Reading } from '../../ingest/reading.js';
import { sha256 } from '../../law/digest.js';
import { passagesOf } from '../../law/passage.js';
import type { Amendment, SourceStatus, Unit, UnitOutline } from '../../law/unit.js';
import { substanceOf } from '../../law/wording.js';

/** All that is known of a unit without its words. */
export interface SkeletonUnit extends UnitOutline {
  readonly status: SourceStatus;
  readonly sha256: string;
  readonly wording: string;
  readonly substance: string;
  readonly amended_by: readonly string[];
}

/** An edition without its words: enough for citations, dates, history and a classified diff. */
export interface Skeleton {
  readonly consolidated: boolean;
  readonly portion?: true;
  readonly bill?: true;
  readonly amendments: readonly Amendment[];
  readonly deletions: NonNullable<Reading['deletions']>;
  readonly units: readonly SkeletonUnit[];
}

export function skeletonOf(reading: Reading): Skeleton {
  const passages = passagesOf(reading.units);
  return {
    consolidated: reading.consolidated,
    ...(reading.portion && { portion: true }),
    ...(reading.document === 'bill' && { bill: true }),
    amendments: reading.amendments.map(({ key, kind, name, date, effective }) => ({
      key,
      kind,
      name,
      date,
      ...(effective && { effective }),
    })),
    deletions: reading.deletions ?? [],
    units: reading.units.map((unit, position) => withoutWords(unit, passages[position] ?? '')),
  };
}

function withoutWords(unit: Unit, passage: string): SkeletonUnit {
  const own = [unit.heading ?? '', unit.text, unit.closing_text];
  return {
    eid: unit.eid,
    kind: unit.kind,
    num: unit.num,
    parent: unit.parent,
    status: unit.status,
    sha256: sha256(passage),
    wording: shortDigest(own),
    substance: shortDigest(own.map(substanceOf)),
    amended_by: unit.amended_by ?? [],
  };
}

/** These digests only compare two editions of one unit, so 96 bits keep a lock small at no risk. */
function shortDigest(parts: readonly string[]): string {
  return Buffer.from(sha256(JSON.stringify(parts)), 'hex').toString('base64url', 0, 12);
}

/** The eIds at which two readings of what should be one edition disagree. */
export function differingUnits(pinned: Skeleton, read: Skeleton): string[] {
  const fingerprints = (skeleton: Skeleton): Map<string, string> =>
    new Map(skeleton.units.map((unit) => [unit.eid, `${unit.parent} ${unit.status} ${unit.wording}`]));
  const [before, after] = [fingerprints(pinned), fingerprints(read)];
  return [...new Set([...before.keys(), ...after.keys()])].filter(
    (eid) => before.get(eid) !== after.get(eid),
  );
}
