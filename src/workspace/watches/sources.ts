import type { Database } from '../tables.js';
import { endCandidate } from './changes.js';
import type { WatchedSourceRow, WatchRow } from './rows.js';

type Key = Pick<WatchRow, 'tenant' | 'source_watch_id'>;

const SHORT_COLUMNS = [
  'source_watch_id',
  'source',
  'good_at',
  'outage_since',
  'failure',
  'cause',
  'edition_url',
  'edition_date',
  'newer_editions',
  'compared_with',
  'verdict',
  'recompile_candidate_id',
] as const;

/** A source without its readings, which can run to megabytes. */
export type SourceState = Pick<WatchedSourceRow, (typeof SHORT_COLUMNS)[number]>;

export async function statesOf(database: Database, watches: readonly Key[]): Promise<SourceState[]> {
  if (!watches[0]) return [];
  const ids = watches.map(({ source_watch_id }) => source_watch_id);
  return database
    .selectFrom('watched_sources')
    .select(SHORT_COLUMNS)
    .where('tenant', '=', watches[0].tenant)
    .where('source_watch_id', 'in', ids)
    .execute();
}

export function storedSources(database: Database, watch: Key): Promise<WatchedSourceRow[]> {
  return database
    .selectFrom('watched_sources')
    .selectAll()
    .where('tenant', '=', watch.tenant)
    .where('source_watch_id', '=', watch.source_watch_id)
    .execute();
}

export function unreadSource({ tenant, source_watch_id }: Key, source: string): WatchedSourceRow {
  const outage = { outage_since: null, failure: null, cause: null };
  const edition = { good_at: null, edition_url: null, edition_date: null, newer_editions: null };
  const texts = { text_sha256: null, agreed_sha256: null, validators: null, reading: null, baseline: null };
  const comparison = { compared_with: null, verdict: null, recompile_candidate_id: null };
  return { tenant, source_watch_id, source, ...outage, ...edition, ...texts, ...comparison };
}

/** Writes only the columns in which it differs from `stored`, since most checks change an instant alone. */
export async function storeSource(
  locked: Database,
  source: WatchedSourceRow,
  stored: WatchedSourceRow | undefined,
): Promise<void> {
  if (!stored) {
    await locked.insertInto('watched_sources').values(source).execute();
    return;
  }
  const changed = Object.entries(source).filter(
    ([column, value]) => stored[column as keyof WatchedSourceRow] !== value,
  );
  if (changed.length === 0) return;
  await locked
    .updateTable('watched_sources')
    .set(Object.fromEntries(changed))
    .where('tenant', '=', source.tenant)
    .where('source_watch_id', '=', source.source_watch_id)
    .where('source', '=', source.source)
    .execute();
}

/** For an act that the pack's release no longer takes from an address. */
export async function dropSource(locked: Database, source: WatchedSourceRow, now: string): Promise<void> {
  await endCandidate(locked, source, 'withdrawn', null, now);
  await locked
    .deleteFrom('watched_sources')
    .where('tenant', '=', source.tenant)
    .where('source_watch_id', '=', source.source_watch_id)
    .where('source', '=', source.source)
    .execute();
}
