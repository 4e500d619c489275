import { basename, resolve } from 'node:path';
import type { Reading } from '../../ingest/reading.js';
import { type IsoDate, isIsoDate } from '../../law/dates.js';
import { sha256 } from '../../law/digest.js';
import { LexpinError } from '../../law/errors.js';
import { type Description, described } from './description.js';
import { readNamed, sourceBytes } from './read-file.js';

/** A source that a user named, outside any pack. */
export interface LooseFile {
  readonly name: string;
  /** The address that it was fetched from, or else its name. */
  readonly origin: string;
  /** What the source says of itself. */
  readonly stated: Reading;
  /** The same, with what the user says of it. */
  readonly reading: Reading;
  readonly bytes: number;
  readonly sha256: string;
}

/** `FILE@2024-05-20` dates a file. */
export function splitDate(argument: string): { path: string; date: IsoDate | null } {
  const [, path, date] = /^(.+)@(\d[\d./-]*)$/.exec(argument) ?? [];
  if (path === undefined || date === undefined) return { path: argument, date: null };
  if (isIsoDate(date)) return { path, date };
  throw new LexpinError(
    'invalid_arguments',
    `\`${date}\` in \`${argument}\` is not a real day written YYYY-MM-DD.`,
  );
}

export async function readLooseFile(
  argument: string,
  flags: Description,
  otherMembers: readonly string[] = [],
): Promise<LooseFile> {
  const { path, date } = splitDate(argument);
  const bytes = sourceBytes(path, otherMembers);
  const name = basename(resolve(path));
  const stated = await readNamed(path, bytes, flags.reader);
  return looseFile({ name, origin: name, stated }, bytes, { ...flags, date: date ?? flags.date });
}

export function looseFile(
  file: Pick<LooseFile, 'name' | 'origin' | 'stated'>,
  bytes: Buffer,
  flags: Description,
): LooseFile {
  if (file.stated.document === 'corrigendum') {
    throw new LexpinError('not_legislation', `\`${file.name}\` is a corrigendum, not the text of an act.`, {
      hint: 'Add the consolidated text that includes it.',
    });
  }
  return { ...file, reading: described(file.stated, flags), bytes: bytes.length, sha256: sha256(bytes) };
}
