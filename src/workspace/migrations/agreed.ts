import type { Database } from '../tables.js';

export async function createAgreed(database: Database): Promise<void> {
  await database.schema
    .createTable('agreed')
    .addColumn('subject', 'text', (column) => column.primaryKey())
    .addColumn('value', 'text', (column) => column.notNull())
    .addColumn('announced', 'text')
    .execute();
}
