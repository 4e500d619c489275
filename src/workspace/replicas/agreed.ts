import type { Database } from '../tables.js';

// What all replicas must have alike. A change is announced first, and takes effect when a replica that has it
// comes up. So two that differ are never both ready, and those with the old value are ready until then.

export const RELEASES = 'releases';
/** Announces whichever other value comes first. */
export const ANY_OTHER = '*';

export const keySubject = (purpose: string): string => `${purpose} key`;

export async function agreedOn(database: Database, subject: string): Promise<string | undefined> {
  return (await rowOf(database, subject))?.value;
}

/** Records `value` if nothing is recorded or it was announced, and gives what is recorded then. */
export async function claim(database: Database, subject: string, value: string): Promise<string | undefined> {
  const row = await rowOf(database, subject);
  const takers = [value, ANY_OTHER];
  if (row && (row.value === value || !takers.includes(row.announced ?? ''))) return row.value;
  await database
    .insertInto('agreed')
    .values({ subject, value, announced: null })
    .onConflict((conflict) =>
      conflict
        .column('subject')
        .doUpdateSet({ value, announced: null })
        .where('agreed.announced', 'in', takers),
    )
    .execute();
  return agreedOn(database, subject);
}

/** Whether there is now a change to wait for. Announcing what is recorded withdraws an earlier announcement. */
export async function announce(database: Database, subject: string, value: string): Promise<boolean> {
  const recorded = await agreedOn(database, subject);
  const announced = recorded === undefined || recorded === value ? null : value;
  await database.updateTable('agreed').set({ announced }).where('subject', '=', subject).execute();
  return announced !== null;
}

function rowOf(
  database: Database,
  subject: string,
): Promise<{ value: string; announced: string | null } | undefined> {
  return database.selectFrom('agreed').selectAll().where('subject', '=', subject).executeTakeFirst();
}
