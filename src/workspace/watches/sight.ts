import type { SelectQueryBuilder } from 'kysely';
import { LexpinError } from '../../law/errors.js';
import type { Database, Tables } from '../tables.js';
import type { WatchRow } from './rows.js';

/** Which watches a caller may know of. Their sources, events and candidates follow them. */
export interface Sight {
  readonly tenant: string;
  /** Without it, those of every pack, served or not. */
  readonly packs: readonly string[] | undefined;
  readonly files: boolean;
}

export interface WatchFilter {
  readonly source_watch_id?: string | undefined;
  readonly pack_id?: string | undefined;
}

export function watchesIn(
  database: Database,
  { tenant, packs, files }: Sight,
  { source_watch_id: id, pack_id: pack }: WatchFilter = {},
): SelectQueryBuilder<Tables, 'source_watches', object> {
  let query = database.selectFrom('source_watches').where('tenant', '=', tenant);
  if (!files) query = query.where('origin', '!=', 'file');
  if (id !== undefined) query = query.where('source_watch_id', '=', id);
  if (pack !== undefined) query = query.where('pack_id', '=', pack);
  // No pack has the empty id, and PostgreSQL takes no empty list.
  return packs
    ? query.where((row) => row.or([row('pack_id', 'is', null), row('pack_id', 'in', ['', ...packs])]))
    : query;
}

export async function watchNamed(database: Database, sight: Sight, id: string): Promise<WatchRow> {
  const watch = await watchesIn(database, sight, { source_watch_id: id }).selectAll().executeTakeFirst();
  if (watch) return watch;
  throw noSuchWatch(id);
}

export function noSuchWatch(id: string): LexpinError {
  return new LexpinError('watch_not_found', `There is no source watch \`${id}\`.`, {
    hint: 'list_source_watches shows them.',
  });
}
