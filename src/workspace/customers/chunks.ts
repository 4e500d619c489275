/** With a row's columns, this stays under the number of parameters that either database binds. */
const ROWS_IN_A_STATEMENT = 500;

export function chunksOf<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / ROWS_IN_A_STATEMENT) }, (_, at) =>
    items.slice(at * ROWS_IN_A_STATEMENT, (at + 1) * ROWS_IN_A_STATEMENT),
  );
}
