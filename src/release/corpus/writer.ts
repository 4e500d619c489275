import { createHash } from 'node:crypto';
import Database from 'better-sqlite3';
import type { StoredIndex } from '../../search/build.js';
import { CORPUS_FORMAT, CORPUS_SCHEMA } from './schema.js';
import type { StoredUnit } from './stored-unit.js';

export interface WrittenCorpus {
  readonly bytes: Buffer;
  /** Of the rows and not of the file, so that it does not depend on SQLite's version. */
  readonly contentDigest: string;
}

type Cell = string | number | Uint8Array | null;

/** Builds `corpus.sqlite` in memory. */
export class CorpusWriter {
  readonly #database = new Database(':memory:');
  readonly #content = createHash('sha256');

  constructor() {
    this.#database.exec(`PRAGMA user_version = ${CORPUS_FORMAT}; ${CORPUS_SCHEMA} BEGIN;`);
  }

  addDocument(name: string, document: unknown): void {
    this.#inserter('documents', 2)([name, JSON.stringify(document)]);
  }

  addEdition(
    edition: number,
    units: readonly StoredUnit[],
    index: StoredIndex,
    onProgress?: (done: number) => void,
  ): void {
    const insertUnit = this.#inserter('units', 16);
    for (const unit of units) {
      const place = [edition, unit.position, unit.last, unit.eid, unit.parent, unit.kind, unit.num];
      const words = [unit.status, unit.citation, unit.heading, unit.text, unit.closing_text];
      insertUnit([
        ...place,
        ...words,
        unit.sha256,
        unit.wording,
        unit.substance,
        JSON.stringify(unit.details),
      ]);
      onProgress?.(unit.position + 1);
    }
    this.#inserter('indexes', 2)([edition, index.header]);
    const insertPostings = this.#inserter('postings', 3);
    for (const term of [...index.postings.keys()].toSorted()) {
      insertPostings([edition, term, index.postings.get(term) ?? null]);
    }
  }

  finish(): WrittenCorpus {
    this.#database.exec('COMMIT');
    const bytes = this.#database.serialize();
    this.#database.close();
    return { bytes, contentDigest: this.#content.digest('hex') };
  }

  #inserter(table: string, columns: number): (row: readonly Cell[]) => void {
    const statement = this.#database.prepare(`INSERT INTO ${table} VALUES (${'?,'.repeat(columns - 1)}?)`);
    return (row) => {
      statement.run(row);
      this.#content.update(
        JSON.stringify(row.map((cell) => (cell instanceof Uint8Array ? cell.length : cell))),
      );
      for (const cell of row) if (cell instanceof Uint8Array) this.#content.update(cell);
    };
  }
}
