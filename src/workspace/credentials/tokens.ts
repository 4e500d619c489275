import type { Database } from '../tables.js';
import type { TokenRow } from './tokens-row.js';

/** All that is known of a token, which is everything but its secret. Instants are ISO 8601 in UTC. */
export interface Token extends Omit<TokenRow, 'sha256' | 'scopes' | 'packs'> {
  readonly scopes: readonly string[];
  /** `null`: every pack, also those that are added later. */
  readonly packs: readonly string[] | null;
}

export async function storeToken(database: Database, token: Token, sha256: string): Promise<void> {
  const row = { ...token, sha256, scopes: token.scopes.join(' '), packs: token.packs?.join(' ') ?? null };
  await database.insertInto('tokens').values(row).execute();
}

export async function findToken(database: Database, sha256: string): Promise<Token | undefined> {
  const row = await database.selectFrom('tokens').selectAll().where('sha256', '=', sha256).executeTakeFirst();
  return row && tokenOf(row);
}

/** Oldest first. */
export async function listTokens(database: Database): Promise<Token[]> {
  const rows = await database.selectFrom('tokens').selectAll().orderBy('created_at').orderBy('id').execute();
  return rows.map(tokenOf);
}

/** The row stays, so that an id in a log can still be explained. A second revocation keeps the time of the first. */
export async function revokeToken(database: Database, id: string, at: string): Promise<void> {
  await database
    .updateTable('tokens')
    .set({ revoked_at: at })
    .where('id', '=', id)
    .where('revoked_at', 'is', null)
    .execute();
}

function tokenOf({ sha256: _, scopes, packs, ...plain }: TokenRow): Token {
  return { ...plain, scopes: scopes.split(' '), packs: packs?.split(' ') ?? null };
}
