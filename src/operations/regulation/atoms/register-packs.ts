import * as z from 'zod';
import { LexpinError } from '../../../law/errors.js';
import type { ServedRelease } from '../../../release/library/served-release.js';
import type { Conflict } from '../../../rules/explain/conflicts.js';
import { packLabelSchema } from '../../selection.js';

export const limitedPackSchema = packLabelSchema.extend({
  limitations: z.array(z.string()).readonly().optional(),
});

/** The releases that have duties, and the packs that have only text. */
export interface DutyPacks {
  readonly modelled: ServedRelease[];
  readonly unmodelled: string[];
}

export function dutyPacks(releases: readonly ServedRelease[]): DutyPacks {
  const modelled = releases.filter(({ catalogue }) => catalogue.rules?.norms);
  // A pack that only counts periods has no duties to miss.
  const unmodelled = releases
    .filter(({ catalogue }) => catalogue.rules === undefined)
    .map(({ pack }) => pack);
  if (modelled.length > 0) return { modelled, unmodelled };
  throw new LexpinError(
    'not_modelled',
    `No duties are modelled for ${releases.map(({ pack }) => `\`${pack}\``).join(', ')}.`,
    { hint: 'That does not mean that there are none. Read the law with search_regulation.' },
  );
}

/** What a register or a calendar leaves out, or has in doubt. */
export function registerWarnings(
  ruledOut: readonly { pack_id: string }[],
  unmodelled: readonly string[],
  conflicts: readonly Conflict[],
): string[] {
  return [
    ruledOut.length > 0 &&
      `The profile rules out ${ruledOut.map(({ pack_id }) => pack_id).join(', ')}; each list in it was taken as complete.`,
    unmodelled.length > 0 &&
      `No duties are modelled for ${unmodelled.join(', ')}. They may still bind you: read them with search_regulation.`,
    ...conflicts.map(
      ({ statement }) =>
        `The rules establish both \`${statement}\` and its opposite; atoms that rest on it are in doubt.`,
    ),
  ].filter((line) => typeof line === 'string');
}
