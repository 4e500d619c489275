import type { Database } from '../tables.js';
import type { ProjectionRow } from './rows.js';

type Counts = Record<string, number>;

export interface Projection extends Omit<ProjectionRow, 'tenant' | 'node_types' | 'edge_types'> {
  readonly node_types: Counts;
  readonly edge_types: Counts;
}

/** By pack. */
export async function projectionsOf(database: Database, tenant: string): Promise<Map<string, Projection>> {
  const rows = await database
    .selectFrom('graph_projections')
    .select(['pack_id', 'release', 'as_of', 'node_types', 'edge_types', 'sha256', 'rebuilt_at'])
    .where('tenant', '=', tenant)
    .execute();
  return new Map(
    rows.map(({ node_types, edge_types, ...row }) => [
      row.pack_id,
      { ...row, node_types: JSON.parse(node_types) as Counts, edge_types: JSON.parse(edge_types) as Counts },
    ]),
  );
}

export async function keepProjection(
  locked: Database,
  tenant: string,
  projection: Projection,
): Promise<void> {
  const row = {
    ...projection,
    tenant,
    node_types: JSON.stringify(projection.node_types),
    edge_types: JSON.stringify(projection.edge_types),
  };
  await locked
    .insertInto('graph_projections')
    .values(row)
    .onConflict((conflict) => conflict.columns(['tenant', 'pack_id']).doUpdateSet(row))
    .execute();
}
