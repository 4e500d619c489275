import type { IsoDate } from '../../law/dates.js';
import { LexpinError } from '../../law/errors.js';
import type { Edition } from '../corpus/catalogue.js';
import type { Basis, StoredUnit } from '../corpus/stored-unit.js';
import type { HeldWork } from '../library/library.js';
import { coverageOn, editionOn, type Editions, notHeld, startOf } from './editions.js';

export const UNIT_STATUSES = ['in_force', 'not_yet_applicable', 'not_yet_in_force', 'repealed'] as const;

interface Held {
  readonly edition: Edition;
  readonly unit: StoredUnit;
}

/** A stretch of time over which a unit said the same. An editorial difference does not begin one. */
export interface Version {
  readonly from: IsoDate | null;
  /** The first day on which it no longer holds. */
  to: IsoDate | null;
  readonly basis: readonly Basis[];
  readonly editions: [Held, ...Held[]];
}

/** Where a unit stands on a day. For one that is not in force, `unit` is its last wording, or else its next. */
export interface Standing extends Held {
  readonly status: (typeof UNIT_STATUSES)[number];
  readonly version: Version | undefined;
  readonly versions: readonly Version[];
}

/** `undefined` if no edition has the unit. */
export function standingOf(
  held: HeldWork,
  editions: Editions,
  eid: string,
  day: IsoDate,
): Standing | undefined {
  const rows = editions.flatMap((edition) => {
    const unit = held.release.corpus.textOf(edition).unit(eid);
    return unit ? [{ edition, unit }] : [];
  });
  const [earliest] = rows;
  if (!earliest) return undefined;
  const coverage = coverageOn(held.work, editions, day);
  if (coverage === 'not_held') throw notHeld(held.work, editions, day);

  const versions = versionsOf(held, editions, rows);
  const governing = editionOn(editions, day);
  const row = rows.find(({ edition }) => edition === governing);
  const version = versions.find((candidate) => candidate.editions.some((member) => member === row));
  if (row && version) {
    if (version.to !== null && version.to <= day && row.unit.details.removed_by?.effective_on)
      return { ...row, status: 'repealed', version, versions };
    const appliesFrom = row.unit.details.application?.[0]?.from ?? day;
    const inForce = appliesFrom <= day ? 'in_force' : 'not_yet_applicable';
    return { ...row, status: coverage === 'covered' ? inForce : 'not_yet_in_force', version, versions };
  }
  const past = versions.findLast((candidate) => candidate.editions[0].edition.id < governing.id);
  if (past) return { ...(past.editions.at(-1) ?? earliest), status: 'repealed', version: past, versions };
  const [next] = versions;
  if (next && inEffectOn(next.basis, day).length > 0) throw insertedBetweenEditions(next, day);
  if (next) return { ...next.editions[0], status: 'not_yet_in_force', version: next, versions };
  // No edition has its words: a source lists it as repealed, or as not yet commenced.
  const listed = row ?? earliest;
  const status = listed.unit.status === 'repealed' ? 'repealed' : 'not_yet_in_force';
  return { ...listed, status, version: undefined, versions };
}

/** The changes that had taken effect by a day, as far as the source says. */
export function inEffectOn(bases: readonly Basis[], day: IsoDate): Basis[] {
  return bases.filter(({ effective_on: effective }) => effective !== undefined && effective <= day);
}

function insertedBetweenEditions({ basis, from, editions }: Version, day: IsoDate): LexpinError {
  return new LexpinError(
    'date_not_covered',
    `The text of ${editions[0].unit.citation} on \`${day}\` is not held: the first edition with it is dated ${from}.`,
    { hint: `It was already there, by ${inEffectOn(basis, day)[0]?.name}. Add the edition of that day.` },
  );
}

function versionsOf({ work }: HeldWork, editions: Editions, rows: readonly Held[]): Version[] {
  const versions: Version[] = [];
  let open: Version | undefined;
  for (const edition of editions) {
    const row = rows.find(
      (candidate) => candidate.edition === edition && candidate.unit.status === 'in_force',
    );
    if (open && row && !row.unit.details.changed_by) {
      open.editions.push(row);
      continue;
    }
    const from = startOf(work, edition);
    if (open) open.to = repealedOn(open, from) ?? from;
    open = row && { from, to: null, basis: row.unit.details.changed_by ?? [], editions: [row] };
    if (open) versions.push(open);
  }
  return versions;
}

/** The day of a repeal that took effect between two editions. */
function repealedOn({ editions }: Version, next: IsoDate | null): IsoDate | undefined {
  const last = editions.at(-1);
  const day = last?.unit.details.removed_by?.effective_on;
  return day && next && day < next && day > (last.edition.date ?? '') ? day : undefined;
}
