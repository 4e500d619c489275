import * as z from 'zod';
import type { IsoDate } from '../../../law/dates.js';
import { RELATIONSHIP_KINDS } from '../../../release/corpus/relationship.js';
import type { Library } from '../../../release/library/library.js';
import type { ServedRelease } from '../../../release/library/served-release.js';
import type { Caller } from '../../caller.js';
import { VERBS } from '../../../rules/program/norm.js';
import type { Cite } from '../../../rules/program/program.js';
import { exemptionsOn } from '../../regulation/atoms/atom.js';
import { decide } from '../../regulation/atoms/decide.js';
import { type Package, packagesOf } from '../../rules/packages.js';
import { citationId, citedBy, citedSchema } from '../views/citation-id.js';
import { citedRelationships } from '../views/relationships.js';
import { type HeldText, principalWorks, textOn } from '../views/texts.js';

export const EDGE_TYPES = [
  ...RELATIONSHIP_KINDS,
  'anchors',
  'exempts',
  'penalty',
  'disapplies',
  'derogates',
  'refers_to',
  'defines',
  'contains',
] as const;

export const nodeSchema = z.object({
  id: z.string().describe('A pack id, PACK#ATOM_ID, or a citation id'),
  type: z.enum(['pack', 'unit', 'norm']),
  label: z.string(),
});

export const edgeSchema = citedSchema.extend({
  type: z.enum(EDGE_TYPES),
  from: z.string(),
  to: z.string(),
  note: z.string().optional(),
});

export type GraphNode = z.infer<typeof nodeSchema>;
export type Edge = z.infer<typeof edgeSchema>;

export interface Graph {
  readonly nodes: Map<string, GraphNode>;
  /** Each cites the provision that says so. */
  readonly edges: Edge[];
  readonly warnings: string[];
}

/** The latest graph of each release is kept, since its pages are asked for one after another. */
const latest = new WeakMap<ServedRelease, { key: string; graph: Graph }>();

export function graphOf(library: Library, release: ServedRelease, day: IsoDate, caller: Caller): Graph {
  // Its edges to other packs depend on which of them are served, and on which the caller may use.
  const key = JSON.stringify([day, library.releases.map(({ name }) => name), caller.packs]);
  const known = latest.get(release);
  if (known?.key === key) return known.graph;
  const graph: Graph = { nodes: new Map(), edges: [], warnings: [] };
  addPack(graph, library, release.pack);
  for (const work of principalWorks(release)) addText(graph, library, release, textOn(release, work, day));
  for (const held of packagesOf([release])) addNorms(graph, held, day);
  for (const relationship of citedRelationships([release], caller)) {
    const { kind, pack_id, other_pack_id, prevails, summary, citation, citation_id } = relationship;
    const [from, to] = prevails === other_pack_id ? [other_pack_id, pack_id] : [pack_id, other_pack_id];
    addPack(graph, library, other_pack_id);
    graph.edges.push({ type: kind, from, to, citation, citation_id, note: summary });
  }
  const distinct = new Map(graph.edges.map((edge) => [Object.values(edge).join(' '), edge]));
  const built = { ...graph, edges: [...distinct.values()] };
  latest.set(release, { key, graph: built });
  return built;
}

function addPack({ nodes }: Graph, library: Library, id: string): void {
  const label = library.releases.find(({ pack }) => pack === id)?.catalogue.title ?? `${id} (not served)`;
  nodes.set(id, { id, type: 'pack', label });
}

function addText(graph: Graph, library: Library, { pack }: ServedRelease, text: HeldText): void {
  const units = text.units.filter(({ status }) => status !== 'repealed');
  const citations = new Map(units.map(({ eid, citation }) => [eid, citation]));
  const idOf = (eid: string): string => citationId(pack, text.work.iri, eid);
  const link = (type: Edge['type'], from: string, to: string, note?: string): void => {
    const citation = citations.get(from);
    if (citation === undefined || !citations.has(to) || from === to) return;
    graph.edges.push({ type, from: idOf(from), to: idOf(to), citation, citation_id: idOf(from), note });
  };
  graph.warnings.push(...text.warnings);
  for (const { eid, parent, citation, heading, details } of units) {
    const cited = { citation, citation_id: idOf(eid) };
    const label = heading ? `${citation}: ${heading}` : citation;
    graph.nodes.set(idOf(eid), { id: idOf(eid), type: 'unit', label });
    if (parent === null) graph.edges.push({ type: 'contains', from: pack, to: idOf(eid), ...cited });
    else link('contains', parent, eid);
    for (const { by, effect } of details.modifiers ?? []) link(effect, by, eid);
    for (const used of details.terms ?? []) link('defines', used.eid, eid, used.term);
    for (const reference of details.references ?? []) {
      if (reference.eid !== null) link('refers_to', eid, reference.eid);
      const other = reference.act === null ? undefined : packNamed(library, reference.act);
      if (other === undefined || other === pack) continue;
      addPack(graph, library, other);
      graph.edges.push({ type: 'refers_to', from: idOf(eid), to: other, ...cited, note: reference.written });
    }
  }
}

/** The one served pack that holds an act of exactly this name. */
export function packNamed(library: Library, act: string): string | undefined {
  const named = library.acts.find(act).find(({ start, end }) => start === 0 && end === act.length);
  const packs = new Set(
    library.works.flatMap(({ key, release }) => (named?.keys.includes(key) ? release.pack : [])),
  );
  return packs.size === 1 ? [...packs][0] : undefined;
}

function addNorms(graph: Graph, held: Package, day: IsoDate): void {
  const { law } = held;
  for (const { norm, upcomingOn } of decide(held, undefined, day).decisions) {
    const { name: id, actor, modality, action, penalty } = norm;
    graph.nodes.set(id, { id, type: 'norm', label: `${actor} ${VERBS[modality]} ${action}` });
    const link = (type: Edge['type'], cite: Cite, note?: string): void => {
      const cited = citedBy(law, cite);
      const unit = cited.citation_id;
      // A norm can cite an imported pack, or a unit that only a later edition has.
      if (!graph.nodes.has(unit)) graph.nodes.set(unit, { id: unit, type: 'unit', label: cited.citation });
      const [from, to] = type === 'penalty' ? [id, unit] : [unit, id];
      graph.edges.push({ type, from, to, ...cited, note });
    };
    link('anchors', norm.cite);
    if (penalty) link('penalty', penalty.cite, penalty.description);
    for (const exemption of exemptionsOn(law, norm, upcomingOn ?? day))
      link('exempts', exemption.cite, exemption.id);
  }
}
