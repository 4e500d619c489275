import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readSource, recognisedReader } from '../../ingest/read.js';
import type { Identity } from '../../ingest/reading.js';
import { sha256 } from '../../law/digest.js';
import { LexpinError } from '../../law/errors.js';
import { headOf } from './file-head.js';
import { sourceBytes } from './read-file.js';

const HEAD_BYTES = 64 * 1024;
/** A zip that is no Office document. */
const ARCHIVE = /^PK(?!.*(?:\[Content_Types\]|_rels\/|word\/))/s;
const PACKED = /^(?:%PDF-|PK)/;

/** A file of the folder. Each thing about it is found out when it is first asked, and once. */
interface Entry {
  readonly path: string;
  readonly bytes: number;
  digest?: string;
  head?: Buffer;
  identity?: Identity | null;
}

/** The folder given as `--sources`. Files are found by what is in them, never by their names. */
export class SourceFolder {
  readonly #files: readonly Entry[];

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

  /** The size, where it is known, saves hashing every file. */
  withDigest(wanted: { sha256: string; bytes?: number }): Buffer | undefined {
    const found = this.#files.find(
      (file) => file.bytes === (wanted.bytes ?? file.bytes) && digestOf(file) === wanted.sha256,
    );
    return found && sourceBytes(found.path);
  }

  /**
   * A file that says it is of this act, whatever its bytes: a page saved on another day has other bytes. Reading
   * is slow, so only markup whose start has the act's numbers is read, and then archives. Formex comes after the
   * page that an address of the same edition serves.
   */
  selfDescribed(iri: string, accepts: (identity: Identity) => boolean): Promise<Buffer | undefined> {
    const marks = marksOf(iri);
    const marked = this.#files.filter((file) => {
      const head = startOf(file).toString('latin1');
      return /^\W*</.test(head.replace('\xEF\xBB\xBF', '')) && marks.every((mark) => mark.test(head));
    });
    const isFormex = (file: Entry): number => Number(recognisedReader(startOf(file)) === 'formex');
    const archives = this.#files.filter((file) => ARCHIVE.test(startOf(file).toString('latin1', 0, 1024)));
    return firstOf(
      [...marked.toSorted((a, b) => isFormex(a) - isFormex(b)), ...archives],
      (identity) => identity.work_iri === iri && accepts(identity),
    );
  }

  /** A PDF or Word file whose title is one of these names. Such a file states no identifier. */
  titled(names: readonly string[], accepts: (identity: Identity) => boolean): Promise<Buffer | undefined> {
    const wanted = new Set(names.map((name) => name.toLowerCase()));
    return firstOf(
      this.#files.filter((file) => PACKED.test(startOf(file).toString('latin1', 0, 5))),
      (identity) => wanted.has(identity.title?.toLowerCase() ?? '') && accepts(identity),
    );
  }
}

/** What a file of the act must print somewhere: each number of its IRI. A year may lose its century. */
function marksOf(iri: string): RegExp[] {
  return (iri.match(/[1-9]\d*/g) ?? []).map(
    (digits) => new RegExp(`(?<![1-9])${digits.replace(/^(19|20)(?=\d\d$)/, '(?:$1)?')}(?!\\d)`),
  );
}

async function firstOf(
  files: readonly Entry[],
  accepts: (identity: Identity) => boolean,
): Promise<Buffer | undefined> {
  for (const file of files) {
    if (file.identity === undefined) file.identity = await identify(file.path).catch(passOver);
    if (file.identity && accepts(file.identity)) return sourceBytes(file.path);
  }
  return undefined;
}

async function identify(path: string): Promise<Identity | null> {
  const { units: _, ...identity } = await readSource(sourceBytes(path));
  return identity.document === 'corrigendum' ? null : identity;
}

function digestOf(file: Entry): string | undefined {
  try {
    return (file.digest ??= sha256(sourceBytes(file.path)));
  } catch (error) {
    return passOver(error) ?? undefined;
  }
}

function startOf(file: Entry): Buffer {
  return (file.head ??= headOf(file.path, Math.min(file.bytes, HEAD_BYTES)));
}

/** The folder may hold anything. An edition that is then not found is reported by the build. */
function passOver(error: unknown): null {
  if (error instanceof LexpinError) return null;
  throw error;
}
