import * as z from 'zod';
import { projectionsOf } from '../../../workspace/graph/projections.js';
import { withheldRelationships } from '../../entitlement.js';
import * as field from '../../fields.js';
import { defineOperation } from '../../operation.js';
import { graphOf } from '../../registers/graph/graph.js';
import { packIds, packsAsked } from '../../registers/views/packs.js';
import { paged, pageFields, pageSchema } from '../../registers/views/page.js';
import { NO_INDEPENDENCE } from '../../registers/views/relationships.js';
import { ANSWERED_FROM_RELEASES, outlineOf, standingOf, statusSchema } from './projection.js';
import { reachOf, reachSchema } from './reach.js';

const counts = z.record(z.string(), z.number());
const outline = {
  node_types: counts,
  edge_types: counts.describe('Without those to other packs'),
  sha256: z.string(),
};

export const getGraphCoverage = defineOperation({
  name: 'get_graph_coverage',
  description:
    "How much of each pack the graph covers (units with norms, norms with penalties, unresolved references, related packs that are not served), and whether this tenant's projection of it is missing, current or stale.",
  toolset: 'workspace',
  scope: 'workspace:read',
  input: z.strictObject({ pack_ids: packIds, as_of: field.asOf, ...pageFields }),
  output: z.object({
    as_of: z.string(),
    coverage: z.array(
      z.object({
        pack_id: z.string(),
        release: z.string(),
        ...reachSchema.shape,
        ...outline,
        projection_status: statusSchema,
        stale_because: z.string().nullable(),
        projection: z
          .object({
            pack_id: z.string(),
            release: z.string(),
            as_of: z.string(),
            rebuilt_at: z.string(),
            ...outline,
          })
          .nullable()
          .describe('As rebuild_graph_projection left it'),
      }),
    ),
    ...pageSchema.shape,
  }),
  async handle(asked, { library, workspace, today }, caller) {
    const as_of = asked.as_of ?? today();
    const releases = packsAsked(library, asked);
    const held = workspace.isBegun()
      ? await workspace.use((database) => projectionsOf(database, caller.tenant))
      : undefined;
    const warnings = [ANSWERED_FROM_RELEASES, NO_INDEPENDENCE, ...withheldRelationships(releases, caller)];
    const items = releases.map((release) => {
      const graph = graphOf(library, release, as_of, caller);
      const now = { pack_id: release.pack, release: release.name, ...outlineOf(graph, release.pack) };
      const projection = held?.get(release.pack);
      const { status, reason } = standingOf(projection, { ...now, as_of });
      warnings.push(...graph.warnings);
      return {
        ...now,
        ...reachOf(graph, library, release, as_of, caller),
        projection_status: status,
        stale_because: reason,
        projection: projection ?? null,
      };
    });
    return paged(
      {
        tool: 'get_graph_coverage',
        asked: { ...asked, as_of },
        items,
        emptiedBy: null,
        releases,
        day: as_of,
        warnings,
      },
      (coverage) => ({ as_of, coverage }),
    );
  },
});
