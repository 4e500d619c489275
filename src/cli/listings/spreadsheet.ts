import { parse } from 'csv-parse/sync';
import { LexpinError, messageOf } from '../../law/errors.js';

/** One listing to screen. */
export interface Listing {
  /** How to find it again: its id, or its row. */
  readonly name: string;
  readonly text: string;
  readonly state?: string;
}

const SEPARATORS = [',', ';', '\t', '|'];
const TITLE_ROWS = 20;

/** Every column that holds published words is screened, since a title can break the law as well as a description. */
const TEXT_COLUMN =
  /^((listing|ad|public|property|marketing|unit|web|internet|long|short|full) )*(text|desc|description|remarks?|body|copy|title|headline)( ?\d| html)?$|^(listing|ad)$/;
const ID_COLUMN = /^(listing |mls )?(id|number|no)$|^mls$/;
const STATE_COLUMN = /^(property |address )?state( code| abbr| abbreviation|( or)? province)?$|^st$/;

/** The listings of a CSV as a spreadsheet saves it: with any separator, and with title rows or empty rows. */
export function readSpreadsheet(
  file: string,
  csv: string,
  column: string | undefined,
): { listings: Listing[]; columns: string[] } {
  const isText = (cell: string): boolean =>
    column === undefined ? TEXT_COLUMN.test(folded(cell)) : folded(cell) === folded(column);
  const tables = SEPARATORS.map((separator) => ({ separator, top: rowsOf(csv, separator, TITLE_ROWS) }))
    .map(({ separator, top }) => ({ separator, at: top.findIndex((row) => row.some(isText)), top }))
    .filter(({ at }) => at >= 0)
    .toSorted((a, b) => (b.top[b.at]?.length ?? 0) - (a.top[a.at]?.length ?? 0));
  const [table] = tables;
  const header = table?.top[table.at];
  if (!table || !header) {
    throw new LexpinError(
      'invalid_arguments',
      `\`${file}\` has no column called ${column === undefined ? 'text, description or remarks' : `\`${column}\``}.`,
      {
        hint: 'Name the column that holds the listings with --column.',
      },
    );
  }

  // A title such as `Listing` would be taken for the header, and the wrong column would pass.
  const weight = (row: readonly string[]): number =>
    row.filter(folded).length + row.filter((cell) => isText(cell) || ID_COLUMN.test(folded(cell))).length;
  const rival = table.top.findIndex((row) => row.some(isText) && weight(row) > weight(header));
  if (rival >= 0) {
    throw new LexpinError(
      'malformed_source',
      `Rows ${table.at + 1} and ${rival + 1} of \`${file}\` both look like its header.`,
      { hint: 'Delete the rows above the header, or name the column that holds the listings with --column.' },
    );
  }

  // With one column there is no separator, so a comma in a listing needs no quotes.
  const rows = strictRows(file, csv, header.length > 1 ? table.separator : '\0');
  const cellAt = (row: readonly string[], test: (name: string) => boolean): string | undefined =>
    row[header.findIndex((name) => test(folded(name)))]?.trim() || undefined;
  const listings = rows.flatMap((row, at) => {
    const isRepeatedHeader = row.every((cell, position) => folded(cell) === folded(header[position] ?? ''));
    if (at <= table.at || isRepeatedHeader || row.every((cell) => cell.trim() === '')) return [];
    if (row.slice(header.length).some((cell) => cell.trim() !== '')) {
      throw new LexpinError(
        'malformed_source',
        `Row ${at + 1} of \`${file}\` has ${row.length} cells, and the header has ${header.length}.`,
        {
          hint: `Put a text that has a \`${table.separator}\` in double quotes.`,
        },
      );
    }
    const text = row
      .filter((cell, position) => isText(header[position] ?? '') && cell.trim() !== '')
      .join('\n\n');
    return {
      name: cellAt(row, (name) => ID_COLUMN.test(name)) ?? `row ${at + 1}`,
      text,
      state: cellAt(row, (name) => STATE_COLUMN.test(name)),
    };
  });
  return { listings, columns: header.filter(isText).map((name) => name.trim()) };
}

const LENIENT = {
  bom: true,
  ltrim: true,
  relax_column_count: true,
  relax_quotes: true,
  record_delimiter: ['\r\n', '\n', '\r'],
};

function rowsOf(csv: string, delimiter: string, to: number): string[][] {
  return parse(csv, { ...LENIENT, delimiter, to, skip_records_with_error: true });
}

function strictRows(file: string, csv: string, delimiter: string): string[][] {
  try {
    return parse(csv, { ...LENIENT, delimiter });
  } catch (error) {
    throw new LexpinError('malformed_source', `\`${file}\` is not CSV: ${messageOf(error)}.`);
  }
}

function folded(name: string): string {
  return name
    .replaceAll(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}
