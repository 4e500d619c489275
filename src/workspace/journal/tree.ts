import { LexpinError, messageOf } from '../../law/errors.js';
import { openCheckpoint } from '../../trust/checkpoint.js';
import {
  Frontier,
  fullSubtrees,
  inclusionPath,
  type Span,
  spanHash,
  type TreeHead,
} from '../../trust/merkle.js';
import type { PublicKey } from '../../trust/public-key.js';
import type { Database } from '../tables.js';

// The journal's Merkle tree as it is stored. Each function reads O(log n) rows.

const HASH_DIGITS = 64;

export function subtreesColumn(completed: readonly Buffer[]): string {
  return Buffer.concat(completed).toString('hex');
}

export function damaged(reason: string): LexpinError {
  return new LexpinError('journal_damaged', `The journal is damaged: ${reason}.`, {
    hint: '`lexpin receipts verify` audits it. Restore a backup, or start a new journal: move workspace.sqlite away, or name an empty database.',
  });
}

export function signedHead(checkpoint: string | null, key: PublicKey): TreeHead {
  try {
    return checkpoint === null ? new Frontier().head() : openCheckpoint(checkpoint, key);
  } catch (error) {
    throw damaged(messageOf(error));
  }
}

/** It is held to the signed head, so that no new checkpoint ever covers a forged row. */
export async function storedFrontier(database: Database, head: TreeHead): Promise<Frontier> {
  const subtrees = fullSubtrees({ start: 0, size: head.size });
  const frontier = new Frontier(head.size, subtrees.map(await storedHashes(database, subtrees)));
  if (!frontier.head().root.equals(head.root)) throw damaged('its rows are not those that it last signed');
  return frontier;
}

export async function storedProof(database: Database, index: number, size: number): Promise<Buffer[]> {
  const path = inclusionPath(index, size).map(fullSubtrees);
  const hashOf = await storedHashes(database, path.flat());
  return path.map((subtrees) => spanHash(subtrees.map(hashOf)));
}

/** A full subtree's hash is in the row of its last leaf. */
async function storedHashes(
  database: Database,
  subtrees: readonly Span[],
): Promise<(subtree: Span) => Buffer> {
  const lastOf = ({ start, size }: Span): number => start + size - 1;
  const query = database.selectFrom('receipts').select(['position', 'subtrees']);
  const rows =
    subtrees.length === 0 ? [] : await query.where('position', 'in', subtrees.map(lastOf)).execute();
  const columns = new Map(rows.map((row) => [row.position, row.subtrees]));
  return (subtree) => {
    const column = columns.get(lastOf(subtree));
    if (column === undefined) throw damaged(`row ${lastOf(subtree)} is missing`);
    const at = Math.log2(subtree.size) * HASH_DIGITS;
    return Buffer.from(column.slice(at, at + HASH_DIGITS), 'hex');
  };
}
