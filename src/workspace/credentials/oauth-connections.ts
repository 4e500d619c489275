import type { SelectQueryBuilder } from 'kysely';
import { sha256 } from '../../law/digest.js';
import type { Database, Tables } from '../tables.js';
import type { ConnectionRow } from './oauth-rows.js';

export interface Connection extends Omit<ConnectionRow, 'password_set_at'> {
  readonly user: string;
}

export async function storeConnection(database: Database, connection: ConnectionRow): Promise<void> {
  await database.insertInto('oauth_connections').values(connection).execute();
}

/** Oldest first. */
export function listConnections(database: Database): Promise<Connection[]> {
  return live(database)
    .select(['oauth_connections.id', 'users.name as user', 'user_id', 'client_id', 'client_name'])
    .select(['returns_to', 'approved_at', 'expires_at'])
    .orderBy('approved_at')
    .execute();
}

/** The id of the user whose connection this is, while it lasts. */
export async function userOfConnection(database: Database, id: string): Promise<string | undefined> {
  return (await live(database).select('user_id').where('oauth_connections.id', '=', id).executeTakeFirst())
    ?.user_id;
}

/** All that a request's token stands for, in one query. */
export function findAccess(
  database: Database,
  accessToken: string,
): Promise<{ id: string; user_id: string; packs: string | null; payload: string } | undefined> {
  return live(database)
    .innerJoin('oauth_records as token', 'token.connection_id', 'oauth_connections.id')
    .select(['oauth_connections.id', 'user_id', 'packs', 'payload'])
    .where('token.kind', '=', 'AccessToken')
    .where('token.sha256', '=', sha256(accessToken))
    .where('token.expires_at', '>', new Date().toISOString())
    .executeTakeFirst();
}

export async function prolongConnection(database: Database, id: string, expires_at: string): Promise<void> {
  await database
    .updateTable('oauth_connections')
    .set({ expires_at })
    .where('id', '=', id)
    .where('expires_at', '<', expires_at)
    .execute();
}

/** The connection goes first: a token that another replica stores at this moment then belongs to nothing. */
export async function endConnection(database: Database, id: string): Promise<void> {
  await database.deleteFrom('oauth_connections').where('id', '=', id).execute();
  await database.deleteFrom('oauth_records').where('connection_id', '=', id).execute();
}

/** A connection lasts only while its user does, with the password that approved it. */
function live(database: Database): SelectQueryBuilder<Tables, 'oauth_connections' | 'users', object> {
  return database
    .selectFrom('oauth_connections')
    .innerJoin('users', 'users.id', 'oauth_connections.user_id')
    .whereRef('users.password_set_at', '=', 'oauth_connections.password_set_at')
    .where('oauth_connections.expires_at', '>', new Date().toISOString());
}
