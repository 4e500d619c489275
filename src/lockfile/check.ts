import { LexpinError } from '../law/errors.js';
import { compare } from './compare.js';
import { findingAt, type Remark, topOf } from './findings.js';
import { readLock } from './format.js';
import { type Pin, pinKey } from './pin.js';
import { type Report, reportOf, type Task } from './report.js';
import { requireFolder } from './search/files.js';
import { atEachPlace, survey } from './survey.js';

/** Compares what a folder cites with its lockfile. It writes nothing. */
export function checkFolder(task: Task): Report {
  requireFolder(task.folder);
  const lock = readLock(task.lockfile);
  if (!lock) {
    throw new LexpinError('file_not_found', `There is no lockfile \`${task.lockfile}\`.`, {
      hint: 'Run `lexpin lock`, and commit the file that it writes.',
    });
  }
  const found = survey(task, lock);
  const pins = new Map(lock.units.map((pin) => [pinKey(pin), pin]));
  const differences = [...found.cited].flatMap(([key, unit]) => {
    const was = pins.get(key);
    if (!was) return atEachPlace(unit, [notLocked(unit.pin)]);
    const repealed = was.status === unit.pin.status ? citesRepealed(was) : [];
    return atEachPlace(unit, [...compare(was, unit, task.law), ...repealed]);
  });
  // A citation that failed may be the very one that such a pin is for.
  const isSure = !found.findings.some(({ level }) => level === 'error');
  const unused = lock.units
    .filter((pin) => isSure && !found.cited.has(pinKey(pin)))
    .map((pin) => findingAt(topOf(found.lockfile), unusedPin(pin)));
  return reportOf('check', task, found, [...differences, ...unused]);
}

export function citesRepealed({ citation, status }: Pin): Remark[] {
  return status === 'repealed'
    ? [{ rule: 'cites-repealed', message: `${citation} is repealed, and pinned as such.` }]
    : [];
}

function notLocked({ citation }: Pin): Remark {
  return { rule: 'not-locked', message: `${citation} is not in the lockfile.`, hint: 'Run `lexpin lock`.' };
}

function unusedPin({ citation, pack_id, eid }: Pin): Remark {
  const message = `${citation} is pinned, but no longer cited.`;
  return { rule: 'unused-pin', message, hint: 'Run `lexpin lock`.', citation, pack_id, eid };
}
