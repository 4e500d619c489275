import { readFileSync } from 'node:fs';
import { LexpinError, messageOf } from '../law/errors.js';

/** A file that the user named, such as a key or an export. */
export function readNamedFile(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (cause) {
    throw new LexpinError('file_not_found', `Cannot read \`${path}\`: ${messageOf(cause)}`, { cause });
  }
}
