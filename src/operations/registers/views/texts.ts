import type { IsoDate } from '../../../law/dates.js';
import type { Edition, Work } from '../../../release/corpus/catalogue.js';
import type { StoredUnit } from '../../../release/corpus/stored-unit.js';
import type { ServedRelease } from '../../../release/library/served-release.js';
import { coverageOn, editionOn, editionsIn, notHeld } from '../../../release/time/editions.js';

export interface HeldText {
  readonly work: Work;
  readonly edition: Edition;
  /** In reading order. */
  readonly units: StoredUnit[];
  readonly warnings: string[];
}

/** Every unit of an act, in the edition that governs a day. */
export function textOn(release: ServedRelease, work: Work, day: IsoDate, language?: string): HeldText {
  const editions = editionsIn(work, language);
  const coverage = coverageOn(work, editions, day);
  if (coverage === 'not_held') throw notHeld(work, editions, day);
  const edition = editionOn(editions, day);
  return {
    work,
    edition,
    units: release.corpus.textOf(edition).range(0, Number.MAX_SAFE_INTEGER),
    warnings: [
      coverage === 'not_yet_in_force' && `${work.designation} was not yet in force on ${day}.`,
      edition.bill && `${work.designation} is a proposal, not law.`,
      (edition.partial || edition.portion) &&
        `Only part of ${work.designation} is held. It has other provisions.`,
      !edition.has_text &&
        `The words of ${work.designation} are not held, nor the links between its provisions.`,
      edition.warning,
    ].filter((line) => typeof line === 'string'),
  };
}

export function principalWorks({ catalogue }: ServedRelease): Work[] {
  return catalogue.works.filter(({ role }) => role === 'principal');
}
