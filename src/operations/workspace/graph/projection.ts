import * as z from 'zod';
import { sha256 } from '../../../law/digest.js';
import type { Projection } from '../../../workspace/graph/projections.js';
import type { Graph } from '../../registers/graph/graph.js';
import { countsOf } from '../../registers/views/filters.js';

export const ANSWERED_FROM_RELEASES =
  'Graph queries are answered from the served releases, so a missing or stale projection cannot change an answer.';

export const statusSchema = z.enum(['missing', 'current', 'stale']);

export type Outline = Pick<Projection, 'node_types' | 'edge_types' | 'sha256'>;

const outlines = new WeakMap<Graph, Outline>();

/** Links to other packs are left out, since they depend on what is served and on who asks. */
export function outlineOf(graph: Graph, pack: string): Outline {
  const known = outlines.get(graph);
  if (known) return known;
  const isOwn = (id: string): boolean => id === pack || graph.nodes.get(id)?.type !== 'pack';
  const nodes = [...graph.nodes.values()].filter(({ id }) => isOwn(id));
  const edges = graph.edges.filter(({ from, to }) => isOwn(from) && isOwn(to));
  const outline = {
    node_types: countsOf(nodes.map(({ type }) => type)),
    edge_types: countsOf(edges.map(({ type }) => type)),
    sha256: sha256(JSON.stringify([nodes, edges])),
  };
  outlines.set(graph, outline);
  return outline;
}

export function totalOf(counts: Record<string, number>): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}

export function standingOf(
  held: Projection | undefined,
  now: Pick<Projection, 'release' | 'as_of' | 'sha256'>,
): { status: z.infer<typeof statusSchema>; reason: string | null } {
  if (!held) return { status: 'missing', reason: null };
  if (held.release !== now.release)
    return { status: 'stale', reason: `It is of ${held.release}, and ${now.release} is served.` };
  if (held.sha256 !== now.sha256)
    return { status: 'stale', reason: `It is of ${held.as_of}, and the graph of ${now.as_of} differs.` };
  return { status: 'current', reason: null };
}
