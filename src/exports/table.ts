export interface Table {
  readonly name: string;
  /** Widths are in characters. */
  readonly columns: readonly { readonly title: string; readonly width: number }[];
  /** Every cell is text, dates too: no spreadsheet then reads a day or an article's number its own way. */
  readonly rows: readonly (readonly string[])[];
}

type Cell = string | readonly string[] | null | undefined | false;

export type Column<Row> = readonly [title: string, width: number, cell: (row: Row) => Cell];

/** What goes with a register: the profile, its date, its limits. */
export type Note = readonly [topic: string, text: string];

export function tableOf<Row>(name: string, columns: readonly Column<Row>[], rows: readonly Row[]): Table {
  return {
    name,
    columns: columns.map(([title, width]) => ({ title, width })),
    rows: rows.map((row) => columns.map(([, , cell]) => [cell(row) || []].flat().join('\n'))),
  };
}
