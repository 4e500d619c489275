import type { Database } from '../tables.js';

export async function lastSweep(database: Database): Promise<string | undefined> {
  return (await database.selectFrom('customer_sweep').select('done').executeTakeFirst())?.done;
}

export async function recordSweep(database: Database, done: string): Promise<void> {
  await database
    .insertInto('customer_sweep')
    .values({ id: 1, done })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ done }))
    .execute();
}

export async function tenantsWithProfiles(database: Database): Promise<string[]> {
  const rows = await database
    .selectFrom('customer_profiles')
    .select('tenant')
    .distinct()
    .orderBy('tenant')
    .execute();
  return rows.map(({ tenant }) => tenant);
}
