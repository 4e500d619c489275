import { writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { storageRefusal } from '../law/storage.js';

/** Replaces a file with all of `content`, or leaves it as it was. */
export function writeWhole(path: string, content: string | Uint8Array, mode?: number): void {
  try {
    // The library writes once and ignores the count, so on a disk that fills it would put half a file in place.
    writeFileAtomic.sync(path, '', { mode, tmpfileCreated: (made) => writeFileSync(made, content) });
  } catch (cause) {
    throw storageRefusal(cause, path) ?? cause;
  }
}
