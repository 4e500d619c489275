import { sql } from 'kysely';
import { sha256 } from '../../law/digest.js';
import { LexpinError } from '../../law/errors.js';
import { heldJournalKey } from '../../trust/keys.js';
import { publicKeyOf } from '../../trust/public-key.js';
import { audit, isUnused } from '../journal/audit.js';
import { checkJournalKey } from '../journal/key.js';
import { lockJournal } from '../journal/log.js';
import { damaged } from '../journal/tree.js';
import { inSnapshot } from '../snapshot.js';
import type { Database } from '../tables.js';
import type { Workspace } from '../workspace.js';
import { batchesOf, insertRows, ownTables, type Row, type Table } from './rows.js';

/** By table. */
export type RowCounts = Record<string, number>;

/** What replicas agreed on, and who was doing what, belong to the database that they shared. */
const LEFT_BEHIND = new Set(['agreed', 'leases']);

export interface Copy {
  readonly rows: RowCounts;
  /** Why the journal fails its audit under the key in the source's root; `null` if it passes. */
  readonly journalProblem: string | null;
}

/**
 * Copies a snapshot of one workspace into an empty one, of either kind, in one transaction. It commits only once
 * every row has been read back and, unless it `keepsDamage`, the journal has passed its audit.
 */
export async function copyWorkspace(
  source: Workspace,
  target: Workspace,
  keepsDamage = false,
): Promise<Copy> {
  const tables = (await ownTables()).filter(({ name }) => !LEFT_BEHIND.has(name));
  return target.use((_, { unhurried }) =>
    unhurried.transaction().execute(async (copy) => {
      await lockJournal(copy);
      await requireEmpty(target, copy);
      await copy.deleteFrom('journal').execute();
      await copy.deleteFrom('agreed').execute();
      const tallies = await source.use((__, opened) =>
        inSnapshot(opened.unhurried, async (original) => {
          const read = new Map<Table, Tally>();
          for (const table of tables) {
            const write = (rows: Row[]): Promise<void> => target.use(() => insertRows(copy, table, rows));
            read.set(table, await tallyOf(table, batchesOf(source.kind, original, table), write));
          }
          return read;
        }),
      );
      for (const [table, { sum }] of tallies) {
        if ((await tallyOf(table, batchesOf(target.kind, copy, table))).sum !== sum)
          throw new Error(`the rows of \`${table.name}\` are not those that were written`);
      }
      const journalProblem = await requireSound(source.root, copy).then(
        () => null,
        (error: unknown) => {
          if (keepsDamage && error instanceof LexpinError) return error.message;
          throw error;
        },
      );
      const rows = Object.fromEntries([...tallies].map(([{ name }, { count }]) => [name, count]));
      return { rows, journalProblem };
    }),
  );
}

export const NOTHING_COPIED: Copy = { rows: {}, journalProblem: null };

/** A workspace that servers have only started on is still empty. */
export async function requireEmpty({ name: where }: Workspace, database: Database): Promise<void> {
  for (const { name } of await ownTables()) {
    if (LEFT_BEHIND.has(name)) continue;
    const used = name === 'journal' ? sql`checkpoint is not null` : sql`true`;
    const { rows } = await sql`select 1 from ${sql.table(name)} where ${used} limit 1`.execute(database);
    if (rows.length === 0) continue;
    throw new LexpinError('not_empty', `The workspace \`${where}\` is not empty: \`${name}\` is in use.`, {
      hint: 'Name a new database. Nothing was changed.',
    });
  }
}

async function requireSound(root: string, database: Database): Promise<void> {
  if (await isUnused(database)) return;
  await checkJournalKey(root, database);
  const key = heldJournalKey(root);
  const [problem] = key ? (await audit(database, publicKeyOf(key), [])).problems : ['it has no key'];
  if (problem !== undefined) throw damaged(problem);
}

interface Tally {
  readonly count: number;
  /** Of the rows' hashes, which is the same in any order. */
  readonly sum: bigint;
}

async function tallyOf(
  { columns }: Table,
  batches: AsyncIterable<Row[]>,
  take?: (rows: Row[]) => Promise<void>,
): Promise<Tally> {
  let [count, sum] = [0, 0n];
  for await (const rows of batches) {
    count += rows.length;
    for (const row of rows)
      sum += BigInt(`0x${sha256(JSON.stringify(columns.map((column) => row[column])))}`);
    await take?.(rows);
  }
  return { count, sum };
}
