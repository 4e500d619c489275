import { closeSync, openSync, readSync, statSync } from 'node:fs';

/** The first bytes of a file, by which it is recognised. What is no file has none. */
export function headOf(path: string, bytes: number): Buffer {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return Buffer.alloc(0);
  const file = openSync(path, 'r');
  try {
    const head = Buffer.alloc(bytes);
    return head.subarray(0, readSync(file, head));
  } finally {
    closeSync(file);
  }
}
