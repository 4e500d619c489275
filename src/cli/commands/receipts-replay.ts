import { existsSync } from 'node:fs';
import { dayOf } from '../../law/dates.js';
import { LexpinError } from '../../law/errors.js';
import { readDisclaimer } from '../../operations/envelope/disclaimer.js';
import { receiptNotFound } from '../../operations/listing/get-receipt.js';
import { citedLibraries } from '../../operations/receipts/cited-releases.js';
import { replay, type Replayed } from '../../operations/receipts/replay.js';
import { namedText, readNamedFile } from '../../trust/named-file.js';
import { readExported, receiptsIn } from '../../workspace/journal/exported.js';
import { journalOf } from '../../workspace/journal/journal.js';
import type { Workspace } from '../../workspace/workspace.js';
import { findReceipt } from '../../workspace/journal/read.js';
import { ERASURE, type Receipt, wholeContent } from '../../workspace/journal/receipt.js';
import { DISCLAIMER_PATH, VERSION } from '../installation.js';
import { inJournal, workspaceToRead } from '../open-workspace.js';
import { colours } from '../output/colours.js';
import { type Globals, show, tell } from '../output/print.js';
import { keyOfRoot } from '../receipt-files.js';

interface ReplayOptions extends Globals {
  readonly text?: string;
  readonly path?: readonly string[];
}

export async function replayReceipts(options: ReplayOptions, named: string): Promise<void> {
  const workspace = workspaceToRead(options);
  const receipts = await decisionsNamed(workspace, named);
  const text = options.text === undefined ? undefined : namedText(options.text);
  const libraryOf = citedLibraries(workspace.root, options.path ?? []);
  const context = {
    workspace,
    journal: journalOf(workspace),
    disclaimer: readDisclaimer(DISCLAIMER_PATH),
    version: VERSION,
    today: () => dayOf(new Date()),
    reportFault: (error: unknown) => tell(String(error)),
  };

  const replays: (Replayed & { receipt_id: string; lexpin_version: string })[] = [];
  for (const receipt of receipts) {
    const kept = wholeContent(receipt);
    const replayed = await replay(receipt.operation, kept, text, { ...context, library: libraryOf(kept) });
    replays.push({ receipt_id: receipt.receipt_id, lexpin_version: kept.lexpin_version, ...replayed });
  }
  const ok = replays.every(({ same }) => same);
  if (!ok) process.exitCode = 1;
  show(options, { ok, replays }, (shown) =>
    shown.replays.flatMap(
      ({ receipt_id, same, recorded_sha256, replayed_sha256, differences, lexpin_version }) =>
        same
          ? `${receipt_id} replays to the same hash, ${replayed_sha256}.`
          : [
              colours.red(`${receipt_id} replays to another result.`),
              `  recorded  ${recorded_sha256}  by lexpin ${lexpin_version}`,
              `  replayed  ${replayed_sha256}  by lexpin ${VERSION}`,
              differences.length > 0 && `  differs in: ${differences.join(', ')}`,
            ],
    ),
  );
}

async function decisionsNamed(workspace: Workspace, named: string): Promise<Receipt[]> {
  const isId = !existsSync(named) && !/[./\\]/.test(named);
  const receipts = isId
    ? [await storedReceipt(workspace, named)]
    : receiptsIn(readExported(named, readNamedFile(named)));
  const decisions = receipts.filter(({ operation }) => operation !== ERASURE);
  if (decisions.length > 0) return decisions;
  throw new LexpinError('invalid_receipt', `\`${named}\` holds no decision to replay.`);
}

async function storedReceipt(workspace: Workspace, id: string): Promise<Receipt> {
  const found = await inJournal(workspace, (database) =>
    findReceipt(database, keyOfRoot(workspace.root), id),
  );
  if (found) return found.receipt;
  throw receiptNotFound(id);
}
