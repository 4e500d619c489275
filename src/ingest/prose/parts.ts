import { type DivisionHeading, divisionOf } from './divisions.js';
import type { Head } from './heads.js';
import type { ProseLine } from './lines.js';
import type { Opening } from './openings.js';
import { endsSentence, isTitle } from './titles.js';

export interface Annex {
  readonly heading: DivisionHeading;
  /** From its own heading on. */
  readonly lines: readonly ProseLine[];
}

/** Parts the annexes from what precedes them. */
export function splitAnnexes(
  lines: readonly ProseLine[],
  openings: readonly Opening[],
): { main: readonly ProseLine[]; annexes: Annex[] } {
  const starts: { at: number; heading: DivisionHeading }[] = [];
  const named = openings.filter(({ family }) => family === 'art' || family === 'sign');
  let passed = 0;
  let hasText = false;
  const first = openings[0]?.at ?? 0;
  for (const [at, current] of lines.entries()) {
    while ((named[passed]?.at ?? Infinity) < at) passed++;
    hasText ||= at >= first && endsSentence(current.text);
    const heading = hasText ? divisionOf(current) : undefined;
    if (heading?.element !== 'annex') continue;
    // An annex is not followed by the act's next article, and is not the end of a sentence or an item of a list.
    const [before, after] = [named[passed - 1], named[passed]];
    const interrupts = starts.length === 0 && before && after && after.key[0] === (before.key[0] ?? 0) + 1;
    const previous = lines[at - 1]?.text ?? '';
    const isCited = /[:,]$|(?: in| to| of| the)$/.test(previous) && !isTitle(previous.slice(0, -1));
    const comesAgain = starts.at(-1)?.heading.num === heading.num && heading.label !== null;
    if (current.level !== undefined || !(interrupts || isCited || comesAgain)) starts.push({ at, heading });
  }
  const annexes = starts.map(({ at, heading }, index) => ({
    heading,
    lines: lines.slice(at, starts[index + 1]?.at),
  }));
  return { main: lines.slice(0, starts[0]?.at), annexes };
}

/** Drops the divisions named on a cover or in a masthead, such as a gazette's `PART II — Section 1`. */
export function fromEnactingTerms(heads: readonly Head[], lines: readonly ProseLine[]): Head[] {
  let start = heads.findIndex(({ kind }) => kind !== 'division');
  const elements = new Set<string>();
  for (let head = heads[start - 1]; head; head = heads[--start - 1]) {
    const isNear = (heads[start]?.from ?? 0) - head.at <= 4 || lines[head.at]?.level !== undefined;
    const isFirst = /^(?:1|I|A)$/.test(head.label ?? '');
    if (!(isNear || isFirst) || (elements.has(head.element) && !followsOn(head, heads[start]))) break;
    elements.add(head.element);
  }
  return heads.slice(Math.max(start, 0));
}

function followsOn(head: Head, next: Head | undefined): boolean {
  return head.element === 'hdg' || Number(head.label) + 1 === Number(next?.label);
}
