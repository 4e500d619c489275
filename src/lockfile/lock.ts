import { citesRepealed } from './check.js';
import { compare } from './compare.js';
import { readLock, writeLock } from './format.js';
import type { Law } from './law.js';
import { type Pin, pinKey } from './pin.js';
import { type PinChange, type Report, reportOf, type Task } from './report.js';
import { requireFolder } from './search/files.js';
import { atEachPlace, type CitedUnit, survey } from './survey.js';

/** Pins all that a folder cites, or, if one citation fails, nothing. */
export function lockFolder(task: Task): Report {
  requireFolder(task.folder);
  const old = readLock(task.lockfile);
  const found = survey(task, old);
  const units = [...found.cited.values()];
  const repealed = units.flatMap((unit) => atEachPlace(unit, citesRepealed(unit.pin)));
  const report = reportOf('lock', task, found, repealed);
  if (!report.ok) return { ...report, pins: [] };
  const pins = pinChanges(old?.units ?? [], found.cited, task.law);
  // The digest in a tag differs between builds with and without the texts, and the lockfile must not.
  const releases = found.releases.map(({ name }) => name.replace(/\+[0-9a-f]+$/, ''));
  writeLock(
    task.lockfile,
    releases,
    units.map(({ pin }) => pin),
    old,
  );
  return { ...report, pins };
}

function pinChanges(old: readonly Pin[], cited: ReadonlyMap<string, CitedUnit>, law: Law): PinChange[] {
  const pins = new Map(old.map((pin) => [pinKey(pin), pin]));
  return [...new Set([...pins.keys(), ...cited.keys()])].toSorted().flatMap((key) => {
    const [was, now] = [pins.get(key), cited.get(key)];
    if (!was || !now) return now ? pinChange('added', now.pin) : was ? pinChange('removed', was) : [];
    const reasons = compare(was, now, law).map(({ message }) => message);
    return reasons.length > 0 ? pinChange('updated', now.pin, reasons) : [];
  });
}

function pinChange(
  change: PinChange['change'],
  { citation, pack_id, eid }: Pin,
  reasons: string[] = [],
): PinChange {
  return { change, citation, pack_id, eid, reasons };
}
