import * as z from 'zod';
import type { IsoDate } from '../../../law/dates.js';
import type { StoredUnit } from '../../../release/corpus/stored-unit.js';
import type { Library } from '../../../release/library/library.js';
import type { ServedRelease } from '../../../release/library/served-release.js';
import type { Caller } from '../../caller.js';
import { relationshipsOf } from '../../entitlement.js';
import { type Edge, type Graph, packNamed } from '../../registers/graph/graph.js';
import { citationId } from '../../registers/views/citation-id.js';
import { principalWorks, textOn } from '../../registers/views/texts.js';

const withNorms = z.object({ total: z.number(), with_norms: z.number() });

/** How much of a pack its graph reaches. */
export const reachSchema = z.object({
  units: withNorms.describe('with_norms: those that a norm rests on'),
  provisions: withNorms.describe('Articles and sections. with_norms: on it, or on a unit in it'),
  norms: z.object({ total: z.number(), with_penalties: z.number(), with_exemptions: z.number() }),
  references: z
    .object({
      total: z.number(),
      resolved: z.number().describe('To a unit of the same act, or to a served pack'),
      unresolved: z.number().describe('These have no edge'),
    })
    .nullable()
    .describe('null if the words are not held'),
  relationships: z.object({
    total: z.number(),
    not_served: z.array(z.string()).describe('The other packs that are not served'),
  }),
});

type Reach = z.infer<typeof reachSchema>;

export function reachOf(
  graph: Graph,
  library: Library,
  release: ServedRelease,
  day: IsoDate,
  caller: Caller,
): Reach {
  const ends = (type: Edge['type'], end: 'from' | 'to'): Set<string> =>
    new Set(graph.edges.filter((edge) => edge.type === type).map((edge) => edge[end]));
  const anchored = ends('anchors', 'from');
  const texts = principalWorks(release).map((work) => textOn(release, work, day));
  const acts = texts.map(({ work, units: all }) => {
    const units = all.filter(({ status }) => status !== 'repealed');
    return {
      units,
      bearing: units.filter(({ eid }) => anchored.has(citationId(release.pack, work.iri, eid))),
    };
  });
  const provisions = acts.flatMap(({ units, bearing }) =>
    units
      .filter(({ kind }) => kind === 'article' || kind === 'section')
      .map((provision) =>
        bearing.some(({ position }) => position >= provision.position && position <= provision.last),
      ),
  );
  const resolved = acts.flatMap(({ units }) => referencesResolved(units, library));
  const related = relationshipsOf([release], caller).map(({ other_pack_id }) => other_pack_id);
  return {
    units: {
      total: acts.flatMap(({ units }) => units).length,
      with_norms: acts.flatMap(({ bearing }) => bearing).length,
    },
    provisions: { total: provisions.length, with_norms: provisions.filter(Boolean).length },
    norms: {
      total: ends('anchors', 'to').size,
      with_penalties: ends('penalty', 'from').size,
      with_exemptions: ends('exempts', 'to').size,
    },
    references: texts.every(({ edition }) => edition.has_text)
      ? {
          total: resolved.length,
          resolved: resolved.filter(Boolean).length,
          unresolved: resolved.filter((is) => !is).length,
        }
      : null,
    relationships: {
      total: related.length,
      not_served: [...new Set(related)].filter((id) => !library.releases.some(({ pack }) => pack === id)),
    },
  };
}

/** For each reference in an act, whether the graph has what it names. */
function referencesResolved(units: readonly StoredUnit[], library: Library): boolean[] {
  const eids = new Set(units.map(({ eid }) => eid));
  return units
    .flatMap(({ details }) => details.references ?? [])
    .map(
      ({ eid, act }) =>
        (eid !== null && eids.has(eid)) || (act !== null && packNamed(library, act) !== undefined),
    );
}
