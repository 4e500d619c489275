import * as z from 'zod';
import type { IsoDate } from '../../../law/dates.js';
import { NormInquiries } from '../../../rules/ask/norms.js';
import { entriesOf, type Entry } from '../../../rules/ask/register.js';
import { type Start, startOf } from '../../../rules/ask/start.js';
import type { Inquiry } from '../../../rules/evaluate/inquiry.js';
import type { Conflict } from '../../../rules/explain/conflicts.js';
import type { MissingInput } from '../../../rules/explain/questions.js';
import { STANDINGS } from '../../../rules/program/case.js';
import type { Norm } from '../../../rules/program/norm.js';
import { shortName } from '../../../rules/program/program.js';
import { isExtracted, UNCONFIRMED } from '../../../rules/program/review.js';
import { profileKeyOf } from '../../profile/keys.js';
import { type Organisation, situationOf, UNNAMED_SUBJECT } from '../../profile/organisation.js';
import type { Package } from '../../rules/packages.js';
import { type Atom, atomOf, atomSchema } from './atom.js';

export const decidedAtomSchema = atomSchema.extend({
  applicability: z.enum(STANDINGS).optional().describe('With a profile'),
  reason: z.literal(UNCONFIRMED).optional(),
  subject: z.string().optional(),
  excluded_by: z.array(z.object({ id: z.string(), eid: z.string(), citation: z.string() })).optional(),
  missing_facts: z.array(z.string()).optional().describe('Keys of the profile'),
  date_depends_on: z.array(z.string()).optional().describe('The keys that choose among possible_dates'),
  assumptions: z.array(z.string()).optional(),
});

export type DecidedAtom = z.infer<typeof decidedAtomSchema>;

/** A norm, and what was decided of it if there was a profile to decide by. */
export interface Decision {
  readonly held: Package;
  readonly norm: Norm;
  readonly upcomingOn: IsoDate | null;
  readonly entry?: Entry;
}

export interface Decisions {
  readonly decisions: Decision[];
  readonly conflicts: Conflict[];
  /** Of the day asked about, if there was a profile. Further questions reuse what it has worked out. */
  readonly inquiry?: Inquiry;
}

/** The one evaluation behind every register: each norm of a pack that has not ended. */
export function decide(held: Package, organisation: Organisation | undefined, day: IsoDate): Decisions {
  if (!organisation)
    return { decisions: held.law.normsOn(day).map((norm) => undecided(held, norm, day)), conflicts: [] };
  const inquiries = new NormInquiries(situationOf(held.law, organisation, day));
  const decisions: Decision[] = [];
  for (const norm of inquiries.norms) {
    for (const entry of entriesOf(inquiries, norm, organisation.subjects))
      decisions.push({ held, norm, upcomingOn: upcomingOn(entry.start, day), entry });
  }
  return {
    decisions,
    conflicts: inquiries.conflicts,
    inquiry: inquiries.on(day),
  };
}

/** A norm as it is listed without a profile. */
export function undecided(held: Package, norm: Norm, day: IsoDate): Decision {
  return { held, norm, upcomingOn: upcomingOn(startOf(held.law, norm, day), day) };
}

function upcomingOn({ on }: Start, day: IsoDate): IsoDate | null {
  return on !== null && on > day ? on : null;
}

export function keysOf(inputs: readonly MissingInput[]): string[] {
  return [...new Set(inputs.map(({ predicate }) => profileKeyOf(predicate)))];
}

/** Profiles differ, but each norm has few outcomes, so its latest atoms are kept. They must not be changed. */
const latestAtoms = new WeakMap<Norm, { marks: Mark[]; atom: DecidedAtom }[]>();
const MOST_OUTCOMES = 8;

type Mark = string | null | undefined;

export function decidedAtom({ held, norm, entry }: Decision, day: IsoDate): DecidedAtom {
  const marks = entry ? marksOf(entry, day) : [day];
  const latest = latestAtoms.get(norm) ?? [];
  const known = latest.find(
    (each) => each.marks.length === marks.length && each.marks.every((mark, at) => mark === marks[at]),
  );
  if (known) return known.atom;
  const reason = isExtracted(norm) ? UNCONFIRMED : undefined;
  const atom = Object.assign(
    atomOf(held, norm, day, entry?.start),
    { reason } as const,
    entry && outcomeOf(entry),
  );
  latestAtoms.set(norm, [{ marks, atom }, ...latest].slice(0, MOST_OUTCOMES));
  return atom;
}

/** All that an atom takes from an entry. A `null` parts each list from the next. */
function marksOf(entry: Entry, day: IsoDate): Mark[] {
  const { standing, subject, start, exemptions, missingInputs } = entry;
  const marks: Mark[] = [day, standing, subject, start.on, ...start.possible, null];
  for (const { exemption } of exemptions) marks.push(exemption);
  for (const inputs of [missingInputs, entry.startInputs()]) {
    marks.push(null);
    for (const { predicate } of inputs) marks.push(predicate);
  }
  marks.push(null);
  for (const { statement } of entry.assumptions()) marks.push(statement);
  return marks;
}

function outcomeOf(entry: Entry): Omit<DecidedAtom, keyof Atom> {
  const { standing, subject, exemptions, missingInputs } = entry;
  const [startInputs, assumptions] = [entry.startInputs(), entry.assumptions()];
  return {
    applicability: standing,
    subject: subject === UNNAMED_SUBJECT ? undefined : subject,
    excluded_by:
      standing === 'exempted'
        ? exemptions.map(({ exemption, eid, citation }) => ({ id: shortName(exemption), eid, citation }))
        : undefined,
    missing_facts: standing === 'undetermined' ? keysOf(missingInputs) : undefined,
    date_depends_on: startInputs.length > 0 ? keysOf(startInputs) : undefined,
    assumptions: assumptions.length > 0 ? assumptions.map(({ statement }) => statement) : undefined,
  };
}
