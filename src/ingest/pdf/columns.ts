import { type Line, linesOf, type Page, type Piece } from './line.js';

/** Lines that are read from top to bottom: a whole page, or one of its columns. */
export interface Column {
  readonly page: Page;
  readonly side: 'whole' | 'left' | 'right';
  readonly lines: readonly Line[];
}

const NARROWEST_GUTTER = 6;
const FEWEST_LINES = 4;
const LONG_COLUMN = 15;

/** A page's columns in reading order. A line across the gutter, such as a title, ends the columns above it. */
export function columnsOf(page: Page): Column[] {
  const gutter = gutterOf(page);
  const columns: (Column & { lines: Line[] })[] = [];
  let band: Line[] = [];

  function addWhole(lines: readonly Line[]): void {
    if (columns.at(-1)?.side !== 'whole') columns.push({ page, side: 'whole', lines: [] });
    columns.at(-1)!.lines.push(...lines);
  }

  function closeBand(): void {
    const pieces = band.flatMap((line) => line.pieces);
    const left = linesOf(pieces.filter((piece) => piece.left < gutter));
    const right = linesOf(pieces.filter((piece) => piece.left >= gutter));
    if (areColumns(left, right, gutter))
      columns.push({ page, side: 'left', lines: left }, { page, side: 'right', lines: right });
    else addWhole(band);
    band = [];
  }

  for (const line of page.lines) {
    if (crosses(line, gutter)) {
      closeBand();
      addWhole([line]);
    } else band.push(line);
  }
  closeBand();
  return columns.filter(({ lines }) => lines.length > 0);
}

/** The place near the middle that fewest lines cross. */
function gutterOf({ width, lines }: Page): number {
  let best = { at: width / 2, crossed: Infinity };
  for (let offset = 0; offset < 0.08 * width; offset += 2) {
    for (const at of [width / 2 - offset, width / 2 + offset]) {
      const crossed = lines.filter((line) => crosses(line, at)).length;
      if (crossed < best.crossed) best = { at, crossed };
    }
  }
  return best.at;
}

function crosses({ pieces }: Line, at: number): boolean {
  return pieces.some(
    ({ left, right }) => left < at + NARROWEST_GUTTER / 2 && right > at - NARROWEST_GUTTER / 2,
  );
}

/** Running text fills its column with no wide gap. The cells of a table, or two signatures, do not. */
function areColumns(left: readonly Line[], right: readonly Line[], gutter: number): boolean {
  if (left.length < FEWEST_LINES || right.length === 0) return false;
  const width = gutter - Math.min(...left.map((line) => line.left));
  const isFilled = (lines: readonly Line[]): boolean =>
    lines.filter(({ pieces }) => inkOf(pieces) > 0.6 * width).length >= 0.35 * lines.length;
  if (!isFilled(left)) return false;
  // Spaces of justified lines can fall at one place by chance, so a short right column must follow a long left one.
  const isLastColumn = left.length >= LONG_COLUMN && Math.abs(right[0]!.y - left[0]!.y) < left[0]!.size;
  return (
    (right.length >= FEWEST_LINES && isFilled(right)) || (isLastColumn && right.length < left.length / 2)
  );
}

function inkOf(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { left, right }) => sum + right - left, 0);
}
