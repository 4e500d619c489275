import * as z from 'zod';
import { readingOrder } from '../../law/reading-order.js';
import { shortName } from '../../rules/program/program.js';
import { UNNAMED_SUBJECT } from '../profile/organisation.js';
import { type Decision, keysOf } from '../regulation/atoms/decide.js';

export const startSchema = z.object({
  pack_id: z.string(),
  applies_from: z.string(),
  subject: z.string().optional(),
  possible_dates: z.array(z.string()).readonly().optional(),
  date_depends_on: z.array(z.string()).optional(),
  atom_ids: z.array(z.string()),
  conditional_atom_ids: z.array(z.string()).describe('Those that are undetermined in the register'),
});

export type UpcomingStart = z.infer<typeof startSchema>;

/** The days on which duties and prohibitions start, nearest first, each with all that start on it. */
export function upcomingStarts(decisions: readonly Decision[]): UpcomingStart[] {
  const starts = new Map<string, UpcomingStart>();
  for (const { held, norm, entry, upcomingOn } of decisions) {
    const isBurden = norm.modality === 'duty' || norm.modality === 'prohibition';
    if (upcomingOn === null || !isBurden || norm.startUnknown || entry?.standing === 'exempted') continue;
    const shared = {
      pack_id: held.release.pack,
      applies_from: upcomingOn,
      subject: entry?.subject === UNNAMED_SUBJECT ? undefined : entry?.subject,
      possible_dates: entry?.start.possible.length ? entry.start.possible : undefined,
      date_depends_on: entry?.startInputs().length ? keysOf(entry.startInputs()) : undefined,
    };
    const key = JSON.stringify(shared);
    const start = starts.get(key) ?? { ...shared, atom_ids: [], conditional_atom_ids: [] };
    start[entry?.standing === 'undetermined' ? 'conditional_atom_ids' : 'atom_ids'].push(
      shortName(norm.name),
    );
    starts.set(key, start);
  }
  return [...starts.values()].sort((a, b) => readingOrder(a.applies_from, b.applies_from));
}
