import type { Outline } from './outline.js';

const RANGE = /^(.*__)?(sec|art)s_(\d+[a-z]*)-(\d+[a-z]*)$/;
const NUMBER = /^(\d+)([a-z]*)$/;

export function isRangeEntry(eid: string): boolean {
  return RANGE.test(eid);
}

/**
 * A source may have one entry, `secs_3-6`, for a run of repealed provisions. This gives the entry that stands for
 * the provision of an eId such as `sec_4__subsec_1`.
 */
export function rangeCovering(eid: string, outline: Outline): string | undefined {
  return outline.units.find((unit) => {
    const [, scope = '', element, first, last] = RANGE.exec(unit.eid) ?? [];
    const opening = `${scope}${element}_`;
    if (!first || !last || !eid.startsWith(opening)) return false;
    const [number = ''] = eid.slice(opening.length).split('__', 1);
    return NUMBER.test(number) && !isBefore(number, first) && !isBefore(last, number);
  })?.eid;
}

/** 9 comes before 10, and 10 before 10a. */
function isBefore(one: string, other: string): boolean {
  const [a, b] = [Number.parseInt(one, 10), Number.parseInt(other, 10)];
  return a === b ? one < other : a < b;
}
