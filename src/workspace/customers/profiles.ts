import type { Database } from '../tables.js';
import { keysIn, notFound } from './ids.js';
import type { OfProfile, ProfileRow, RunRow } from './rows.js';

export async function profileNamed(database: Database, tenant: string, id: string): Promise<ProfileRow> {
  const { profile } = keysIn('profile', id);
  const row = await database
    .selectFrom('customer_profiles')
    .selectAll()
    .where((where) => where.and({ tenant, profile }))
    .executeTakeFirst();
  if (!row) throw notFound('profile', id);
  return row;
}

const PROFILES_IN_A_PAGE = 200;

/** The next active profiles by key, so that a late page costs no more than the first. */
export function activeProfilesAfter(
  database: Database,
  { tenant, profile }: OfProfile,
): Promise<ProfileRow[]> {
  return database
    .selectFrom('customer_profiles')
    .selectAll()
    .where((where) => where.and({ tenant, status: 'active' }))
    .where('profile', '>', profile)
    .orderBy('profile')
    .limit(PROFILES_IN_A_PAGE)
    .execute();
}

export async function updateProfile(
  locked: Database,
  { tenant, profile }: OfProfile,
  columns: Partial<ProfileRow>,
): Promise<void> {
  await locked
    .updateTable('customer_profiles')
    .set(columns)
    .where((where) => where.and({ tenant, profile }))
    .execute();
}

/** Oldest first: all of them, or the one numbered. */
export function runsOf(database: Database, { tenant, profile }: OfProfile, run?: number): Promise<RunRow[]> {
  return database
    .selectFrom('customer_runs')
    .selectAll()
    .where((where) => where.and({ tenant, profile, run }))
    .orderBy('run')
    .execute();
}
