import { existsSync, rmSync } from 'node:fs';
import { LexpinError } from '../../law/errors.js';
import { writeWhole } from '../../trust/write-whole.js';
import { movedMark } from '../location.js';
import { type Workspace, workspaceOf } from '../workspace.js';
import { copyWorkspace, requireEmpty, type RowCounts } from './copy.js';

/** Copies the root's SQLite workspace into `target`. The file stays, and can then only be read. */
export async function moveWorkspace(target: Workspace): Promise<RowCounts> {
  const source = workspaceOf({ root: target.root });
  if (!source.isBegun()) {
    throw new LexpinError('file_not_found', `There is no workspace to move at \`${source.name}\`.`, {
      hint: 'Check --root. A root that has stored nothing needs no move: just give the database URL.',
    });
  }
  await target.use((database) => requireEmpty(target, database));
  const mark = movedMark(source.root);
  const wasMoved = existsSync(mark);
  // Before the snapshot: a server that still runs on the file then acknowledges no receipt that the copy lacks.
  if (!wasMoved) writeWhole(mark, `${target.name}\n`);
  try {
    const { rows } = await copyWorkspace(source, target);
    if (wasMoved) writeWhole(mark, `${target.name}\n`);
    return rows;
  } catch (error) {
    if (!wasMoved) rmSync(mark);
    throw error;
  } finally {
    await source.close();
  }
}
