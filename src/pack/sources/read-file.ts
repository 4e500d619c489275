import { readFileSync, statSync } from 'node:fs';
import { refuseOversize } from '../../ingest/limits.js';
import { readSource } from '../../ingest/read.js';
import type { Reading } from '../../ingest/reading.js';
import { LexpinError } from '../../law/errors.js';

/** A source file's bytes. One that is too large is refused before it is loaded. */
export function sourceBytes(path: string): Buffer {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new LexpinError('file_not_found', `There is no file \`${path}\`.`);
  if (stats.isDirectory()) throw new LexpinError('file_not_found', `\`${path}\` is a folder, not a file.`);
  try {
    refuseOversize(stats.size);
  } catch (error) {
    throw named(path, error);
  }
  return readFileSync(path);
}

/** Reads a source. A refusal says which one, since a command can have several. */
export function readNamed(name: string, bytes: Uint8Array, reader?: string): Promise<Reading> {
  return readSource(bytes, { reader }).catch((error: unknown) => {
    throw named(name, error);
  });
}

function named(name: string, error: unknown): unknown {
  if (!(error instanceof LexpinError)) return error;
  const { code, message, hint, candidates } = error;
  return new LexpinError(code, `\`${name}\`: ${message}`, { hint, candidates, cause: error });
}
