import * as z from 'zod';
import type { IsoDate } from '../../../law/dates.js';
import { startOf } from '../../../rules/ask/norms.js';
import { askRegister, type Entry } from '../../../rules/ask/register.js';
import type { Conflict } from '../../../rules/explain/conflicts.js';
import type { Norm } from '../../../rules/program/norm.js';
import { shortName } from '../../../rules/program/program.js';
import { isExtracted, UNCONFIRMED } from '../../../rules/program/review.js';
import { profileKeyOf } from '../../profile/keys.js';
import { type Organisation, situationOf, UNNAMED_SUBJECT } from '../../profile/organisation.js';
import type { Package } from '../../rules/packages.js';
import { atomOf, atomSchema, ownNorms } from './atom.js';

export const decidedAtomSchema = atomSchema.extend({
  applicability: z
    .enum(['binds', 'exempted', 'undetermined', 'out_of_scope'])
    .optional()
    .describe('With a profile'),
  reason: z.literal(UNCONFIRMED).optional(),
  subject: z.string().optional(),
  excluded_by: z.array(z.object({ id: z.string(), eid: z.string(), citation: z.string() })).optional(),
  missing_facts: z.array(z.string()).optional().describe('Keys of the profile'),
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
}

/** The one evaluation behind every register: each norm of a pack that has not ended. */
export function decide(held: Package, organisation: Organisation | undefined, day: IsoDate): Decisions {
  const upcomingOn = (start: IsoDate | null): IsoDate | null =>
    start !== null && start > day ? start : null;
  if (!organisation) {
    const norms = ownNorms(held).filter(({ until }) => until === null || day < until);
    return {
      decisions: norms.map((norm) => ({ held, norm, upcomingOn: upcomingOn(startOf(norm, day)) })),
      conflicts: [],
    };
  }
  const { entries, conflicts } = askRegister(situationOf(held.law, organisation, day), organisation.subjects);
  return {
    decisions: entries.map((entry) => ({
      held,
      norm: entry.norm,
      upcomingOn: upcomingOn(entry.appliesFrom),
      entry,
    })),
    conflicts,
  };
}

export function decidedAtom({ held, norm, entry }: Decision, day: IsoDate): DecidedAtom {
  const atom: DecidedAtom = {
    ...atomOf(held, norm, day),
    reason: isExtracted(norm) ? UNCONFIRMED : undefined,
  };
  if (!entry) return atom;
  const { standing, subject, exemptions, missingInputs, assumptions } = entry;
  return {
    ...atom,
    applicability: standing,
    subject: subject === UNNAMED_SUBJECT ? undefined : subject,
    excluded_by:
      standing === 'exempted'
        ? exemptions.map(({ exemption, eid, citation }) => ({ id: shortName(exemption), eid, citation }))
        : undefined,
    missing_facts:
      standing === 'undetermined'
        ? [...new Set(missingInputs.map(({ predicate }) => profileKeyOf(predicate)))]
        : undefined,
    assumptions: assumptions.length > 0 ? assumptions.map(({ statement }) => statement) : undefined,
  };
}
