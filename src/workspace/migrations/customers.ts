import type { CreateTableBuilder } from 'kysely';
import type { Database } from '../tables.js';

interface Layout {
  /** Text columns, after `tenant`. */
  readonly key: readonly string[];
  readonly text: readonly string[];
  readonly optional?: readonly string[];
  readonly integer?: readonly string[];
  /** An integer column that ends the key. */
  readonly numbered?: string;
}

// Each key begins with the tenant and the profile, so one profile's rows lie together and no other index is needed.
const TABLES: Readonly<Record<string, Layout>> = {
  customer_profiles: {
    key: ['profile'],
    text: ['name', 'status', 'entity_profile', 'vocabulary', 'pins', 'created_at', 'updated_at'],
    optional: ['pack_ids'],
    integer: ['version', 'runs', 'follows_all'],
  },
  customer_runs: {
    key: ['profile'],
    numbered: 'run',
    text: ['as_of', 'packs', 'ran_at', 'ran_by'],
    integer: ['profile_version'],
  },
  customer_documents: { key: ['digest'], text: ['place', 'content'] },
  obligation_instances: {
    key: ['profile', 'key'],
    text: ['pack', 'document', 'standing', 'status'],
    optional: [
      'subject',
      'kept_status',
      'retired_reason',
      'owner',
      'due_date',
      'priority',
      'note',
      'editors',
    ],
    integer: ['run', 'version', 'entries'],
  },
  change_impacts: {
    key: ['profile', 'key'],
    text: ['instance', 'pack', 'document', 'kind', 'status'],
    optional: ['subject', 'owner', 'note', 'editors'],
    integer: ['run', 'version', 'entries'],
  },
  customer_history: {
    key: ['profile', 'item'],
    numbered: 'entry',
    text: ['changed_at', 'changed_by', 'changes'],
    integer: ['run'],
  },
};

export async function createCustomers({ schema }: Database): Promise<void> {
  for (const [name, { key, text, optional = [], integer = [], numbered }] of Object.entries(TABLES)) {
    const last = numbered ? [numbered] : [];
    let table: CreateTableBuilder<string, string> = schema.createTable(name);
    for (const column of ['tenant', ...key, ...text])
      table = table.addColumn(column, 'text', (it) => it.notNull());
    for (const column of [...last, ...integer])
      table = table.addColumn(column, 'integer', (it) => it.notNull());
    for (const column of optional) table = table.addColumn(column, 'text');
    await table.addPrimaryKeyConstraint(`${name}_key`, ['tenant', ...key, ...last]).execute();
  }
  await schema
    .createTable('customer_sweep')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('done', 'text', (column) => column.notNull())
    .execute();
}
