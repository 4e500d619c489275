import { sql } from 'kysely';
import { isWrite } from '../../../src/operations/operation.js';
import { ownTables } from '../../../src/workspace/transfer/rows.js';
import { OPERATIONS } from '../../auth/matrix/service.js';

export const WRITES = OPERATIONS.filter(isWrite);

/** Every row that a tenant has, each as its table's name and its JSON, in one order. */
export async function rowsOf(database, tenant) {
  const all: string[] = [];
  for (const { name, columns } of await ownTables()) {
    if (!columns.includes('tenant') || name === 'tenants') continue;
    const { rows } = await sql`select * from ${sql.table(name)} where tenant = ${tenant}`.execute(database);
    all.push(...rows.map((row) => `${name} ${JSON.stringify(row)}`));
  }
  return all.sort();
}
