import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type IsoDate, isIsoDate } from '../../law/dates.js';
import { writeWhole } from '../../trust/write-whole.js';
import type { PinnedFile } from './lock.js';

/** Copies of the sources that a root has built from, so that a later build keeps its texts without a network. */
export class SourceCache {
  readonly #folder: string;

  constructor(root: string) {
    this.#folder = join(root, 'sources');
  }

  find(pinned: PinnedFile): Buffer | undefined {
    const path = join(this.#folder, pinned.sha256);
    return existsSync(path) ? readFileSync(path) : undefined;
  }

  /** Whether it holds a text, pinned or later, for any of these pinned digests. */
  holdsAny(digests: readonly string[]): boolean {
    return this.#names().some((name) => digests.some((digest) => name.startsWith(digest)));
  }

  /** The texts that were served in place of a pinned one, oldest first. */
  later({ sha256 }: PinnedFile): { date: IsoDate; bytes: Buffer }[] {
    return this.#names().flatMap((name) => {
      const [digest, date = ''] = name.split('@');
      return digest === sha256 && isIsoDate(date)
        ? { date, bytes: readFileSync(join(this.#folder, name)) }
        : [];
    });
  }

  /** With a date, the bytes are a later text. */
  keep({ sha256 }: PinnedFile, bytes: Buffer, date?: IsoDate): void {
    mkdirSync(this.#folder, { recursive: true });
    writeWhole(join(this.#folder, date === undefined ? sha256 : `${sha256}@${date}`), bytes);
  }

  #names(): string[] {
    return existsSync(this.#folder) ? readdirSync(this.#folder).toSorted() : [];
  }
}
