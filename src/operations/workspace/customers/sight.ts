import { LexpinError } from '../../../law/errors.js';
import type { Database } from '../../../workspace/tables.js';
import { type Kind, notFound } from '../../../workspace/customers/ids.js';
import type { Context } from '../../operation.js';
import { packsAsked } from '../../registers/views/packs.js';

/** The packs whose rows a caller sees, or `undefined` for all. */
export type Sight = readonly string[] | undefined;

export function sees(sight: Sight, pack: string): boolean {
  return sight?.includes(pack) ?? true;
}

export function packsNamed({ library }: Context, ids: readonly string[]): string[] {
  return packsAsked(library, { pack_ids: ids }).map(({ pack }) => pack);
}

/** Reads what an id names, without creating a workspace in order to find it empty. */
export function finding<Found>(
  { workspace }: Context,
  kind: Kind,
  id: string,
  find: (database: Database) => Promise<Found>,
): Promise<Found> {
  if (!workspace.isBegun()) throw notFound(kind, id);
  return workspace.use(find);
}

export function archived(id: string): LexpinError {
  return new LexpinError('invalid_arguments', `The profile \`${id}\` is archived.`, {
    hint: 'create_customer_profile with its id, its `expected_version` and `status: "active"` restores it.',
  });
}
