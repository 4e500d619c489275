import { readingKey } from '../../../law/reading-order.js';
import type { Norm } from '../../../rules/program/norm.js';
import { isExtracted } from '../../../rules/program/review.js';
import type { Decision } from './decide.js';

export const LISTS = ['obligations', 'excluded', 'undetermined', 'upcoming', 'entitlements'] as const;
export type List = (typeof LISTS)[number];

export function perList<Item>(make: (list: List) => Item): Record<List, Item> {
  return Object.fromEntries(LISTS.map((list) => [list, make(list)])) as Record<List, Item>;
}

/** In the order of the law, and `upcoming` nearest first. What is out of scope is in no list. */
export function sortedInto(decisions: readonly Decision[]): Record<List, Decision[]> {
  const lists: Record<List, Decision[]> = {
    obligations: [],
    excluded: [],
    undetermined: [],
    upcoming: [],
    entitlements: [],
  };
  for (const decision of inLegalOrder(decisions.filter(listOf))) {
    const list = listOf(decision);
    if (list) lists[list].push(decision);
  }
  lists.upcoming.sort((a, b) => ascending(a.upcomingOn ?? '', b.upcomingOn ?? ''));
  return lists;
}

const places = new WeakMap<Norm, string>();

export function inLegalOrder(decisions: readonly Decision[]): Decision[] {
  const placed = decisions.map((decision) => {
    const { held, norm } = decision;
    let place = places.get(norm);
    if (place === undefined) places.set(norm, (place = readingKey(`${held.release.pack} ${norm.cite.eid}`)));
    return { place, decision };
  });
  return placed.sort((a, b) => ascending(a.place, b.place)).map(({ decision }) => decision);
}

function ascending(left: string, right: string): number {
  return left === right ? 0 : left < right ? -1 : 1;
}

function listOf({ norm, entry, upcomingOn }: Decision): List | undefined {
  if (isExtracted(norm)) return 'undetermined';
  if (entry?.standing === 'out_of_scope') return undefined;
  if (entry?.standing === 'exempted') return 'excluded';
  if (entry?.standing === 'undetermined') return 'undetermined';
  if (upcomingOn !== null) return norm.startUnknown ? 'undetermined' : 'upcoming';
  return norm.modality === 'duty' || norm.modality === 'prohibition' ? 'obligations' : 'entitlements';
}
