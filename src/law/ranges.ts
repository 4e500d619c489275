import type { Outline } from './outline.js';
import type { UnitOutline } from './unit.js';

const RANGE = /^(.*__)?(sec|art)s_(\d+[a-z]*)-(\d+[a-z]*)$/;
/** The CFR prints one section for a run of reserved ones, with the part's number at both ends. */
const RESERVED = /^sec_((\d+)\.[\w-]+)-(\2\.[\w-]+)$/;
const NUMBER = /^(\d+)([a-z]*)$/;

export function isRangeEntry(eid: string): boolean {
  return RANGE.test(eid);
}

/** Whether an eId is of the kind that `rangeCovering` can find, which spares reading an outline for any other. */
export function mayBeInRange(eid: string): boolean {
  return /(?:^|__)(?:sec|art)_\d/.test(eid);
}

/**
 * A source may have one entry, `secs_3-6`, for a run of repealed provisions. This gives the entry that stands for
 * the provision of an eId such as `sec_4__subsec_1`.
 */
export function rangeCovering(eid: string, outline: Outline): string | undefined {
  return outline.units.find((unit) => {
    if (reserves(unit, eid)) return true;
    const [, scope = '', element, first, last] = RANGE.exec(unit.eid) ?? [];
    const opening = `${scope}${element}_`;
    if (!first || !last || !eid.startsWith(opening)) return false;
    const [number = ''] = eid.slice(opening.length).split('__', 1);
    return NUMBER.test(number) && !isBefore(number, first) && !isBefore(last, number);
  })?.eid;
}

function reserves({ eid: own, num }: UnitOutline, eid: string): boolean {
  const [, first, , last] = RESERVED.exec(own) ?? [];
  // `§§ 1.1, 1.5` is a list.
  if (!first || !last || num?.includes(',')) return false;
  const number = /^sec_(\d+\.[^_]+)/.exec(eid)?.[1];
  return number !== undefined && !isBefore(number, first) && !isBefore(last, number);
}

/** 9 comes before 10, 10 before 10a, and 1.61-2 before 1.61-10. */
function isBefore(one: string, other: string): boolean {
  return padded(one) < padded(other);
}

function padded(number: string): string {
  return number.replaceAll(/\d+/g, (digits) => digits.padStart(9, '0'));
}
