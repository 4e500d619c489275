import type { IsoDate } from '../law/dates.js';
import type { Change } from './law.js';

/** All that `lock` and `check` can report. Programs branch on these names. */
export const RULES = {
  'text-changed': ['error', 'A cited unit has changed in substance.'],
  'lead-in-changed': ['error', 'The words that lead into a cited point, or close its list, have changed.'],
  repealed: ['error', 'A cited unit has been repealed.'],
  'began-to-apply': ['error', 'A cited unit has begun to apply, or to apply to more cases.'],
  'application-date-moved': ['error', 'The day from which a cited unit applies has moved.'],
  'status-changed': ['error', 'A cited unit is not as far into force as when it was pinned.'],
  'unclassified-change': ['error', 'A cited unit differs from its pin in a way that cannot be classified.'],
  'unit-not-found': ['error', 'A cited unit does not exist.'],
  'not-locked': ['error', 'A citation is not in the lockfile.'],
  'invalid-citation': ['error', 'A marked citation cannot be read.'],
  'ambiguous-citation': ['error', 'A citation can mean several units.'],
  'not-held': ['error', 'The act, the provision or the day is not among the installed law.'],
  'pack-not-installed': ['error', 'A pack that is cited or pinned is not installed.'],
  'no-citations': ['error', 'No citation was found.'],
  'change-due': ['warning', 'A cited unit will change within the horizon.'],
  'entered-into-force': ['warning', 'A cited unit has entered into force, and does not apply yet.'],
  'cites-repealed': ['warning', 'A cited unit was already repealed when it was pinned.'],
  'source-warning': ['warning', 'The source has a warning on a cited unit.'],
  'stale-sources': ['warning', "A pack's sources were last checked long ago, or never."],
  'unused-pin': ['warning', 'A pinned unit is no longer cited.'],
  'file-not-read': ['warning', 'A text file could not be searched, or only in part.'],
  'editorial-change': ['note', 'Only white space, typography or footnote marks of a cited unit differ.'],
  'not-checked': ['note', 'An unmarked mention is of no installed act.'],
} as const;

export type Rule = keyof typeof RULES;

/** Lines and columns count from 1, the columns in UTF-16 code units. `end_column` is the first after it. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly end_line: number;
  readonly end_column: number;
}

/** What there is to say, wherever it is cited. */
export interface Remark {
  readonly rule: Rule;
  readonly message: string;
  readonly hint?: string;
  /** The amending act, the corrigendum, or the provision that sets a date. */
  readonly basis?: string;
  /** As `[-old-]{+new+}`, one changed unit after the other. */
  readonly redline?: string;
  readonly changes?: readonly Change[];
  readonly dates?: { readonly before: readonly IsoDate[]; readonly after: readonly IsoDate[] };
  /** For a change that is still to come. */
  readonly due?: IsoDate;
  readonly citation?: string;
  readonly pack_id?: string;
  readonly eid?: string;
}

export interface Finding extends Remark, Place {
  readonly level: (typeof RULES)[Rule][0];
}

export function findingAt(place: Place, remark: Remark): Finding {
  return { ...place, ...remark, level: RULES[remark.rule][0] };
}

export function topOf(file: string): Place {
  return { file, line: 1, column: 1, end_line: 1, end_column: 1 };
}

/** For the formats that have one text for a finding. */
export function inFull({ message, basis, redline, hint }: Finding): string {
  return [message, basis && `Basis: ${basis}`, redline, hint].filter(Boolean).join('\n');
}
