import { getGraphCoverage } from '../../operations/workspace/graph/get-graph-coverage.js';
import { rebuildGraphProjection } from '../../operations/workspace/graph/rebuild-graph-projection.js';
import { answer } from '../answer.js';
import type { OperatorOptions } from '../operator.js';
import type { Globals } from '../output/print.js';
import { table } from '../output/table.js';

type Options = Globals & OperatorOptions & { readonly asOf?: string };

const share = (part: number, whole: number): string => `${part} of ${whole}`;

export function coverage(options: Options, pack_ids: string[]): Promise<void> {
  return answer(options, getGraphCoverage, { pack_ids, as_of: options.asOf }, (data) => [
    table(
      [
        'Release',
        'Provisions with norms',
        'Units with norms',
        'Norms with penalties',
        'Unresolved references',
        'Projection',
      ],
      data.coverage.map(({ release, provisions, units, norms, references, projection_status }) => [
        release,
        share(provisions.with_norms, provisions.total),
        share(units.with_norms, units.total),
        share(norms.with_penalties, norms.total),
        references ? share(references.unresolved, references.total) : 'not known',
        projection_status,
      ]),
    ),
    ...data.coverage.flatMap(({ pack_id, stale_because, relationships: { not_served } }) => [
      stale_because && `The projection of ${pack_id} is stale. ${stale_because}`,
      not_served.length > 0 &&
        `${pack_id} is related to packs that are not served: ${not_served.join(', ')}.`,
    ]),
  ]);
}

export function rebuild(options: Options, pack_ids: string[]): Promise<void> {
  return answer(options, rebuildGraphProjection, { pack_ids, as_of: options.asOf, confirm: true }, (data) => [
    `Projected as of ${data.as_of}:`,
    table(
      ['Release', 'Nodes', 'Edges', 'Was', 'Digest'],
      data.projections.map((each) => [
        each.release,
        each.nodes,
        each.edges,
        each.previous_status,
        each.sha256.slice(0, 12),
      ]),
    ),
  ]);
}
