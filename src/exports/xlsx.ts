import writeXlsxFile, { type CellObject } from 'write-excel-file/node';
import type { Table } from './table.js';
import { layoutOf } from './xlsx-layout.js';

/** Excel calls a file with a longer cell damaged. */
const LONGEST_CELL = 32_767;
const CUT = ' [cut: too long for a cell; the CSV has it whole]';

const HEADER: CellObject = { fontWeight: 'bold', backgroundColor: '#E7E6E6' };

/** The library names no font unless told to, and a reader then picks one face for the header and another for the rest. */
const FONT = { fontFamily: 'Calibri', fontSize: 11 };

/** A sheet for each table, with its header and first column frozen. */
export function xlsxOf(tables: readonly Table[]): Promise<Buffer> {
  const sheets = tables.map(({ name, columns, rows }) => ({
    sheet: name,
    columns: columns.map(({ width }) => ({ width })),
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
    data: [
      columns.map(({ title }) => ({ ...cellOf(title), ...HEADER })),
      ...rows.map((row) => row.map(cellOf)),
    ],
  }));
  return writeXlsxFile(sheets, { ...FONT, features: [layoutOf(tables)] }).toBuffer();
}

function cellOf(text: string): CellObject {
  const fitted =
    text.length > LONGEST_CELL
      ? text.slice(0, LONGEST_CELL - CUT.length).replace(/[\ud800-\udbff]$/, '') + CUT
      : text;
  return {
    type: String,
    // The format reads `_x0041_` as `A`.
    value: fitted.replaceAll(/_(?=x[\da-f]{4}_)/gi, '_x005F_'),
    // A string is never computed on opening. The text format keeps it so when someone edits the cell.
    format: /^\s*[=+\-@]/.test(text) ? '@' : undefined,
    wrap: true,
    alignVertical: 'top',
  };
}
