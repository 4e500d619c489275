import type { Database } from '../tables.js';

export async function createJournal(database: Database): Promise<void> {
  await database.schema
    .createTable('journal')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('checkpoint', 'text')
    .execute();
  await database.insertInto('journal').values({ id: 1, checkpoint: null }).execute();
  await database.schema
    .createTable('receipts')
    .addColumn('position', 'integer', (column) => column.primaryKey())
    .addColumn('receipt_id', 'text', (column) => column.notNull().unique())
    .addColumn('tenant', 'text', (column) => column.notNull())
    .addColumn('operation', 'text', (column) => column.notNull())
    .addColumn('recorded_at', 'text', (column) => column.notNull())
    .addColumn('commitment', 'text', (column) => column.notNull())
    .addColumn('subtrees', 'text', (column) => column.notNull())
    .addColumn('erased_by', 'text')
    .addColumn('releases', 'text')
    .addColumn('salt', 'text')
    .addColumn('content', 'text')
    .execute();
}
