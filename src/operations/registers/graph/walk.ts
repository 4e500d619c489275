import type { Edge } from './graph.js';

export const DIRECTIONS = ['both', 'out', 'in'] as const;

/** The edges within `depth` steps of a node, nearest first. */
export function edgesAround(
  edges: readonly Edge[],
  start: string,
  depth: number,
  direction: (typeof DIRECTIONS)[number],
): Set<Edge> {
  const found = new Set<Edge>();
  let reached = new Set([start]);
  for (let step = 0; step < depth; step += 1) {
    const frontier = reached;
    reached = new Set();
    for (const edge of edges) {
      const isOut = direction !== 'in' && frontier.has(edge.from);
      const isIn = direction !== 'out' && frontier.has(edge.to);
      if (found.has(edge) || !(isOut || isIn)) continue;
      found.add(edge);
      reached.add(isOut ? edge.to : edge.from);
    }
  }
  return found;
}
