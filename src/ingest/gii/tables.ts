import { draft, type Draft } from '../draft.js';
import { line } from '../numbering/line.js';
import { RowJoiner } from '../numbering/rows.js';
import { elementsOf, type XmlElement } from '../xml/tree.js';
import type { Context } from './context.js';
import { lineOf } from './wording.js';

const ROW_GROUPS = new Set(['tgroup', 'thead', 'tbody', 'tfoot']);

/** One unit for each row of a CALS table, and for its title. */
export function rowsOf(table: XmlElement, context: Context): Draft[] {
  const joiner = new RowJoiner();
  const columns = new Map<string | undefined, number>();
  return partsOf(table).flatMap((part) => {
    if (part.name === 'colspec') columns.set(part.attributes.colname, columns.size);
    const notes: string[] = [];
    const cells = (part.name === 'row' ? elementsOf(part) : [part]).map((cell) => {
      const { namest, nameend, morerows = '0' } = cell.attributes;
      const width = namest && nameend ? (columns.get(nameend) ?? 0) - (columns.get(namest) ?? 0) + 1 : 1;
      const lines = [line({ text: lineOf(cell, notes, context) })];
      return { colspan: String(width), rowspan: String(Number(morerows) + 1), lines };
    });
    const { text, repeated } = (part.name === 'row' ? joiner : new RowJoiner()).join(cells);
    context.ledger.add(repeated);
    return text || notes.length > 0 ? draft('paragraph', 'row', { text, notes }) : [];
  });
}

function partsOf(group: XmlElement): XmlElement[] {
  return elementsOf(group).flatMap((part) => (ROW_GROUPS.has(part.name) ? partsOf(part) : part));
}
