import * as z from 'zod';
import type { Library } from '../../../release/library/library.js';
import type { Database } from '../../../workspace/tables.js';
import {
  noSuchWatch,
  type Sight,
  type WatchFilter,
  watchesIn,
  watchNamed,
} from '../../../workspace/watches/sight.js';
import type { Caller } from '../../caller.js';
import { packsInSight } from '../../entitlement.js';
import * as field from '../../fields.js';
import type { Context } from '../../operation.js';
import { packLabel, packLabelSchema, select } from '../../selection.js';

/** PostgreSQL cannot even look for a NUL. */
export const printable = field.name.regex(/^\P{Cc}*$/u, 'expected no control characters');

export const watchFilter = {
  source_watch_id: printable.optional().describe('From list_source_watches'),
  pack_id: printable.toLowerCase().optional().describe('From list_packs'),
};

export const warnings = z.array(z.string());

export const packs = z.array(packLabelSchema).describe('The served packs that the result is about');

export function packsOf(
  rows: readonly { pack_id?: string | null }[],
  library: Library,
): z.infer<typeof packs> {
  return library.releases.filter(({ pack }) => rows.some(({ pack_id }) => pack_id === pack)).map(packLabel);
}

/** A watch on a file is the operator's own affair: no credential learns of it. */
export function sightOf(caller: Caller, context: Context): Sight {
  return { tenant: caller.tenant, packs: packsInSight(context, caller), files: caller.kind === 'operator' };
}

/** Reads with a filter that names only what exists, since an empty list would read as "nothing has changed". */
export async function filtered<Result>(
  filter: WatchFilter,
  context: Context,
  caller: Caller,
  read: (database: Database, sight: Sight) => Promise<Result>,
): Promise<Result | undefined> {
  const { source_watch_id: id, pack_id } = filter;
  const { workspace, library } = context;
  if (!workspace.isBegun()) {
    if (id !== undefined) throw noSuchWatch(id);
    if (pack_id !== undefined) select(library, { pack_id });
    return undefined;
  }
  const sight = sightOf(caller, context);
  return workspace.use(async (database) => {
    if (id !== undefined) await watchNamed(database, sight, id);
    const isWatched = async (): Promise<unknown> =>
      watchesIn(database, sight, { pack_id }).select('pack_id').limit(1).executeTakeFirst();
    if (pack_id !== undefined && !(await isWatched())) select(library, { pack_id });
    return read(database, sight);
  });
}
