const as_of = '2026-09-01';

export const GRAPH_SAMPLES = {
  get_graph_coverage: {
    lists: ['coverage'],
    calls: [{ pack_ids: ['fixreg', 'eu-gdpr', 'eu-nis2', 'eu-dora', 'eu-periods', 'us-hipaa'], as_of }],
  },
  rebuild_graph_projection: { calls: [{ pack_ids: ['fixreg', 'eu-periods'], as_of, confirm: true }] },
};
