import type { SelectQueryBuilder } from 'kysely';
import { forgetUncited } from '../../release/library/install.js';
import { citedByRuns } from '../customers/documents.js';
import type { Database, Tables } from '../tables.js';
import { type Log, seal, type Sealed } from './log.js';
import { ERASURE, resultDigest } from './receipt.js';

export interface Erasure {
  /** Receipts by id, or all that were recorded before an instant. */
  readonly of: { readonly ids: readonly string[] } | { readonly before: string };
  readonly reason: 'request' | 'retention';
  readonly tenant: string;
  readonly version: string;
}

const MOST_IN_ONE = 500;

/**
 * Removes content and salt, and returns how many receipts lost them. The erasure is itself a receipt, committed with
 * it, which is how an audit tells it from a silent one. That receipt holds only ids, and is never erased.
 */
export async function erase(markedRoot: string | null, log: Log, erasure: Erasure): Promise<number> {
  const { unhurried } = log.workspace;
  let erased = 0;
  // The search may read the whole journal, so it is done outside the lock that every decision needs.
  for (
    let due = await nextDue(unhurried, erasure, -1);
    due.length > 0;
    due = await nextDue(unhurried, erasure, Math.max(...due))
  ) {
    await log.commit(async (locked) => {
      const rows = await withContent(locked).select('receipt_id').where('position', 'in', due).execute();
      erased += rows.length;
      return rows.length === 0
        ? []
        : [
            await empty(
              locked,
              rows.map(({ receipt_id }) => receipt_id),
              erasure,
            ),
          ];
    });
  }
  if (erased > 0 && markedRoot !== null) await unmarkReleases(markedRoot, log);
  if (erased > 0 || erasure.reason === 'request') await log.workspace.purge();
  return erased;
}

/** Not by `erased_by`: a silent erasure must not become a recorded one. */
function withContent(database: Database): SelectQueryBuilder<Tables, 'receipts', object> {
  return database
    .selectFrom('receipts')
    .where('operation', '!=', ERASURE)
    .where('content', 'is not', null)
    .orderBy('position');
}

async function nextDue(database: Database, { of }: Erasure, after: number): Promise<number[]> {
  const rows = await withContent(database)
    .select('position')
    .where((row) => ('ids' in of ? row('receipt_id', 'in', of.ids) : row('recorded_at', '<', of.before)))
    .where('position', '>', after)
    .limit(MOST_IN_ONE)
    .execute();
  return rows.map(({ position }) => position);
}

async function empty(
  locked: Database,
  ids: string[],
  { of, reason, tenant, version }: Erasure,
): Promise<Sealed> {
  const result = { receipt_ids: ids };
  const record = seal(tenant, ERASURE, {
    day: null,
    inputs: { reason, before: 'before' in of ? of.before : null },
    releases: [],
    result,
    result_sha256: resultDigest(result),
    lexpin_version: version,
  });
  await locked
    .updateTable('receipts')
    .set({ erased_by: record.receipt_id, releases: null, salt: null, content: null })
    .where('receipt_id', 'in', ids)
    .execute();
  return record;
}

async function unmarkReleases(root: string, log: Log): Promise<void> {
  const { unhurried } = log.workspace;
  const { last } = await unhurried
    .selectFrom('receipts')
    .select(({ fn }) => fn.max('position').as('last'))
    .executeTakeFirstOrThrow();
  const cited = [...(await citedAfter(unhurried, -1)), ...(await citedByRuns(unhurried))];
  // Under the journal's lock: a receipt that is committed later marks its releases again.
  await log.commit(async (locked) => {
    forgetUncited(root, new Set([...cited, ...(await citedAfter(locked, last))]));
    return [];
  });
}

async function citedAfter(database: Database, position: number): Promise<string[]> {
  const lists = await database
    .selectFrom('receipts')
    .select('releases')
    .where('position', '>', position)
    .distinct()
    .execute();
  return lists.flatMap(({ releases }) => releases?.split(' ') ?? []);
}
