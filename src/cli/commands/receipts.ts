import { writeFileSync } from 'node:fs';
import { isIsoDate } from '../../law/dates.js';
import { LexpinError, messageOf } from '../../law/errors.js';
import { rendered } from '../../operations/envelope/envelope.js';
import { receiptNotFound } from '../../operations/listing/get-receipt.js';
import { OPERATOR_TENANT } from '../../operations/caller.js';
import { FORMAT } from '../../trust/document.js';
import type { Exported } from '../../workspace/journal/exported.js';
import { journalOf } from '../../workspace/journal/journal.js';
import type { Workspace } from '../../workspace/workspace.js';
import { type Listing, listReceipts } from '../../workspace/journal/list.js';
import { findReceipt, latestCheckpoint } from '../../workspace/journal/read.js';
import { ERASURE, type Receipt } from '../../workspace/journal/receipt.js';
import { signedHead } from '../../workspace/journal/tree.js';
import { VERSION } from '../installation.js';
import { inJournal, workspaceToRead } from '../open-workspace.js';
import { type Globals, print, show, tell } from '../output/print.js';
import { table } from '../output/table.js';
import { keyOfRoot } from '../receipt-files.js';

export async function list(options: Globals & Listing): Promise<void> {
  const listed = await inJournal(workspaceToRead(options), (database) => listReceipts(database, options));
  show(options, listed ?? { total: 0, receipts: [] }, ({ total, receipts }) => [
    receipts.length > 0 &&
      table(
        ['Receipt', 'Recorded', 'Tenant', 'Operation', 'Releases'],
        receipts.map(({ receipt_id, recorded_at, tenant, operation, erased_by, releases }) => [
          receipt_id,
          recorded_at,
          tenant,
          operation,
          erased_by === null ? releases.map((name) => name.split('@')[0]).join(' ') : '(erased)',
        ]),
      ),
    total === 0 ? 'No receipts.' : `${receipts.length} of ${total} shown.`,
  ]);
}

export async function exportReceipts(
  options: Globals & { checkpoint?: boolean; out?: string },
  ids: readonly string[],
): Promise<void> {
  if (ids.length > 0 === Boolean(options.checkpoint))
    throw new LexpinError('invalid_arguments', 'Give either the ids of receipts or --checkpoint.');
  const workspace = workspaceToRead(options);
  const exported: Exported = options.checkpoint
    ? { format: FORMAT, kind: 'checkpoint', checkpoint: await checkpointOf(workspace) }
    : { format: FORMAT, kind: 'receipts', receipts: await withErasures(workspace, ids) };
  const { text } = rendered(exported);
  if (options.out === undefined) return print(text);
  try {
    // An earlier export is evidence, so it is never overwritten.
    writeFileSync(options.out, `${text}\n`, { flag: 'wx' });
  } catch (cause) {
    throw new LexpinError('invalid_arguments', `Cannot write \`${options.out}\`: ${messageOf(cause)}`, {
      cause,
    });
  }
  tell(`Wrote ${options.out}.`);
}

export async function erase(options: Globals & { before?: string }, ids: readonly string[]): Promise<void> {
  const { before } = options;
  if (ids.length > 0 === (before !== undefined))
    throw new LexpinError('invalid_arguments', 'Give either the ids of receipts or --before DATE.');
  if (before !== undefined && !isIsoDate(before))
    throw new LexpinError('invalid_arguments', `\`${before}\` is not a date.`, {
      hint: 'Write it as YYYY-MM-DD.',
    });
  const workspace = workspaceToRead(options);
  const named = await withErasures(workspace, ids);
  const record = named.find(({ receipt_id, operation }) => operation === ERASURE && ids.includes(receipt_id));
  if (record)
    throw new LexpinError('invalid_arguments', `\`${record.receipt_id}\` records an erasure, and is kept.`);
  const of = before === undefined ? { ids } : { before };
  const erased = await journalOf(workspace).erase({
    of,
    reason: 'request',
    tenant: OPERATOR_TENANT,
    version: VERSION,
  });
  show(options, { erased }, () => [
    `Erased the content of ${erased} ${erased === 1 ? 'receipt' : 'receipts'}.`,
  ]);
}

async function checkpointOf(workspace: Workspace): Promise<string> {
  const checkpoint = await inJournal(workspace, latestCheckpoint);
  if (!checkpoint)
    throw new LexpinError('receipt_not_found', 'The journal is empty, so it has no checkpoint.');
  signedHead(checkpoint, keyOfRoot(workspace.root));
  return checkpoint;
}

/** An erased receipt verifies only beside the receipt of its erasure. */
async function withErasures(workspace: Workspace, ids: readonly string[]): Promise<Receipt[]> {
  const receipts = new Map<string, Receipt>();
  await inJournal(workspace, async (database) => {
    if ((await latestCheckpoint(database)) === null) return;
    const key = keyOfRoot(workspace.root);
    for (const id of ids) {
      const found = await findReceipt(database, key, id);
      for (const each of [found?.receipt, found?.erasure]) if (each) receipts.set(each.receipt_id, each);
    }
  });
  const unknown = ids.find((id) => !receipts.has(id));
  if (unknown !== undefined) throw receiptNotFound(unknown);
  return [...receipts.values()];
}
