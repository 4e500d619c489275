import { blankWording, type Wording } from '../hierarchy/wording.js';
import { line } from '../numbering/line.js';
import { RowJoiner } from '../numbering/rows.js';
import { elementsOf, type XmlElement } from '../xml/tree.js';
import type { Context } from './context.js';
import { partOf, wordingOf } from './wording.js';

const ROW_GROUPS = new Set(['thead', 'tbody', 'tfoot']);

/** One line for each row of an XHTML table, and for its caption. */
export function rowsOf(table: XmlElement, context: Context): Wording[] {
  const joiner = new RowJoiner();
  const rows = elementsOf(table).flatMap((part) => (ROW_GROUPS.has(part.name) ? elementsOf(part) : [part]));
  return rows.flatMap((row) => {
    const wording = row.name === 'tr' ? blankWording() : wordingOf([row], context);
    if (row.name !== 'tr') return wording.text ? wording : [];
    const { text, repeated } = joiner.join(
      elementsOf(row).map(({ attributes: { colspan, rowspan }, children }) => ({
        colspan,
        rowspan,
        lines: [line({ text: partOf(children, wording, context) })],
      })),
    );
    context.ledger.add(repeated);
    wording.text = text;
    return text ? wording : [];
  });
}
