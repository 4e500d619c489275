import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { LexpinError } from '../../law/errors.js';
import { workspacePath } from '../location.js';
import { type Workspace, workspaceOf } from '../workspace.js';
import { inScratch, unpackArchive } from './archive.js';
import type { Backup } from './backup.js';
import { type Copy, copyWorkspace, NOTHING_COPIED, requireEmpty } from './copy.js';

/** Into a root that is missing or empty, and an empty workspace. Neither changes until all is verified. */
export async function restoreBackup(file: string, target: Workspace, keepsDamage = false): Promise<Backup> {
  const { root } = target;
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new LexpinError('file_not_found', `There is no file \`${file}\`.`);
  requireVacant(root);
  const isMade = mkdirSync(root, { recursive: true }) !== undefined;
  try {
    // Inside the root, which may be a volume of its own, so that the files can be renamed into place.
    return await inScratch(root, async (scratch) => {
      const [unpacked, rebuilt] = [join(scratch, 'unpacked'), join(scratch, 'rebuilt')];
      for (const folder of [unpacked, rebuilt]) mkdirSync(folder);
      const manifest = await unpackArchive(file, unpacked);
      makePrivate(join(unpacked, 'keys'));
      const copy = await restoreRows(
        unpacked,
        target.kind === 'postgres' ? target : workspaceOf({ root: rebuilt }),
        keepsDamage,
      );
      for (const folder of [unpacked, rebuilt])
        for (const name of readdirSync(folder)) renameSync(join(folder, name), join(root, name));
      return { manifest, ...copy };
    });
  } catch (error) {
    if (isMade && readdirSync(root).length === 0) rmdirSync(root);
    throw error;
  }
}

function requireVacant(root: string): void {
  const stats = statSync(root, { throwIfNoEntry: false });
  if (!stats || (stats.isDirectory() && readdirSync(root).every((name) => name === 'lost+found'))) return;
  throw new LexpinError(
    'not_empty',
    `The root \`${root}\` is not an empty folder, and a restore overwrites nothing.`,
    {
      hint: 'Give a new folder with --root.',
    },
  );
}

/** Opening the backup's workspace brings it up to this version's format. */
async function restoreRows(unpacked: string, target: Workspace, keepsDamage: boolean): Promise<Copy> {
  const source = workspaceOf({ root: unpacked });
  try {
    if (source.isBegun()) return await copyWorkspace(source, target, keepsDamage);
    if (target.isBegun()) await target.use((database) => requireEmpty(target, database));
    return NOTHING_COPIED;
  } catch (error) {
    if (!(error instanceof LexpinError) || !['journal_damaged', 'wrong_journal_key'].includes(error.code))
      throw error;
    throw new LexpinError(error.code, error.message, {
      hint: 'Nothing was restored. Take an earlier backup, or restore this one as it is with --accept-damaged-journal.',
    });
  } finally {
    await Promise.all([source.close(), target.close()]);
    rmSync(workspacePath(unpacked), { force: true });
  }
}

function makePrivate(keys: string): void {
  if (!existsSync(keys)) return;
  chmodSync(keys, 0o700);
  for (const entry of readdirSync(keys, { withFileTypes: true }))
    if (entry.isFile()) chmodSync(join(keys, entry.name), 0o600);
}
