/** What a tenant last projected of a pack's graph. */
export interface ProjectionRow {
  tenant: string;
  pack_id: string;
  release: string;
  as_of: string;
  /** Counts by type, as JSON. */
  node_types: string;
  edge_types: string;
  sha256: string;
  rebuilt_at: string;
}
