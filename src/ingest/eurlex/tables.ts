import type { Element } from 'domhandler';
import { isLabel } from '../numbering/labels.js';
import { fold, line, type Line, printed } from '../numbering/line.js';
import { isRuled } from './markup.js';
import { elementsOf, textOf } from './page.js';

/** A spanning cell is repeated only while it is a caption, so that a table cannot grow without bound. */
const MAX_REPEATED_LENGTH = 400;
const MAX_REPEATED_COLUMNS = 16;

export interface ListItem {
  readonly label: Element;
  readonly body: Element;
}

export function rowsOf(table: Element): Element[] {
  return elementsOf(table).flatMap((child) => (child.name === 'tr' ? [child] : rowsOf(child)));
}

/** The items of a table that only lays out a list: each row is a label and a body, perhaps indented. */
export function listItemsOf(table: Element): ListItem[] | undefined {
  if (isRuled(table)) return undefined;
  const items: ListItem[] = [];
  for (const row of rowsOf(table)) {
    const cells = elementsOf(row);
    const [label, body] = cells.slice(-2);
    if (!label || !body || !isLabel(fold(textOf(label).replaceAll(/[▼►]\s?\w+|◄/g, '')))) return undefined;
    if (cells.slice(0, -2).some((indent) => textOf(indent).trim() !== '')) return undefined;
    items.push({ label, body });
  }
  return items;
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

  join(cells: readonly { readonly element: Element; readonly lines: readonly Line[] }[]): Line {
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
    for (const { element, lines } of cells) {
      repeatSpans();
      const text = fold(lines.map(printed).join(' '));
      const width = extent(element.attribs.colspan);
      const lastRow = this.#row + extent(element.attribs.rowspan) - 1;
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
