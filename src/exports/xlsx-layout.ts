import type { Blob } from 'node:buffer';
import type { Stream } from 'node:stream';
import type { Feature } from 'write-excel-file/node';
import { getCellAddress } from 'write-excel-file/utility';
import type { Table } from './table.js';

/** About so many characters stay readable across a landscape page. */
const PAGE_WIDTH = 230;

/** In points. Excel allows no taller row. */
const LINE_HEIGHT = 15;
const TALLEST_ROW = 409;
/** How much of a line is used where it breaks between words. */
const FILLED = 0.85;

/**
 * What the library has no option for: a filter on each column, row heights that a reader may refit, and printed
 * pages that name their sheet and repeat its header and first column. The format fixes the order of a sheet's elements.
 */
export function layoutOf(tables: readonly Table[]): Feature<Stream | Buffer | Blob> {
  const names = tables.flatMap(namesOf).join('');
  return {
    files: {
      transform: {
        'xl/workbook.xml': {
          transform: (xml) => xml.replace('<definedNames/>', () => `<definedNames>${names}</definedNames>`),
        },
        'xl/worksheets/sheet{id}.xml': {
          transformElementAttributes: (tag, attributes, index, _, { sheetIndex }) => {
            const table = tables[sheetIndex];
            const row = tag === 'row' && index ? table?.rows[index - 1] : undefined;
            return table && row ? { ...attributes, ht: heightOf(row, table) } : attributes;
          },
          transform: (xml, _, { sheetIndex }) => {
            const table = tables[sheetIndex];
            return table ? laidOut(xml, table) : xml;
          },
        },
      },
    },
  };
}

/** Excel finds a filter in its sheet, but LibreOffice shows none without this name. */
function namesOf(table: Table, at: number): string[] {
  const sheet = `'${table.name}'!`;
  const range = rangeOf(table).replaceAll(/[A-Z]+|\d+/g, '$$$&');
  return [
    `<definedName name="_xlnm._FilterDatabase" localSheetId="${at}" hidden="1">${sheet}${range}</definedName>`,
    `<definedName name="_xlnm.Print_Titles" localSheetId="${at}">${sheet}$A:$A,${sheet}$1:$1</definedName>`,
  ];
}

function rangeOf({ columns, rows }: Table): string {
  return `A1:${getCellAddress(rows.length, columns.length - 1)}`;
}

/** An estimate. LibreOffice gives a row without a height one line, which hides the end of a duty. */
function heightOf(row: readonly string[], { columns }: Table): number {
  const lines = columns.map(({ width }, at) =>
    (row[at] ?? '')
      .split('\n')
      .reduce((sum, { length }) => sum + Math.max(1, Math.ceil(length / (width * FILLED))), 0),
  );
  return Math.min(TALLEST_ROW, LINE_HEIGHT * Math.max(...lines));
}

function laidOut(sheet: string, table: Table): string {
  const pages = Math.ceil(table.columns.reduce((sum, { width }) => sum + width, 0) / PAGE_WIDTH);
  const afterData = [
    `<autoFilter ref="${rangeOf(table)}"/>`,
    '<printOptions gridLines="1"/>',
    '<pageMargins left="0.4" right="0.4" top="0.4" bottom="0.7" header="0.3" footer="0.3"/>',
    `<pageSetup paperSize="9" orientation="landscape" pageOrder="overThenDown" fitToWidth="${pages}" fitToHeight="0"/>`,
    '<headerFooter><oddFooter>&amp;L&amp;A&amp;R&amp;P / &amp;N</oddFooter></headerFooter>',
  ];
  return sheet
    .replace('<sheetViews>', '<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>$&')
    .replace('</sheetData>', `$&${afterData.join('')}`);
}
