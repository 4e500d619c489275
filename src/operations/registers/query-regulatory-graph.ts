import * as z from 'zod';
import type { IsoDate } from '../../law/dates.js';
import { LexpinError } from '../../law/errors.js';
import type { Library } from '../../release/library/library.js';
import type { ServedRelease } from '../../release/library/served-release.js';
import { withheldRelationships } from '../entitlement.js';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import { findAtom } from '../regulation/atoms/find-atom.js';
import { registerWarnings } from '../regulation/atoms/register-packs.js';
import { EDGE_TYPES, type Edge, edgeSchema, graphOf, nodeSchema } from './graph/graph.js';
import { DIRECTIONS, edgesAround } from './graph/walk.js';
import { readCitationId } from './views/citation-id.js';
import { citedUnit, idOfUnit } from './views/cited-unit.js';
import {
  countsOf,
  filtered,
  having,
  inInstrument,
  instrumentField,
  mentioning,
  queryField,
} from './views/filters.js';
import { packIds, packsAsked } from './views/packs.js';
import { paged, pageFields, pageSchema } from './views/page.js';
import { NO_INDEPENDENCE } from './views/relationships.js';

export const queryRegulatoryGraph = defineOperation({
  name: 'query_regulatory_graph',
  description:
    'How units, norms and packs are linked, as cited edges: round a start node, or all that pass the filters. A missing edge does not show independence.',
  toolset: 'registers',
  scope: 'law:read',
  input: z.strictObject({
    pack_ids: packIds,
    start: field.name.optional().describe('A citation, citation id, atom id or pack id'),
    depth: z.int().min(1).max(4).default(1).describe('Steps from start'),
    direction: z.enum(DIRECTIONS).default('both'),
    edge_type: field.name.optional().describe(`Follow only one of ${EDGE_TYPES.join(', ')}`),
    instrument: instrumentField,
    query: queryField,
    as_of: field.asOf,
    ...pageFields,
  }),
  output: z.object({
    as_of: z.string(),
    start: z.string().nullable(),
    edges: z.array(edgeSchema),
    nodes: z.array(nodeSchema).describe("The ends of this page's edges"),
    edge_types: z.record(z.string(), z.number()).describe('How many edges each has, on all pages'),
    not_modelled: z.array(z.string()).describe('Packs that have no norms'),
    ...pageSchema.shape,
  }),
  handle(asked, { library, today }, caller) {
    const day = asked.as_of ?? today();
    const releases = packsAsked(library, asked);
    const graphs = releases.map((release) => graphOf(library, release, day, caller));
    const nodes = new Map(graphs.flatMap((graph) => [...graph.nodes]));
    const all = graphs
      .flatMap(({ edges }) => edges)
      .sort((a, b) => EDGE_TYPES.indexOf(a.type) - EDGE_TYPES.indexOf(b.type));
    const isOfType = having<Edge>('edge_type', asked.edge_type, EDGE_TYPES, ({ type }) => type);
    const start = asked.start === undefined ? null : startOf(library, releases, asked.start, day);
    const around =
      start === null
        ? undefined
        : edgesAround(isOfType ? all.filter(isOfType) : all, start, asked.depth, asked.direction);
    const kept = filtered(
      around ? [...new Set([...around, ...all])] : all,
      {
        edge_type: isOfType,
        start: around && ((edge) => around.has(edge)),
        instrument: inInstrument(
          releases,
          asked.instrument,
          (edge) => readCitationId(edge.citation_id)?.workIri,
        ),
        query: mentioning(asked.query, ({ from, to, note }) => [
          nodes.get(from)?.label,
          nodes.get(to)?.label,
          note,
        ]),
      },
      'These packs hold no provisions and no norms, so no graph is modelled.',
    );
    const unmodelled = releases.filter(({ catalogue }) => !catalogue.rules?.norms).map(({ pack }) => pack);
    const edge_types = countsOf(kept.items.map(({ type }) => type));
    return paged(
      {
        ...kept,
        tool: 'query_regulatory_graph',
        asked: { ...asked, as_of: day },
        releases,
        day,
        warnings: [
          ...kept.warnings,
          ...withheldRelationships(releases, caller),
          NO_INDEPENDENCE,
          ...(start !== null && !nodes.has(start)
            ? [`\`${asked.start}\` is not in the graph of ${day}.`]
            : []),
          ...registerWarnings([], unmodelled, []),
          ...graphs.flatMap(({ warnings }) => warnings),
        ],
      },
      (edges) => ({
        as_of: day,
        start,
        edges,
        nodes: [...new Set(edges.flatMap(({ from, to }) => [from, to]))].flatMap((id) => nodes.get(id) ?? []),
        edge_types,
        not_modelled: unmodelled,
      }),
    );
  },
});

function startOf(
  library: Library,
  releases: readonly ServedRelease[],
  written: string,
  day: IsoDate,
): string {
  const selection = { releases, unnamed: releases };
  const pack = releases.find((release) => release.pack === written.toLowerCase());
  if (pack) return pack.pack;
  try {
    return findAtom(selection, written).norm.name;
  } catch (error) {
    // One word with a hyphen or a hash can only have been meant as an atom.
    const isMeant = /^[^\s~]*[-#][^\s~]*$/.test(written) && !/^(\d|§|\w+_)/.test(written);
    if (isMeant || !(error instanceof LexpinError) || error.code !== 'atom_not_found') throw error;
  }
  return idOfUnit(citedUnit(library, selection, written, day));
}
