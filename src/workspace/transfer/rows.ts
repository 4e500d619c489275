import Sqlite from 'better-sqlite3';
import { Kysely, sql, SqliteDialect } from 'kysely';
import { migrate } from '../migrations/migrate.js';
import type { Database, Tables } from '../tables.js';
import type { Workspace } from '../workspace.js';

export type Row = Record<string, string | number | null>;

export interface Table {
  readonly name: string;
  readonly columns: readonly string[];
}

const ROWS_AT_ONCE = 100;

/**
 * The tables that the migrations make, in their order, but for the one that holds the format. They are read from a
 * new workspace, because a PostgreSQL database may hold other people's too.
 */
export async function ownTables(): Promise<Table[]> {
  const connection = new Sqlite(':memory:');
  try {
    await migrate(new Kysely<Tables>({ dialect: new SqliteDialect({ database: connection }) }));
    const namesFrom = (query: string, ...values: string[]): string[] =>
      connection
        .prepare(query)
        .pluck()
        .all(...values) as string[];
    return namesFrom(
      "select name from sqlite_schema where type = 'table' and name != 'workspace' order by rowid",
    ).map((name) => ({ name, columns: namesFrom('select name from pragma_table_info(?)', name) }));
  } finally {
    connection.close();
  }
}

/** A table's rows, a few at a time and in no order. */
export async function* batchesOf(
  kind: Workspace['kind'],
  transaction: Database,
  { name }: Table,
): AsyncGenerator<Row[]> {
  const table = sql.table(name);
  if (kind === 'postgres')
    await sql`declare batches no scroll cursor for select * from ${table}`.execute(transaction);
  const next = (after: number): Promise<{ rows: Row[] }> =>
    (kind === 'postgres'
      ? sql<Row>`fetch ${sql.lit(ROWS_AT_ONCE)} from batches`
      : sql<Row>`select *, rowid as _at from ${table} where rowid > ${after} order by rowid limit ${ROWS_AT_ONCE}`
    ).execute(transaction);
  for (let { rows } = await next(-Infinity); rows.length > 0; { rows } = await next(Number(rows.at(-1)?._at)))
    yield rows;
  if (kind === 'postgres') await sql`close batches`.execute(transaction);
}

export async function insertRows(
  database: Database,
  { name, columns }: Table,
  rows: readonly Row[],
): Promise<void> {
  const tuples = rows.map((row) => sql`(${sql.join(columns.map((column) => row[column]))})`);
  const names = sql.join(columns.map((column) => sql.id(column)));
  await sql`insert into ${sql.table(name)} (${names}) values ${sql.join(tuples)}`.execute(database);
}
