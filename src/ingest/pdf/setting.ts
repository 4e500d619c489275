import type { Column } from './columns.js';
import { type Line, quantile } from './line.js';
import { runsOn } from '../line-ends.js';

/** How a document is set, learnt from the lines whose sentence plainly runs on into the next. */
export interface Setting {
  /** The distance between two lines of one paragraph, in multiples of the type's size. */
  readonly leading: number;
  /** Whether a paragraph's first line is indented, and not level with the others or hanging. */
  readonly indentsFirstLines: boolean;
  readonly edges: ReadonlyMap<Column, { readonly left: number; readonly right: number }>;
}

const ENOUGH_WRAPS = 3;

export function settingOf(columns: readonly Column[]): Setting {
  const wraps = columns.map(({ lines }) =>
    pairsOf(lines).filter(([line, next]) => runsOn(line.text, next.text)),
  );
  const all = wraps.flat();
  const pairs = all.length > 0 ? all : columns.flatMap(({ lines }) => pairsOf(lines));
  const distances = pairs.map(([line, next]) => (next.y - line.y) / line.size);
  const shifts = all.map(([line, next]) => (next.left - line.left) / line.size);
  const [outwards, inwards] = [shifts.filter((shift) => shift < -0.5), shifts.filter((shift) => shift > 0.5)];

  const kindOf = ({ side, page }: Column): string => `${side} ${Math.round(page.width)}`;
  const ends = wraps.map((some) => some.map(([line]) => line.right));
  const usualEnds = new Map(
    [...new Set(columns.map(kindOf))].map((kind) => [
      kind,
      quantile(ends.filter((_, at) => kindOf(columns[at]!) === kind).flat(), 0.8),
    ]),
  );
  const edges = columns.map((column, at) => {
    const left = Math.min(...column.lines.map((line) => line.left));
    const own = ends[at]!.length >= ENOUGH_WRAPS ? quantile(ends[at]!, 0.8) : undefined;
    return [
      column,
      { left, right: own ?? usualEnds.get(kindOf(column)) ?? column.page.width - left },
    ] as const;
  });
  return {
    leading: quantile(distances, all.length > 0 ? 0.5 : 0.1) ?? 1.2,
    indentsFirstLines: outwards.length > Math.max(4 * inwards.length, all.length / 8),
    edges: new Map(edges),
  };
}

function pairsOf(lines: readonly Line[]): (readonly [Line, Line])[] {
  return lines.slice(1).map((next, at) => [lines[at]!, next]);
}
