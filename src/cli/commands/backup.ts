import { existsSync } from 'node:fs';
import { LexpinError } from '../../law/errors.js';
import { requireUnmoved } from '../../workspace/location.js';
import { type Backup, backUp } from '../../workspace/transfer/backup.js';
import { restoreBackup } from '../../workspace/transfer/restore.js';
import { type Workspace, workspaceOf } from '../../workspace/workspace.js';
import { VERSION } from '../installation.js';
import { workspaceToRead } from '../open-workspace.js';
import { type Globals, show } from '../output/print.js';
import { rowCountsLine } from '../output/row-counts.js';
import { rootPath } from '../root.js';

export async function backup(options: Globals, file: string): Promise<void> {
  const workspace = workspaceToRead(options);
  if (!existsSync(workspace.root))
    throw new LexpinError('invalid_root', `There is no root at \`${workspace.root}\` to back up.`);
  if (workspace.kind === 'sqlite') requireUnmoved(workspace.root);
  const made = await backUp(workspace, file, VERSION).finally(() => workspace.close());
  report(options, file, workspace, made, [
    `Backed up ${workspace.root} and ${workspace.name} to ${file}.`,
    'It holds private keys and is not encrypted: keep it as you keep them.',
  ]);
  // A scheduled backup must not pass for a sound one.
  if (made.journalProblem !== null) process.exitCode = 1;
}

export async function restore(
  options: Globals & { readonly acceptDamagedJournal?: boolean },
  file: string,
): Promise<void> {
  const workspace = workspaceOf({ root: rootPath(options.root), databaseUrl: options.databaseUrl });
  const restored = await restoreBackup(file, workspace, options.acceptDamagedJournal);
  report(options, file, workspace, restored, [
    `Restored the backup of ${restored.manifest.created_at} to ${workspace.root} and ${workspace.name}.`,
    'Erase again what was erased since then, and revoke again what was revoked.',
  ]);
}

function report(
  options: Globals,
  file: string,
  { root, name }: Workspace,
  { manifest: { files, ...made }, rows, journalProblem }: Backup,
  [done, caution]: readonly string[],
): void {
  const result = {
    file,
    ...made,
    root,
    workspace: name,
    files: Object.keys(files).length,
    rows,
    journal_problem: journalProblem,
  };
  const damage =
    journalProblem === null ? [] : [`The journal fails its audit, and is copied as it is. ${journalProblem}`];
  show(options, result, () => [done, `Files: ${result.files}. ${rowCountsLine(rows)}`, caution, ...damage]);
}
