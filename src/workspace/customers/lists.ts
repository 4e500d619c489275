import { type Expression, type SelectQueryBuilder, sql, type SqlBool } from 'kysely';
import type { Database } from '../tables.js';

/** A condition on the table `item`, with the argument that asked for it. */
export interface Filter {
  readonly argument: string;
  readonly holds: Expression<SqlBool>;
}

export function filter(
  argument: string,
  value: string | undefined,
  column = argument,
  operator: '=' | '<' = '=',
): Filter[] {
  if (value === undefined) return [];
  return [{ argument, holds: sql`${sql.ref(`item.${column}`)} ${sql.raw(operator)} ${value}` }];
}

export interface Listed<Row> {
  readonly rows: Row[];
  readonly total: number;
  /** The first filter after which nothing was left. */
  readonly emptiedBy: string | null;
}

interface Page {
  readonly limit: number;
  readonly offset: number;
}

type Table = 'customer_profiles' | 'obligation_instances' | 'change_impacts';
type Query = SelectQueryBuilder<Record<string, Record<string, unknown>>, string, object>;

const inLegalOrder = (query: Query): Query =>
  query
    .leftJoin('customer_documents as law', (join) =>
      join.onRef('law.tenant', '=', 'item.tenant').onRef('law.digest', '=', 'item.document'),
    )
    .orderBy('law.place')
    .orderBy('item.key');

/** After the profile. */
const ORDERS: Readonly<Record<Table, (query: Query) => Query>> = {
  customer_profiles: (query) => query,
  obligation_instances: inLegalOrder,
  change_impacts: (query) => inLegalOrder(query.orderBy('item.run', 'desc')),
};

/** Which of a tenant's rows there are to filter. */
export interface Within {
  readonly tenant: string;
  /** Without it, all packs. */
  readonly packs?: readonly string[];
  /** Leaves out the rows of archived profiles. */
  readonly isActiveOnly?: boolean;
}

export async function listRows<Row>(
  database: Database,
  table: Table,
  { tenant, packs, isActiveOnly }: Within,
  filters: readonly Filter[],
  { limit, offset }: Page,
): Promise<Listed<Row>> {
  let visible = (database.selectFrom(`${table} as item`) as unknown as Query).where(
    'item.tenant',
    '=',
    tenant,
  );
  // No pack is named '', and an empty list is no valid SQL.
  if (packs) visible = visible.where('item.pack', 'in', ['', ...packs]);
  if (isActiveOnly) {
    const archived = database
      .selectFrom('customer_profiles')
      .select('profile')
      .where((where) => where.and({ tenant, status: 'archived' }));
    visible = visible.where('item.profile', 'not in', archived);
  }
  const passing = (count: number): Query =>
    filters.slice(0, count).reduce((query, { holds }) => query.where(holds), visible);
  const wanted = passing(filters.length);
  const { count } = await wanted.select(sql`count(*)`.as('count')).executeTakeFirstOrThrow();
  const total = Number(count);
  if (total > 0) {
    const ordered = ORDERS[table](wanted.selectAll('item').orderBy('item.profile'));
    return { rows: (await ordered.limit(limit).offset(offset).execute()) as Row[], total, emptiedBy: null };
  }
  let passed = 0;
  while (passed < filters.length && (await passing(passed).select('item.tenant').limit(1).executeTakeFirst()))
    passed += 1;
  return { rows: [], total, emptiedBy: filters[passed - 1]?.argument ?? null };
}
