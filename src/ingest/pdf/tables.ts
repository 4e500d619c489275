import { type Line, lineOf, type Piece } from './line.js';
import { opensProvision, opensWithLabel } from '../line-ends.js';

/** A row of a table: the lines of each of its cells. */
export interface Row {
  readonly cells: readonly (readonly Line[])[];
  readonly lines: readonly Line[];
}

type Gap = Pick<Piece, 'left' | 'right'>;

/** In multiples of the type's size: the gap that opens a table, and what must stay of it in every line. */
const WIDE_GAP = 1.5;
const NARROWEST_GAP = 0.7;

/** Gathers into rows the lines that wide gaps divide at the same places. */
export function withTables(lines: readonly Line[]): (Line | Row)[] {
  const items: (Line | Row)[] = [];
  for (let at = 0; at < lines.length;) {
    const rows = tableAt(lines, at);
    items.push(...(rows.length > 0 ? rows : [lines[at]!]));
    at += rows.reduce((count, row) => count + row.lines.length, 0) || 1;
  }
  return items;
}

function tableAt(lines: readonly Line[], start: number): Row[] {
  let gaps = openingGaps(lines[start]!, lines[start + 1]);
  if (gaps.length === 0) return [];
  let end = start + 1;
  for (; end < lines.length; end += 1) {
    const line = lines[end]!;
    const kept = gaps.map((gap) => widestPart(gap, line));
    if (kept.some(({ left, right }) => right - left < NARROWEST_GAP * line.size)) break;
    const standsAlone = cellsOf(line, kept).filter(Boolean).length === 1;
    if (standsAlone && (isApart(lines[end - 1]!, line) || opensProvision(line.text))) break;
    gaps = kept;
  }
  const rows = rowsOf(lines.slice(start, end), gaps);
  return rows.length > 1 ? rows : [];
}

function openingGaps({ pieces, size }: Line, next: Line | undefined): Gap[] {
  const all = pieces.slice(1).map((piece, at) => ({ left: pieces[at]!.right, right: piece.left }));
  const widerThan = (least: number): Gap[] => all.filter(({ left, right }) => right - left > least * size);
  // A full cell is only its padding away from the next, but the line below then starts at the very same places.
  const isAligned = widerThan(NARROWEST_GAP).every(({ right }) =>
    next?.pieces.slice(1).some(({ left }) => Math.abs(left - right) < 0.1),
  );
  const [first, ...others] = widerThan(isAligned ? NARROWEST_GAP : WIDE_GAP);
  if (!first) return [];
  // The tab after a label makes no table.
  const opening = lineOf(pieces.filter(({ left }) => left < first.right)).text;
  const isLabel = /^[\d.]+$/.test(opening) || opensWithLabel(opening) || opensProvision(opening);
  return others.length === 0 && isLabel ? [] : [first, ...others];
}

function widestPart(gap: Gap, { pieces }: Line): Gap {
  let [widest, left] = [{ left: gap.left, right: gap.left }, gap.left];
  for (const piece of [...pieces, { left: gap.right, right: gap.right }]) {
    const right = Math.min(piece.left, gap.right);
    if (right - left > widest.right - widest.left) widest = { left, right };
    left = Math.max(left, piece.right);
  }
  return widest;
}

function cellsOf({ pieces }: Line, gaps: readonly Gap[]): (Line | undefined)[] {
  return [...gaps, undefined].map((after, column) => {
    const [from, to] = [gaps[column - 1]?.left ?? -Infinity, after?.left ?? Infinity];
    const inside = pieces.filter(({ left }) => left > from && left <= to);
    return inside.length > 0 ? lineOf(inside) : undefined;
  });
}

function isApart(above: Line, line: Line): boolean {
  return line.y - above.y > 1.45 * line.size;
}

function rowsOf(lines: readonly Line[], gaps: readonly Gap[]): Row[] {
  const rows: { cells: Line[][]; lines: Line[] }[] = [];
  for (const [at, line] of lines.entries()) {
    const cells = cellsOf(line, gaps);
    const opensCells = cells[0] && cells.filter((cell) => cell && !/^\p{Ll}/u.test(cell.text)).length > 1;
    if (at === 0 || isApart(lines[at - 1]!, line) || opensCells)
      rows.push({ cells: cells.map(() => []), lines: [] });
    const row = rows.at(-1)!;
    row.lines.push(line);
    for (const [column, cell] of cells.entries()) if (cell) row.cells[column]!.push(cell);
  }
  return rows;
}
