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

/** The text of a file that the user named. A byte order mark stays, so that its SHA-256 is the file's. */
export function namedText(path: string, bytes: Uint8Array = readNamedFile(path)): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch (cause) {
    throw new LexpinError('malformed_source', `\`${path}\` is not UTF-8 text.`, {
      hint: 'Save it as UTF-8 text, or a spreadsheet as "CSV UTF-8".',
      cause,
    });
  }
}
