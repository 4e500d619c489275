import { fold } from '../spaces.js';
import { line, type Line, printed } from './line.js';

/** A spanning cell is repeated only while it is a caption, so that a table cannot grow without bound. */
const MAX_REPEATED_LENGTH = 400;
const MAX_REPEATED_COLUMNS = 16;

interface Cell {
  readonly colspan: string | undefined;
  readonly rowspan: string | undefined;
  readonly lines: readonly Line[];
}

interface Span {
  readonly text: string;
  readonly width: number;
  readonly lastRow: number;
}

/** Makes one line of each row. A cell that spans rows is repeated in each, so that a row makes sense alone. */
export class RowJoiner {
  readonly #spans = new Map<number, Span>();
  #row = 0;

  join(cells: readonly Cell[]): Line {
    const texts: string[] = [];
    const repeated: string[] = [];
    let column = 0;
    const repeatSpans = (): void => {
      for (let span = this.#spanAt(column); span; span = this.#spanAt(column)) {
        texts.push(span.text);
        repeated.push(span.text);
        column += span.width;
      }
    };
    for (const { colspan, rowspan, lines } of cells) {
      repeatSpans();
      const text = fold(lines.map(printed).join(' '));
      const width = extent(colspan);
      const lastRow = this.#row + extent(rowspan) - 1;
      if (column < MAX_REPEATED_COLUMNS) {
        this.#spans.set(column, { text: text.length > MAX_REPEATED_LENGTH ? '' : text, width, lastRow });
      }
      texts.push(text);
      column += width;
    }
    repeatSpans();
    this.#row += 1;
    const lines = cells.flatMap((cell) => cell.lines);
    return line({
      role: lines.some(({ role }) => role === 'page_header') ? 'page_header' : 'row',
      text: texts.some(Boolean) ? fold(texts.join(' | ')) : '',
      repeated: repeated.join(' '),
      keys: [...new Set(lines.flatMap(({ keys }) => keys))],
      deletions: lines.flatMap(({ deletions }) => deletions),
      footnotes: lines.flatMap(({ footnotes }) => footnotes),
      hasPicture: lines.some(({ hasPicture }) => hasPicture),
    });
  }

  #spanAt(column: number): Span | undefined {
    const span = this.#spans.get(column);
    return span && span.lastRow >= this.#row ? span : undefined;
  }
}

function extent(attribute: string | undefined): number {
  return Math.max(1, Number.parseInt(attribute ?? '', 10) || 1);
}
