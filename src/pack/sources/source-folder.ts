import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readText, recognisedReader } from '../../ingest/read.js';
import type { Identity } from '../../ingest/reading.js';
import { sha256 } from '../../law/digest.js';
import { LexpinError } from '../../law/errors.js';
import type { Pin } from './lock.js';
import { sourceBytes } from './read-file.js';

type EditionKey = Pick<Identity, 'work_iri' | 'language' | 'date'>;

/** The folder given as `--sources`. Files are found by what is in them, never by their names. */
export class SourceFolder {
  readonly #files: readonly { path: string; bytes: number }[];
  #identities: Map<string, string> | undefined;

  constructor(folder: string) {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
      throw new LexpinError('file_not_found', `There is no sources folder \`${folder}\`.`);
    }
    this.#files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .toSorted()
      .flatMap((name) => {
        const stats = statSync(join(folder, name), { throwIfNoEntry: false });
        return stats?.isFile() ? [{ path: join(folder, name), bytes: stats.size }] : [];
      });
  }

  pinned(pin: Pin): Buffer | undefined {
    for (const { path } of this.#files.filter((file) => file.bytes === pin.bytes)) {
      const bytes = readFileSync(path);
      if (sha256(bytes) === pin.sha256) return bytes;
    }
    return undefined;
  }

  /** A file that says it is this edition, whatever its bytes: a page saved on another day has other bytes. */
  selfDescribed(edition: EditionKey): Buffer | undefined {
    this.#identities ??= new Map(this.#files.toReversed().flatMap(({ path }) => identify(path)));
    const path = this.#identities.get(keyOf(edition));
    return path === undefined ? undefined : readFileSync(path);
  }
}

function identify(path: string): [string, string][] {
  try {
    const bytes = sourceBytes(path);
    return recognisedReader(bytes) === null ? [] : [[keyOf(readText(bytes)), path]];
  } catch (error) {
    // The folder may hold anything. An edition that is then not found is reported by the build.
    if (error instanceof LexpinError) return [];
    throw error;
  }
}

function keyOf({ work_iri, language, date }: EditionKey): string {
  return JSON.stringify([work_iri, language, date]);
}
