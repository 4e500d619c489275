import type { Draft } from '../draft.js';

/**
 * Marks a number at which no law stands. `repealed` is the only status for that, so any other reason,
 * such as `reserved` or `transferred`, is given in a warning.
 */
export function vacate(unit: Draft, reason: string): void {
  unit.status = 'repealed';
  if (reason === 'repealed') return;
  unit.warnings.push(
    `The source marks this unit as ${reason}: no text stands at this number, which is not to say that a law was repealed.`,
  );
}
