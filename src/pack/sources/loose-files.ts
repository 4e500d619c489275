import { basename } from 'node:path';
import type { Reading } from '../../ingest/reading.js';
import { type IsoDate, isIsoDate } from '../../law/dates.js';
import { sha256 } from '../../law/digest.js';
import { LexpinError } from '../../law/errors.js';
import { readNamed, sourceBytes } from './read-file.js';

/** A source file that a user named, outside any pack. */
export interface LooseFile {
  readonly name: string;
  readonly reading: Reading;
  readonly date: IsoDate | null;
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

export async function readLooseFile(argument: string, otherMembers: readonly string[]): Promise<LooseFile> {
  const { path, date } = splitDate(argument);
  const bytes = sourceBytes(path, otherMembers);
  const reading = await readNamed(path, bytes);
  if (reading.document === 'corrigendum') {
    throw new LexpinError('not_legislation', `\`${path}\` is a corrigendum, not the text of an act.`, {
      hint: 'Add the consolidated text that includes it.',
    });
  }
  return {
    name: basename(path),
    reading,
    date: date ?? reading.date,
    bytes: bytes.length,
    sha256: sha256(bytes),
  };
}

/** Files of one act are its editions. Files that name no act belong together once the user has dated them. */
export function groupByAct(files: readonly LooseFile[]): LooseFile[][] {
  const acts = new Map<unknown, LooseFile[]>();
  for (const file of files) {
    const key = file.reading.work_iri ?? (file.date === null ? file : null);
    acts.set(key, [...(acts.get(key) ?? []), file]);
  }
  return [...acts.values()];
}
