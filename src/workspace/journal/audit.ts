import { messageOf } from '../../law/errors.js';
import { openCheckpoint } from '../../trust/checkpoint.js';
import { Frontier, type TreeHead } from '../../trust/merkle.js';
import type { PublicKey } from '../../trust/public-key.js';
import { inSnapshot } from '../snapshot.js';
import type { Database, ReceiptRow } from '../tables.js';
import { commitmentOf, type Content, erasedIds, leafOf, releaseList } from './receipt.js';
import { subtreesColumn } from './tree.js';

export interface Audit {
  readonly receipts: number;
  readonly erased: number;
  readonly problems: readonly string[];
}

const ROWS_AT_ONCE = 200;

/** Rebuilds the log from every row, and holds it to its own checkpoint and to each of the `earlier` heads. */
export function audit(database: Database, key: PublicKey, earlier: readonly TreeHead[]): Promise<Audit> {
  return inSnapshot(database, async (held) => {
    const problems: string[] = [];
    const [frontier, erasures] = [new Frontier(), new Erasures()];
    const roots = new Map([[0, frontier.head().root]]);
    let [receipts, expected] = [0, 0];
    for await (const row of rowsOf(held)) {
      if (row.position !== expected)
        problems.push(`row ${expected} is missing; the next is row ${row.position}`);
      // After a gap no subtree can match, and saying so of each would hide the rows that were changed.
      const isInPlace = row.position === frontier.size && receipts === frontier.size;
      const problem = rowProblem(row, erasures) ?? (isInPlace ? treeProblem(row, frontier) : null);
      if (problem !== null) problems.push(`row ${row.position} (${row.receipt_id}): ${problem}`);
      if (isInPlace && row.position === frontier.size) frontier.append(storedLeaf(row));
      if (earlier.some(({ size }) => size === frontier.size)) roots.set(frontier.size, frontier.head().root);
      [receipts, expected] = [receipts + 1, row.position + 1];
    }
    const found = [
      ...problems,
      ...erasures.problems(),
      await checkpointProblem(held, key, frontier.head(), receipts),
      ...earlier.map(({ size, root }) => {
        if (expected < size) return cutOff(expected, size);
        return roots.get(size)?.equals(root)
          ? null
          : `its first ${size} rows are not those that the given checkpoint signs`;
      }),
    ];
    return { receipts, erased: erasures.count, problems: found.filter((problem) => problem !== null) };
  });
}

/** A workspace that has decided nothing has no journal key to be audited by. */
export async function isUnused(database: Database): Promise<boolean> {
  const stored = await database.selectFrom('journal').select('checkpoint').executeTakeFirst();
  const row = await database.selectFrom('receipts').select('position').limit(1).executeTakeFirst();
  return stored?.checkpoint === null && row === undefined;
}

export function cutOff(held: number, signed: number): string {
  return `its tail is cut off: it has ${held} rows, and the given checkpoint signs ${signed}`;
}

async function* rowsOf(database: Database): AsyncGenerator<ReceiptRow> {
  const query = database.selectFrom('receipts').selectAll().orderBy('position').limit(ROWS_AT_ONCE);
  let rows = await query.execute();
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    yield* rows;
    rows = await query.where('position', '>', last.position).execute();
  }
}

function storedLeaf({ subtrees }: ReceiptRow): Buffer {
  return Buffer.from(subtrees.slice(0, 64), 'hex');
}

function treeProblem(row: ReceiptRow, frontier: Frontier): string | null {
  return subtreesColumn(frontier.append(storedLeaf(row))) === row.subtrees
    ? null
    : 'its subtree hashes are wrong';
}

function rowProblem(row: ReceiptRow, erasures: Erasures): string | null {
  const { position: _, ...columns } = row;
  if (Object.values(columns).some((value) => value !== null && typeof value !== 'string'))
    return 'a column is not text';
  if (!leafOf(row).equals(storedLeaf(row))) return 'its entry is not the one that was logged';
  const { salt, content, releases, erased_by } = row;
  if (salt === null && content === null && releases === null) {
    erasures.found(row);
    return null;
  }
  if (content === null || commitmentOf(salt ?? '', content) !== row.commitment)
    return 'its content is not what was recorded';
  const kept = JSON.parse(content) as Content;
  erasures.recorded(row.receipt_id, erasedIds(row.operation, kept));
  if (erased_by !== null) return 'it is marked as erased, but has content';
  return releases === releaseList(kept) ? null : 'its releases are not those of its content';
}

async function checkpointProblem(
  database: Database,
  key: PublicKey,
  head: TreeHead,
  receipts: number,
): Promise<string | null> {
  const [stored, ...others] = await database.selectFrom('journal').selectAll().execute();
  if (stored?.id !== 1 || others.length > 0) return 'the row of its checkpoint is missing or altered';
  if (stored.checkpoint === null) return receipts === 0 ? null : 'it has rows and no checkpoint';
  try {
    const { size, root } = openCheckpoint(stored.checkpoint, key);
    if (size !== receipts) return `it has ${receipts} rows, and its checkpoint signs ${size}`;
    return root.equals(head.root) ? null : 'its rows are not those that its checkpoint signs';
  } catch (error) {
    return messageOf(error);
  }
}

/** Matches each row that has no content with the later receipt that records its erasure. */
class Erasures {
  count = 0;
  readonly #unexplained = new Map<string, ReceiptRow>();
  readonly #undone: string[] = [];

  found(row: ReceiptRow): void {
    this.#unexplained.set(row.receipt_id, row);
  }

  recorded(by: string, ids: readonly string[]): void {
    for (const id of ids) {
      if (this.#unexplained.get(id)?.erased_by === by) this.count += 1;
      else this.#undone.push(`${id} was erased by ${by}, but its row does not show that`);
      this.#unexplained.delete(id);
    }
  }

  problems(): string[] {
    const silent = [...this.#unexplained.values()].map(
      ({ position, receipt_id }) =>
        `row ${position} (${receipt_id}): its content is gone, and no erasure of it is recorded`,
    );
    return [...this.#undone, ...silent];
  }
}
