import { type KeyObject, randomBytes } from 'node:crypto';
import { signCheckpoint } from '../../trust/checkpoint.js';
import type { TreeHead } from '../../trust/merkle.js';
import { publicKeyOf } from '../../trust/public-key.js';
import type { Database } from '../tables.js';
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
  const [salt, content] = [randomBytes(32).toString('hex'), canonical(kept)];
  const receipt_id = `rcpt_${randomBytes(16).toString('hex')}`;
  const commitment = commitmentOf(salt, content);
  return { receipt_id, tenant, operation, commitment, releases: releaseList(kept), salt, content };
}

/** Appends to the journal, in turn with any other process. */
export class Log {
  readonly workspace: OpenWorkspace;
  readonly #key: KeyObject;
  /** What this process last committed. */
  #signed: { readonly checkpoint: string; readonly head: TreeHead } | undefined;

  constructor(workspace: OpenWorkspace, key: KeyObject) {
    this.workspace = workspace;
    this.#key = key;
  }

  /** Commits the receipts that `prepare` gives, its own changes and one checkpoint: all of them or none. */
  async commit(prepare: (locked: Database) => readonly Sealed[] | Promise<readonly Sealed[]>): Promise<void> {
    this.#signed = await this.workspace.database.transaction().execute(async (locked) => {
      // A write as the first statement waits for SQLite's write lock, as it would for PostgreSQL's lock on the row.
      const stored = await locked
        .updateTable('journal')
        .set({ id: 1 })
        .returning('checkpoint')
        .executeTakeFirst();
      if (!stored) throw damaged('its checkpoint is missing');
      const frontier = await storedFrontier(locked, this.#headOf(stored.checkpoint));
      const receipts = await prepare(locked);
      if (receipts.length === 0) return this.#signed;
      const recorded_at = new Date().toISOString();
      const rows = receipts.map((receipt) => {
        const row = { ...receipt, recorded_at, position: frontier.size, erased_by: null };
        return { ...row, subtrees: subtreesColumn(frontier.append(leafOf(row))) };
      });
      await locked.insertInto('receipts').values(rows).execute();
      const head = frontier.head();
      const checkpoint = signCheckpoint(head, this.#key);
      await locked.updateTable('journal').set({ checkpoint }).execute();
      return { checkpoint, head };
    });
    this.workspace.requireInPlace();
  }

  #headOf(checkpoint: string | null): TreeHead {
    if (checkpoint === this.#signed?.checkpoint) return this.#signed.head;
    const head = signedHead(checkpoint, publicKeyOf(this.#key));
    if (head.size < (this.#signed?.head.size ?? 0))
      throw damaged('it is shorter than when this process last wrote');
    return head;
  }
}
