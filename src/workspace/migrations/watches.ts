import type { CreateTableBuilder } from 'kysely';
import type { Database } from '../tables.js';

/** Names with spaces between them. */
interface Columns {
  readonly text?: string;
  readonly integer?: string;
  readonly optional: string;
}

const CHANGE = 'source_change_event_id recompile_candidate_id language source_url text_sha256 detected_at';
const [COUNTS, ACT] = ['units_touched norms_touched', 'pack_id release work_iri edition_date'];

export async function createWatches(database: Database): Promise<void> {
  const create = async (name: string, key: string[], { text, integer, optional }: Columns): Promise<void> => {
    let table: CreateTableBuilder<string, string> = database.schema.createTable(name);
    for (const column of ['tenant', 'source_watch_id', ...namesIn(text)])
      table = table.addColumn(column, 'text', (each) => each.notNull());
    for (const column of namesIn(integer))
      table = table.addColumn(column, 'integer', (each) => each.notNull());
    for (const column of namesIn(optional)) table = table.addColumn(column, 'text');
    await table.addPrimaryKeyConstraint(`${name}_key`, ['tenant', ...key]).execute();
  };
  await create('source_watches', ['source_watch_id'], {
    text: 'origin status created_at updated_at due_at',
    integer: 'interval_seconds checks_begun last_recorded failures',
    optional: 'pack_id source_url work_iri language checked_at',
  });
  await create('watched_sources', ['source_watch_id', 'source'], {
    text: 'source',
    optional: `good_at outage_since failure cause edition_url edition_date newer_editions text_sha256 agreed_sha256
      compared_with verdict recompile_candidate_id validators reading baseline`,
  });
  await create('source_change_events', ['source_change_event_id'], {
    text: `${CHANGE} kind`,
    integer: COUNTS,
    optional: `${ACT} previous_sha256`,
  });
  await create('recompile_candidates', ['recompile_candidate_id'], {
    text: `${CHANGE} status command touched`,
    integer: COUNTS,
    optional: `${ACT} ended_at ended_by`,
  });
  for (const [table, ...columns] of [
    ['source_watches', 'status', 'due_at'],
    ['source_change_events', 'tenant', 'detected_at'],
    ['recompile_candidates', 'tenant', 'detected_at'],
  ] as const)
    await database.schema.createIndex(`${table}_order`).on(table).columns(columns).execute();
}

function namesIn(list = ''): string[] {
  return list.match(/\w+/g) ?? [];
}
