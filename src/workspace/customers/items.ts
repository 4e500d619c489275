import type { Database } from '../tables.js';
import { chunksOf } from './chunks.js';
import { changeIn } from './ids.js';
import type { ImpactRow, InstanceRow, OfProfile } from './rows.js';

export function instancesOf(database: Database, { tenant, profile }: OfProfile): Promise<InstanceRow[]> {
  return database
    .selectFrom('obligation_instances')
    .selectAll()
    .where((where) => where.and({ tenant, profile }))
    .execute();
}

/** Adds new instances. Of one that is there, it sets only the columns that a run may change. */
export async function putInstances(locked: Database, rows: readonly InstanceRow[]): Promise<void> {
  for (const some of chunksOf(rows)) {
    await locked
      .insertInto('obligation_instances')
      .values(some)
      .onConflict((conflict) =>
        conflict.columns(['tenant', 'profile', 'key']).doUpdateSet((set) => ({
          document: set.ref('excluded.document'),
          standing: set.ref('excluded.standing'),
          status: set.ref('excluded.status'),
          kept_status: set.ref('excluded.kept_status'),
          retired_reason: set.ref('excluded.retired_reason'),
          entries: set.ref('excluded.entries'),
        })),
      )
      .execute();
  }
}

/** The changes of which the profile has an impact, from whichever run. */
export async function changesRaised(
  database: Database,
  { tenant, profile }: OfProfile,
): Promise<Set<string>> {
  const held = await database
    .selectFrom('change_impacts')
    .select('key')
    .where((where) => where.and({ tenant, profile }))
    .execute();
  return new Set(held.map(({ key }) => changeIn(key)));
}

export async function addImpacts(locked: Database, rows: readonly ImpactRow[]): Promise<void> {
  for (const some of chunksOf(rows)) await locked.insertInto('change_impacts').values(some).execute();
}
