import { copyFileSync, existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { globby } from 'globby';
import { LexpinError } from '../../law/errors.js';
import { currentReleases, releaseFolder } from '../../release/library/shelf.js';
import { type Workspace, workspaceOf } from '../workspace.js';
import { inScratch, type Manifest, packArchive } from './archive.js';
import { type Copy, copyWorkspace, NOTHING_COPIED } from './copy.js';

export interface Backup extends Copy {
  readonly manifest: Manifest;
}

/** A name that begins with a dot is a lock or an unfinished write, and no pattern matches it. */
const KEPT = ['{keys,config,log,library,sources}/**', 'with-bundled-packs'];

/** The file appears whole or not at all. Servers may go on working meanwhile. A damaged journal is copied as it is. */
export async function backUp(workspace: Workspace, file: string, version: string): Promise<Backup> {
  const parent = dirname(resolve(file));
  if (!statSync(parent, { throwIfNoEntry: false })?.isDirectory())
    throw new LexpinError('file_not_found', `There is no folder \`${parent}\` to write the backup in.`);
  refuseExisting(file);
  return inScratch(parent, async (scratch) => {
    const [staged, archive] = [workspaceOf({ root: join(scratch, 'root') }), join(scratch, 'archive')];
    mkdirSync(staged.root);
    // The rows first: the key that signed a receipt, and the releases that it cites, were on disk before it.
    const copy = workspace.isBegun()
      ? await copyWorkspace(workspace, staged, true).finally(() => staged.close())
      : NOTHING_COPIED;
    await copyFiles(workspace.root, staged.root);
    const manifest = await packArchive(staged.root, archive, version);
    refuseExisting(file);
    renameSync(archive, file);
    return { manifest, ...copy };
  });
}

function refuseExisting(file: string): void {
  if (existsSync(file))
    throw new LexpinError('not_empty', `\`${file}\` exists, and a backup overwrites nothing.`, {
      hint: 'Name a new file.',
    });
}

async function copyFiles(root: string, copy: string): Promise<void> {
  const changed = (cause?: unknown): LexpinError =>
    new LexpinError(
      'root_busy',
      `The library of \`${root}\` changed during the backup, or lacks a release.`,
      {
        hint: 'Try again. `lexpin doctor` checks the library.',
        cause,
      },
    );
  for (const name of await globby(KEPT, { cwd: root })) {
    mkdirSync(dirname(join(copy, name)), { recursive: true });
    try {
      copyFileSync(join(root, name), join(copy, name));
    } catch (cause) {
      throw (cause as NodeJS.ErrnoException).code === 'ENOENT' ? changed(cause) : cause;
    }
  }
  if (!currentReleases(copy).every((name) => existsSync(releaseFolder(copy, name)))) throw changed();
}
