import type { Database } from '../tables.js';
import { chunksOf } from './chunks.js';
import type { HistoryRow } from './rows.js';

export const PROFILE_ITEM = 'profile';

export interface FieldChange {
  readonly field: string;
  readonly from: unknown;
  readonly to: unknown;
}

export function isSame(left: unknown, right: unknown): boolean {
  return left === right || JSON.stringify(left ?? null) === JSON.stringify(right ?? null);
}

export function changesBetween<Fields extends object>(
  before: Partial<Fields>,
  after: Partial<Fields>,
  fields = Object.keys({ ...before, ...after }) as (keyof Fields & string)[],
): FieldChange[] {
  return fields
    .filter((field) => !isSame(before[field], after[field]))
    .map((field) => ({ field, from: before[field] ?? null, to: after[field] ?? null }));
}

export async function record(locked: Database, entries: readonly HistoryRow[]): Promise<void> {
  for (const some of chunksOf(entries)) await locked.insertInto('customer_history').values(some).execute();
}

/** Oldest first. */
export function historyOf(
  database: Database,
  { tenant, profile, item }: Pick<HistoryRow, 'tenant' | 'profile' | 'item'>,
): Promise<HistoryRow[]> {
  return database
    .selectFrom('customer_history')
    .selectAll()
    .where((where) => where.and({ tenant, profile, item }))
    .orderBy('entry')
    .execute();
}
