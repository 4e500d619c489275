import type { SourceStatus } from './unit.js';

interface Worded {
  readonly eid: string;
  readonly parent: string | null;
  readonly num: string | null;
  readonly heading: string | null;
  readonly status: SourceStatus;
  readonly text: string | null;
  readonly closing_text: string | null;
}

/**
 * The text of each unit with its children, for a list in reading order. A child opens a line with its number
 * and heading. Children that are not in force are left out, so that no dead words are quoted as law.
 */
export function passagesOf(units: readonly Worded[]): string[] {
  const childLines = new Map<string | null, string[]>();
  const passages = units.toReversed().map((unit) => {
    const children = childLines.get(unit.eid)?.toReversed() ?? [];
    childLines.delete(unit.eid);
    const passage = joined([unit.text, ...children, unit.closing_text], '\n');
    if (unit.status === 'in_force') {
      const siblings = childLines.get(unit.parent) ?? [];
      siblings.push(labelled(unit, passage));
      childLines.set(unit.parent, siblings);
    }
    return passage;
  });
  return passages.toReversed();
}

/** Where the passage of each unit begins in that of the first, in UTF-16 units. It leaves out what `passagesOf` does. */
export function passageStarts(units: readonly Worded[]): Map<string, { start: number; depth: number }> {
  const passages = passagesOf(units);
  const placed = new Map<string, { start: number; depth: number }>();
  const nextLine = new Map<string | null, number>();
  for (const [at, unit] of units.entries()) {
    const [passage, lineStart] = [passages[at] ?? '', nextLine.get(unit.parent)];
    let [start, depth] = [0, 0];
    if (at > 0) {
      const line = labelled(unit, passage);
      if (lineStart === undefined || unit.status !== 'in_force' || line === '') continue;
      nextLine.set(unit.parent, lineStart + line.length + 1);
      start = lineStart + line.length - passage.length;
      depth = (placed.get(unit.parent ?? '')?.depth ?? 0) + 1;
    }
    placed.set(unit.eid, { start, depth });
    nextLine.set(unit.eid, start + (unit.text ? unit.text.length + 1 : 0));
  }
  return placed;
}

function labelled(unit: Worded, passage: string): string {
  const label = joined([unit.num, unit.heading], ' ');
  return joined([label, passage], unit.heading === null ? ' ' : '\n');
}

export function joined(parts: readonly (string | null)[], separator: string): string {
  return parts.filter(Boolean).join(separator);
}
