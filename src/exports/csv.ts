import { stringify } from 'csv-stringify/sync';
import type { Table } from './table.js';

/**
 * Where a spreadsheet could still find a formula after the library has guarded a cell's first character: behind
 * leading spaces that it trims, and behind a semicolon, tab or line break at which it splits in another locale.
 */
const BEFORE_FORMULA = /^(?=\s+[=+\-@＝＋－＠])|(?<=[;\t\r\n])(?="*[=+\-@＝＋－＠])/g;

/** RFC 4180, with the byte order mark by which Excel knows UTF-8. */
export function csvOf({ columns, rows }: Table): string {
  const guarded = rows.map((row) => row.map((cell) => cell.replaceAll(BEFORE_FORMULA, "'")));
  return stringify([columns.map(({ title }) => title), ...guarded], {
    bom: true,
    quoted: true,
    escape_formulas: true,
    record_delimiter: 'windows',
  });
}
