import type { Column } from './columns.js';
import type { Line } from './line.js';
import { type Setting, settingOf } from './setting.js';
import { type Row, withTables } from './tables.js';
import { endsClause, opensProvision, opensWithLabel, runsOn } from '../line-ends.js';

export interface Paragraph {
  /** The number of the page on which it begins. */
  readonly page: number;
  readonly lines: readonly Line[];
  readonly cells?: Row['cells'];
}

/** A line in its column. */
interface Placed {
  readonly line: Line;
  readonly column: Column;
  readonly indent: number;
  /** What is left of the column after the line's last word. */
  readonly room: number;
}

/** Its dots fill the line. */
const CONTENTS_ENTRY = /(?:\. ?){4}\d+$/;

/** Joins lines into paragraphs, across columns and pages. */
export function paragraphsOf(columns: readonly Column[]): Paragraph[] {
  const setting = settingOf(columns);
  const paragraphs: Paragraph[] = [];
  let open: { lines: Line[]; last: Placed } | undefined;
  for (const column of columns) {
    const { left, right } = setting.edges.get(column)!;
    const page = column.page.number;
    for (const item of withTables(column.lines)) {
      if ('cells' in item) {
        paragraphs.push({ page, ...item });
        open = undefined;
        continue;
      }
      const next = { line: item, column, indent: item.left - left, room: right - item.right };
      if (!open || breaksBetween(open.last, next, open.lines.length === 1, setting)) {
        open = { lines: [], last: next };
        paragraphs.push({ page, lines: open.lines });
      }
      open.lines.push(item);
      open.last = next;
    }
  }
  return paragraphs;
}

function breaksBetween(last: Placed, next: Placed, isFirstLine: boolean, setting: Setting): boolean {
  const [above, below] = [last.line, next.line];
  const inOneColumn = last.column === next.column;
  const onOnePage = last.column.page === next.column.page;
  if (onOnePage && below.y - above.y > (setting.leading + 0.22) * above.size) return true;
  if (runsOn(above.text, below.text)) return false;
  if (Math.abs(above.size - below.size) > 0.04 * above.size) return true;
  if (endsClause(above.text) && isLabelled(below)) return true;
  if (CONTENTS_ENTRY.test(above.text.slice(-16))) return true;

  const changesFont = above.pieces.every(({ font }) => below.pieces.every((piece) => piece.font !== font));
  if (isCentred(last) && isCentred(next) && Math.abs(above.left - below.left) > 0.1)
    return changesFont || isLabelled(below) || below.text.startsWith('(') || hadRoom(last, next, 2);
  if (hadRoom(last, next, 1) || (isFirstLine && inOneColumn && changesFont)) return true;
  return breaksByIndent(last, next, isFirstLine, setting);
}

/** After a full line, only the indent can tell. */
function breaksByIndent(last: Placed, next: Placed, isFirstLine: boolean, setting: Setting): boolean {
  const [above, below] = [last.line, next.line];
  const inOneColumn = last.column === next.column;
  // A page may hold indented lines alone, and so hide its edge.
  const isAligned = inOneColumn || Math.abs(below.left - above.left) < 6 * above.size;
  const shift = (isAligned ? below.left - above.left : next.indent - last.indent) / above.size;
  const isMarked = endsClause(above.text) || isLabelled(below);
  if (!setting.indentsFirstLines)
    return isFirstLine ? isLabelled(below) && shift < -0.5 : isMarked && Math.abs(shift) > 0.5;
  if (shift > 0.5) return true;
  return isFirstLine && endsClause(above.text) && next.indent > 0.5 * above.size && !isOutdented(last, next);
}

function isLabelled({ text }: Line): boolean {
  return opensWithLabel(text) || opensProvision(text);
}

/** Whether the next line starts further left, where the later lines of paragraphs start in its column. */
function isOutdented(last: Placed, { line, column: { lines } }: Placed): boolean {
  const continuesThere = (other: Line, at: number): boolean =>
    at > 0 && Math.abs(other.left - line.left) < 1 && runsOn(lines[at - 1]!.text, other.text);
  return line.left < last.line.left && lines.some(continuesThere);
}

function isCentred({ indent, room, line }: Placed): boolean {
  return indent > 2 * line.size && Math.abs(indent - room) < line.size;
}

/** Whether the next line's first word would have fitted, with something to spare: its width is an estimate. */
function hadRoom(last: Placed, { line }: Placed, sides: number): boolean {
  // A non-breaking space may tie a number to its word.
  const word = /^\S+(?: (?:\d\S*|\S{1,3}(?= |$)))?/.exec(line.text)?.[0] ?? '';
  const letter = (line.right - line.left) / line.text.length;
  const spare = endsClause(last.line.text) ? 1 : 4;
  return sides * last.room > 1.2 * Math.min(letter, line.size) * (word.length + 1) + spare * line.size;
}
