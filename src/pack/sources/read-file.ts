import { readFileSync, statSync } from 'node:fs';
import { refuseOversize } from '../../ingest/limits.js';
import { readSource } from '../../ingest/read.js';
import type { Reading } from '../../ingest/reading.js';
import { inFile } from '../../ingest/refusal.js';
import { LexpinError } from '../../law/errors.js';
import { membersIn, zipOf } from './formex-files.js';

/**
 * A source's bytes. One that is too large is refused before it is loaded. A Formex package, as a folder or with
 * its other members, is one source: a zip.
 */
export function sourceBytes(path: string, otherMembers: readonly string[] = []): Buffer {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new LexpinError('file_not_found', `There is no file \`${path}\`.`);
  try {
    if (stats.isDirectory()) return zipOf(membersIn(path));
    if (otherMembers.length > 0) return zipOf([path, ...otherMembers]);
    refuseOversize(stats.size);
  } catch (error) {
    throw inFile(path, error);
  }
  return readFileSync(path);
}

/** Reads a source. A refusal says which one, since a command can have several. */
export function readNamed(name: string, bytes: Uint8Array, reader?: string): Promise<Reading> {
  return readSource(bytes, { reader }).catch((error: unknown) => {
    throw inFile(name, error);
  });
}
