import { setImmediate as nextTurn } from 'node:timers/promises';
import * as z from 'zod';
import { keepProjection, type Projection, projectionsOf } from '../../../workspace/graph/projections.js';
import * as field from '../../fields.js';
import { graphOf } from '../../registers/graph/graph.js';
import { packsAsked } from '../../registers/views/packs.js';
import { packWarnings } from '../../selection.js';
import { defineWrite } from '../write.js';
import { ANSWERED_FROM_RELEASES, outlineOf, standingOf, statusSchema, totalOf } from './projection.js';

/** The result has no pages, and this many fit the default bound. */
const MOST_PACKS = 50;

export const rebuildGraphProjection = defineWrite({
  name: 'rebuild_graph_projection',
  description:
    "Records each pack's graph as it is now: its release, day, counts and digest. get_graph_coverage then says when that has gone stale. No query depends on it.",
  scope: 'graph:write',
  input: {
    pack_ids: z.array(field.name).min(1).max(MOST_PACKS).describe('From list_packs'),
    as_of: field.asOf,
    release: field.release,
  },
  output: z.object({
    as_of: z.string(),
    rebuilt_at: z.string(),
    projections: z.array(
      z.object({
        pack_id: z.string(),
        release: z.string(),
        nodes: z.number(),
        edges: z.number().describe('Without those to other packs'),
        sha256: z.string(),
        previous_status: statusSchema,
      }),
    ),
    warnings: z.array(z.string()),
  }),
  async prepare(asked, { library, today }, caller) {
    const as_of = asked.as_of ?? today();
    const releases = packsAsked(library, asked);
    const projected: Omit<Projection, 'rebuilt_at'>[] = [];
    for (const release of releases) {
      const outline = outlineOf(graphOf(library, release, as_of, caller), release.pack);
      projected.push({ pack_id: release.pack, release: release.name, as_of, ...outline });
      // Other requests are answered between two packs.
      await nextTurn();
    }
    return {
      releases,
      async commit(locked) {
        const [held, rebuilt_at] = [await projectionsOf(locked, caller.tenant), new Date().toISOString()];
        for (const each of projected) await keepProjection(locked, caller.tenant, { ...each, rebuilt_at });
        return {
          as_of,
          rebuilt_at,
          projections: projected.map((each) => ({
            pack_id: each.pack_id,
            release: each.release,
            nodes: totalOf(each.node_types),
            edges: totalOf(each.edge_types),
            sha256: each.sha256,
            previous_status: standingOf(held.get(each.pack_id), each).status,
          })),
          warnings: [ANSWERED_FROM_RELEASES, ...packWarnings(releases, as_of)],
        };
      },
    };
  },
});
