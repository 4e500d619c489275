import { type KeyObject, randomBytes } from 'node:crypto';
import { signCheckpoint } from '../../trust/checkpoint.js';
import type { Frontier, TreeHead } from '../../trust/merkle.js';
import { publicKeyOf } from '../../trust/public-key.js';
import type { Database, ReceiptRow } from '../tables.js';
import type { OpenWorkspace } from '../workspace.js';
import { canonical } from './canonical.js';
import { commitmentOf, type Content, type Entry, leafOf, releaseList } from './receipt.js';
import { damaged, signedHead, storedFrontier, subtreesColumn } from './tree.js';

/** A receipt that is ready for the log. */
export interface Sealed extends Omit<Entry, 'recorded_at'> {
  readonly releases: string;
  readonly salt: string;
  readonly content: string;
}

export function seal(tenant: string, operation: string, kept: Content): Sealed {
  const random = randomBytes(48);
  const [salt, content] = [random.toString('hex', 0, 32), canonical(kept)];
  const receipt_id = `rcpt_${random.toString('hex', 32)}`;
  const commitment = commitmentOf(salt, content);
  return { receipt_id, tenant, operation, commitment, releases: releaseList(kept), salt, content };
}

/** Waits for the journal's turn, which lasts until the transaction ends, and gives its checkpoint. */
export async function lockJournal(transaction: Database): Promise<string | null> {
  // A write as the first statement waits for SQLite's write lock, as it does for PostgreSQL's lock on the row.
  const stored = await transaction
    .updateTable('journal')
    .set({ id: 1 })
    .returning('checkpoint')
    .executeTakeFirst();
  if (!stored) throw damaged('its checkpoint is missing');
  return stored.checkpoint;
}

interface Signed {
  readonly checkpoint: string;
  readonly head: TreeHead;
  readonly frontier: Frontier;
}

/** Appends to the journal, in turn with any other process. */
export class Log {
  readonly workspace: OpenWorkspace;
  readonly #key: KeyObject;
  /** What this process last committed. After a failure the journal may be further on: the commit may have held. */
  #signed: Signed | undefined;
  /** Whether its last turn found the journal as it had left it. */
  #isAlone = false;

  constructor(workspace: OpenWorkspace, key: KeyObject) {
    this.workspace = workspace;
    this.#key = key;
  }

  /** Commits receipts. While no other process writes, it goes on from the tree in memory and reads nothing. */
  async append(receipts: readonly Sealed[]): Promise<void> {
    const [{ appendIfAt, database }, last] = [this.workspace, this.#signed];
    if (appendIfAt && last && this.#isAlone) {
      const { rows, signed } = this.#extend(last.frontier.copy(), receipts);
      if (await appendIfAt(database, last.checkpoint, signed.checkpoint, rows)) {
        this.#signed = signed;
        return;
      }
    }
    await this.commit(() => receipts);
  }

  /** Commits the receipts that `prepare` gives, its own changes and one checkpoint: all of them or none. */
  async commit(prepare: (locked: Database) => readonly Sealed[] | Promise<readonly Sealed[]>): Promise<void> {
    this.workspace.requireInPlace();
    const committed = await this.workspace.database.transaction().execute(async (locked) => {
      const checkpoint = await lockJournal(locked);
      this.#isAlone = checkpoint === this.#signed?.checkpoint;
      const frontier = await storedFrontier(locked, this.#headOf(checkpoint));
      const receipts = await prepare(locked);
      if (receipts.length === 0) return undefined;
      const { rows, signed } = this.#extend(frontier, receipts);
      if (!(await this.workspace.appendIfAt?.(locked, checkpoint, signed.checkpoint, rows))) {
        await locked.insertInto('receipts').values(rows).execute();
        await locked.updateTable('journal').set({ checkpoint: signed.checkpoint }).execute();
      }
      return signed;
    });
    this.#signed = committed ?? this.#signed;
    this.workspace.requireInPlace();
  }

  #extend(frontier: Frontier, receipts: readonly Sealed[]): { rows: ReceiptRow[]; signed: Signed } {
    const recorded_at = new Date().toISOString();
    const rows = receipts.map((receipt) => {
      const row = { ...receipt, recorded_at, position: frontier.size, erased_by: null };
      return { ...row, subtrees: subtreesColumn(frontier.append(leafOf(row))) };
    });
    const head = frontier.head();
    return { rows, signed: { checkpoint: signCheckpoint(head, this.#key), head, frontier } };
  }

  #headOf(checkpoint: string | null): TreeHead {
    if (checkpoint === this.#signed?.checkpoint) return this.#signed.head;
    const head = signedHead(checkpoint, publicKeyOf(this.#key));
    if (head.size < (this.#signed?.head.size ?? 0))
      throw damaged('it is shorter than when this process last wrote');
    return head;
  }
}
