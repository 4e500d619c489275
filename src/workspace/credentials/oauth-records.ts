import { sha256 } from '../../law/digest.js';
import type { Database } from '../tables.js';
import type { OAuthRecordRow } from './oauth-rows.js';

export type RecordKey = Pick<OAuthRecordRow, 'kind' | 'sha256'>;

export function recordKey(kind: string, id: string): RecordKey {
  return { kind, sha256: sha256(id) };
}

export async function storeRecord(database: Database, record: Omit<OAuthRecordRow, 'used'>): Promise<void> {
  const { payload, expires_at } = record;
  await database
    .insertInto('oauth_records')
    .values({ ...record, used: 0 })
    .onConflict((conflict) => conflict.columns(['kind', 'sha256']).doUpdateSet({ payload, expires_at }))
    .execute();
}

export function findRecord(database: Database, key: RecordKey): Promise<OAuthRecordRow | undefined> {
  return database
    .selectFrom('oauth_records')
    .selectAll()
    .where((row) => row.and(key))
    .where('expires_at', '>', new Date().toISOString())
    .executeTakeFirst();
}

/** True for exactly one caller, however many replicas ask together. */
export async function spendRecord(database: Database, key: RecordKey): Promise<boolean> {
  const { numUpdatedRows } = await database
    .updateTable('oauth_records')
    .set({ used: 1 })
    .where((row) => row.and({ ...key, used: 0 }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

export async function keepRecord(database: Database, key: RecordKey, expires_at: string): Promise<void> {
  await database
    .updateTable('oauth_records')
    .set({ used: 1, expires_at })
    .where((row) => row.and(key))
    .execute();
}

export async function deleteRecord(database: Database, key: RecordKey): Promise<void> {
  await database
    .deleteFrom('oauth_records')
    .where((row) => row.and(key))
    .execute();
}

/** Of the unused records of a kind, keeps only the newest. */
export async function trimRecords(database: Database, kind: string, most: number): Promise<void> {
  const firstTooOld = database
    .selectFrom('oauth_records')
    .select('expires_at')
    .where((row) => row.and({ kind, used: 0 }))
    .orderBy('expires_at', 'desc')
    .limit(1)
    .offset(most);
  await database
    .deleteFrom('oauth_records')
    .where((row) => row.and({ kind, used: 0 }))
    .where('expires_at', '<=', firstTooOld)
    .execute();
}

export async function sweepExpired(database: Database): Promise<void> {
  for (const table of ['oauth_records', 'oauth_connections'] as const)
    await database.deleteFrom(table).where('expires_at', '<=', new Date().toISOString()).execute();
}
