import type { ColumnDefinitionBuilder } from 'kysely';
import type { Database } from '../tables.js';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function createOAuth({ schema }: Database): Promise<void> {
  await schema
    .createTable('users')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('name', 'text', (column) => column.notNull().unique())
    .addColumn('password_hash', 'text', required)
    .addColumn('password_set_at', 'text', required)
    .addColumn('tenant', 'text', required)
    .addColumn('scopes', 'text', required)
    .addColumn('packs', 'text')
    .addColumn('created_at', 'text', required)
    .execute();
  await schema
    .createTable('sign_in_attempts')
    .addColumn('name_sha256', 'text', (column) => column.primaryKey())
    .addColumn('attempts', 'integer', required)
    .addColumn('expires_at', 'text', required)
    .execute();
  await schema
    .createTable('oauth_connections')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('user_id', 'text', required)
    .addColumn('password_set_at', 'text', required)
    .addColumn('client_id', 'text', required)
    .addColumn('client_name', 'text')
    .addColumn('returns_to', 'text', required)
    .addColumn('approved_at', 'text', required)
    .addColumn('expires_at', 'text', required)
    .execute();
  await schema
    .createTable('oauth_records')
    .addColumn('kind', 'text', required)
    .addColumn('sha256', 'text', required)
    .addColumn('connection_id', 'text')
    .addColumn('payload', 'text', required)
    .addColumn('used', 'integer', required)
    .addColumn('expires_at', 'text', required)
    .addPrimaryKeyConstraint('oauth_records_key', ['kind', 'sha256'])
    .execute();
  await schema
    .createIndex('oauth_records_by_connection')
    .on('oauth_records')
    .column('connection_id')
    .execute();
  await schema
    .createIndex('oauth_records_by_age')
    .on('oauth_records')
    .columns(['kind', 'used', 'expires_at'])
    .execute();
}
