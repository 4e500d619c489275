import type { Database } from '../tables.js';

export async function createProjections(database: Database): Promise<void> {
  await database.schema
    .createTable('graph_projections')
    .addColumn('tenant', 'text', (column) => column.notNull())
    .addColumn('pack_id', 'text', (column) => column.notNull())
    .addColumn('release', 'text', (column) => column.notNull())
    .addColumn('as_of', 'text', (column) => column.notNull())
    .addColumn('node_types', 'text', (column) => column.notNull())
    .addColumn('edge_types', 'text', (column) => column.notNull())
    .addColumn('sha256', 'text', (column) => column.notNull())
    .addColumn('rebuilt_at', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('graph_projections_key', ['tenant', 'pack_id'])
    .execute();
}
