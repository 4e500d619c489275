import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** The state of a folder's files, or only which folder it was and when. It says when to verify, never what is verified. */
export type Stamp = string | { readonly inode: number; readonly at: number };

/** For start-up, which cannot spare the time to look at each file. */
export function quickStamp(folder: string): Stamp {
  try {
    return { inode: statSync(folder).ino, at: Date.now() };
  } catch {
    return '';
  }
}

/** Whether the folder is as it was at `earlier`. No file is read. A release is flat; a pack's folder is `nested`. */
export function restamp(
  folder: string,
  earlier: Stamp | undefined,
  nested: boolean,
): { stamp: Stamp; isSame: boolean } {
  try {
    const entries = ['.', ...readdirSync(folder, { recursive: nested, encoding: 'utf8' })].map((name) =>
      statSync(join(folder, name)),
    );
    const stamp = entries.map(({ ino, size, ctimeMs }) => `${ino} ${size} ${ctimeMs}`).join();
    if (typeof earlier !== 'object') return { stamp, isSame: stamp === earlier };
    const isUntouched = entries.every(({ ctimeMs }) => ctimeMs < earlier.at);
    return { stamp, isSame: isUntouched && entries[0]?.ino === earlier.inode };
  } catch {
    return { stamp: 'unreadable', isSame: earlier === 'unreadable' };
  }
}
