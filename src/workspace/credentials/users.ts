import type { Database } from '../tables.js';
import type { UserRow } from './oauth-rows.js';

export interface User extends Omit<UserRow, 'password_hash' | 'scopes' | 'packs'> {
  readonly scopes: readonly string[];
  /** `null`: every pack, also those that are added later. */
  readonly packs: readonly string[] | null;
}

/** False if the name is taken. */
export async function storeUser(database: Database, user: User, password_hash: string): Promise<boolean> {
  const stored = await database
    .insertInto('users')
    .values({ ...user, password_hash, scopes: user.scopes.join(' '), packs: user.packs?.join(' ') ?? null })
    .onConflict((conflict) => conflict.column('name').doNothing())
    .returning('id')
    .execute();
  return stored.length > 0;
}

export async function findUser(
  database: Database,
  name: string,
): Promise<{ user: User; passwordHash: string } | undefined> {
  const row = await database.selectFrom('users').selectAll().where('name', '=', name).executeTakeFirst();
  return row && { user: userOf(row), passwordHash: row.password_hash };
}

export async function listUsers(database: Database): Promise<User[]> {
  return (await database.selectFrom('users').selectAll().orderBy('name').execute()).map(userOf);
}

export async function setPassword(database: Database, id: string, password_hash: string): Promise<void> {
  const password_set_at = new Date().toISOString();
  await database.updateTable('users').set({ password_hash, password_set_at }).where('id', '=', id).execute();
}

export async function deleteUser(database: Database, id: string): Promise<void> {
  await database.deleteFrom('users').where('id', '=', id).execute();
}

/** Counts this attempt with those that have not lapsed. It is one statement, so attempts made together all count. */
export async function countAttempt(
  database: Database,
  name_sha256: string,
  lapsesAt: string,
): Promise<{ attempts: number; expires_at: string }> {
  await database.deleteFrom('sign_in_attempts').where('expires_at', '<=', new Date().toISOString()).execute();
  return database
    .insertInto('sign_in_attempts')
    .values({ name_sha256, attempts: 1, expires_at: lapsesAt })
    .onConflict((conflict) =>
      conflict
        .column('name_sha256')
        .doUpdateSet((row) => ({ attempts: row('sign_in_attempts.attempts', '+', 1) })),
    )
    .returning(['attempts', 'expires_at'])
    .executeTakeFirstOrThrow();
}

export async function forgetAttempts(database: Database, name_sha256: string): Promise<void> {
  await database.deleteFrom('sign_in_attempts').where('name_sha256', '=', name_sha256).execute();
}

function userOf({ id, name, tenant, scopes, packs, created_at, password_set_at }: UserRow): User {
  const granted = { tenant, scopes: scopes.split(' '), packs: packs?.split(' ') ?? null };
  return { id, name, ...granted, created_at, password_set_at };
}
