import { editionOn } from '../../release/time/editions.js';
import type { IsoDate } from '../../law/dates.js';
import type { Found } from './pinpoint.js';

/** When an article's only paragraph is numbered `1.`, its points lose their old citations but are still law. */
export function renumbering(
  { held, editions, standing: { unit, status } }: Found,
  day: IsoDate,
): string | undefined {
  if (status !== 'repealed') return undefined;
  const now = held.release.corpus.textOf(editionOn(editions, day)).unit(unit.eid.replace('__', '__para_1__'));
  if (now?.status !== 'in_force' || now.substance !== unit.substance) return undefined;
  return `is repealed only under that number: the same words now stand in ${now.citation}`;
}
