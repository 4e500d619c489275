import { CompiledQuery } from 'kysely';
import type { Database, ReceiptRow } from '../tables.js';

/**
 * Inserts the rows and replaces the checkpoint if it is still `from`, and says whether it was. As one statement it
 * is one round trip, and needs no transaction in which a process could freeze while it holds the journal.
 */
export async function appendIfAt(
  database: Database,
  from: string | null,
  to: string,
  rows: readonly ReceiptRow[],
): Promise<boolean> {
  const columns = Object.keys(rows[0] ?? {}) as (keyof ReceiptRow)[];
  const values: unknown[] = [from, to];
  const tuples = rows.map((row) =>
    columns.map((column) => `$${values.push(row[column])}${column === 'position' ? '::bigint' : ''}`).join(),
  );
  const statement = `
    with moved as (update journal set checkpoint = $2 where checkpoint is not distinct from $1 returning id)
    insert into receipts (${columns.join()})
    select * from (values (${tuples.join('),(')})) as given where exists (select from moved)`;
  const { numAffectedRows } = await database.executeQuery(CompiledQuery.raw(statement, values));
  return numAffectedRows === BigInt(rows.length);
}
