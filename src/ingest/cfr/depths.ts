import type { Marker, Series } from './markers.js';
import { awaitsMore, type Opening } from './openings.js';

/** An open list, with its latest item. Definitions and unnumbered paragraphs are lists too. */
interface List {
  readonly series: Series | 'definitions' | 'unnumbered';
  readonly ordinal: number;
  readonly marker: Marker | null;
  readonly item: Opening;
  readonly depth: number;
  readonly outer: List | null;
}

/** One way to nest the openings so far. Its cost counts the departures from the drafting rules. */
interface Nesting {
  readonly list: List | null;
  readonly cost: number;
  readonly before: Nesting | null;
}

export interface Placement {
  readonly depth: number;
  /** Whether its number neither starts a list nor follows the one before it. */
  readonly isOutOfSequence: boolean;
}

/** 1 CFR 21.11(h) orders the levels (a), (1), (i), (A), italic (1), italic (i). Interpretations start at `1.`. */
const BELOW: Partial<Record<List['series'], Series>> = { a: '1', 1: 'i', i: 'A', A: '1', I: 'A' };
const COST = {
  unansweredLeadIn: 0.5,
  loneItem: 1,
  unusualLevel: 2,
  otherType: 2,
  seriesWithinItself: 3,
  gap: 4,
  lateStart: 6,
  repeat: 7,
  notRunIn: 20,
};
const NESTINGS_KEPT = 6;
const HOPELESS = 6;
const DEEPEST = 12;
const ANNOUNCES_TERMS = /\bdefin|\bterms?\b|\bas used in\b|\bpurposes? of this\b/i;

/**
 * Places flat paragraphs. A marker alone cannot say whether `(i)` is a letter or a numeral, so the likeliest
 * few nestings are carried along, and what follows decides between them.
 */
export function placementsOf(openings: readonly Opening[]): Placement[] {
  let nestings: Nesting[] = [{ list: null, cost: 0, before: null }];
  for (const opening of openings) {
    const steps: Nesting[] = [];
    for (const nesting of nestings) addSteps(nesting, opening, steps);
    nestings = likeliest(steps);
  }
  const total = ({ list, cost }: Nesting): number => cost + closingCost(list, null);
  const placements: Placement[] = [];
  let at = nestings.reduce((best, other) => (total(other) < total(best) ? other : best));
  for (; at.before && at.list; at = at.before)
    placements.push({ depth: at.list.depth, isOutOfSequence: !follows(at.list, at.before.list) });
  return placements.toReversed();
}

function likeliest(all: Nesting[]): Nesting[] {
  if (all.length === 1) return all;
  const limit = all.reduce((least, { cost }) => Math.min(least, cost), Infinity) + HOPELESS;
  const hopeful = all.filter(({ cost }) => cost <= limit);
  if (hopeful.length === 1) return hopeful;
  const kept: Nesting[] = [];
  for (const nesting of hopeful.toSorted((a, b) => a.cost - b.cost)) {
    if (kept.length < NESTINGS_KEPT && !kept.some(({ list }) => isSame(list, nesting.list)))
      kept.push(nesting);
  }
  return kept;
}

function addSteps(before: Nesting, item: Opening, steps: Nesting[]): void {
  const { marker } = item;
  const open = before.list;
  const add = (series: List['series'], ordinal: number, outer: List | null, cost: number): void => {
    const list = { series, ordinal, marker, item, outer, depth: outer ? outer.depth + 1 : 0 };
    steps.push({ list, cost: before.cost + cost, before });
  };
  if (marker === null) {
    const series = item.term === null ? 'unnumbered' : 'definitions';
    add(series, 1, ownerOfUnnumbered(open, series, item), 0);
    return;
  }

  const leadsIn = open !== null && awaitsMore(open.item.text);
  const leaving = item.isRunIn ? COST.notRunIn : leadsIn ? COST.unansweredLeadIn : 0;
  for (const [series, ordinal] of marker.places) {
    for (let list = open; list; list = list.outer) {
      if (list.series !== series) continue;
      const order = ordinal === list.ordinal + 1 ? 0 : ordinal > list.ordinal ? COST.gap : COST.repeat;
      add(
        series,
        ordinal,
        list.outer,
        order + leaving + closingCost(open, list) + typeCost(list.marker, marker),
      );
    }
    const start = ordinal === 1 ? 0 : COST.lateStart + Math.min(ordinal, 100) / 100;
    if (open?.series === 'unnumbered' && !leadsIn && !item.isRunIn && open.item.heading === null)
      add(series, ordinal, open.outer, start);
    if (open && open.depth >= DEEPEST) add(series, ordinal, open.outer, COST.notRunIn);
    else add(series, ordinal, open, start + levelCost(open, series, marker));
  }
}

/** A definition stands beside the one before it, or else under the paragraph that announces it. */
function ownerOfUnnumbered(open: List | null, series: List['series'], item: Opening): List | null {
  if (item.term === null && item.heading === null) return null;
  for (let list = open; list; list = list.outer) if (list.series === series) return list.outer;
  for (let list = open; list && series === 'definitions'; list = list.outer) {
    if (ANNOUNCES_TERMS.test(`${list.item.heading ?? ''} ${list.item.text.slice(0, 200)}`)) return list;
  }
  return open?.series === 'unnumbered' ? open.outer : open;
}

function levelCost(outer: List | null, series: Series, marker: Marker): number {
  if (!outer?.marker) return 0;
  let cost = BELOW[outer.series] === series ? 0 : COST.unusualLevel;
  for (let list: List | null = outer; list?.marker; list = list.outer) {
    if (list.series === series && typeCost(list.marker, marker) === 0) cost += COST.seriesWithinItself;
  }
  return cost;
}

function typeCost(earlier: Marker | null, { isItalic, isDotted }: Marker): number {
  return (
    (earlier?.isItalic === isItalic ? 0 : COST.otherType) + (earlier?.isDotted === isDotted ? 0 : COST.gap)
  );
}

function closingCost(open: List | null, kept: List | null): number {
  let cost = 0;
  for (let list = open; list && list !== kept; list = list.outer) {
    if (list.marker && list.ordinal === 1) cost += COST.loneItem;
  }
  return cost;
}

function isSame(a: List | null, b: List | null): boolean {
  if (a === b || !a || !b) return a === b;
  return a.series === b.series && a.item === b.item && isSame(a.outer, b.outer);
}

function follows(list: List, open: List | null): boolean {
  let earlier = open;
  while (earlier && earlier.depth > list.depth) earlier = earlier.outer;
  const isSibling = earlier?.depth === list.depth && earlier.series === list.series;
  return list.marker === null || list.ordinal === (earlier && isSibling ? earlier.ordinal + 1 : 1);
}
