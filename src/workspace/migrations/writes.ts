import type { Database } from '../tables.js';

export async function createWrites(database: Database): Promise<void> {
  await database.schema
    .createTable('tenants')
    .addColumn('tenant', 'text', (column) => column.primaryKey())
    .execute();
  await database.schema
    .createTable('keyed_writes')
    .addColumn('tenant', 'text', (column) => column.notNull())
    .addColumn('key', 'text', (column) => column.notNull())
    .addColumn('request_sha256', 'text', (column) => column.notNull())
    .addColumn('result', 'text', (column) => column.notNull())
    .addColumn('written_at', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('keyed_writes_key', ['tenant', 'key'])
    .execute();
  await database.schema
    .createIndex('keyed_writes_age')
    .on('keyed_writes')
    .columns(['tenant', 'written_at'])
    .execute();
}
