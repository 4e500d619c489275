import { RowJoiner } from '../numbering/rows.js';
import { elementsOf, type XmlElement, type XmlNode } from '../xml/tree.js';
import type { Walk } from './walk.js';

/** Writes a line for each row. The notes, which the file holds before the rows, follow them as in print. */
export function writeTable(walk: Walk, table: XmlElement): void {
  const { out } = walk;
  const joiner = new RowJoiner();

  function writeRow(row: XmlElement, parts: readonly XmlNode[]): void {
    const cells = parts.flatMap((part) => {
      const lines = out.aside(() => walk.visit(part, row));
      const isCell = typeof part !== 'string' && part.name === 'CELL';
      const { COLSPAN: colspan, ROWSPAN: rowspan } = isCell ? part.attributes : {};
      return isCell || lines.length > 0 ? [{ colspan, rowspan, lines }] : [];
    });
    out.addRow(joiner.join(cells));
  }

  function writeRows(group: XmlElement): void {
    for (const child of group.children) {
      if (typeof child === 'string') walk.visit(child, group);
      else if (child.name === 'ROW') writeRow(child, child.children);
      else if (child.name === 'TI.BLK' || child.name === 'STI.BLK') writeRow(group, [child]);
      else if (child.name === 'CORPUS' || child.name === 'BLK') writeRows(child);
      else if (child.name !== 'GR.NOTES' || group !== table) walk.visit(child, group);
    }
  }

  out.endLine();
  writeRows(table);
  for (const notes of elementsOf(table, 'GR.NOTES')) walk.visit(notes, table);
}
