import { createHash } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import Database from 'better-sqlite3';
import type { StoredIndex } from '../../search/build.js';
import { CORPUS_FORMAT, CORPUS_INDEXES, CORPUS_SCHEMA } from './schema.js';
import type { StoredUnit } from './stored-unit.js';

export interface WrittenCorpus {
  readonly bytes: Buffer;
  /** Of what is stored and not of the file, so that it depends on neither SQLite's version nor zlib's. */
  readonly contentDigest: string;
}

type Cell = string | number | Uint8Array | null;

const VERSION_COLUMNS = `${'?, '.repeat(10)} unhex(?), ?, ?, ?`;

/** Builds `corpus.sqlite` in memory. */
export class CorpusWriter {
  readonly #database = new Database(':memory:').exec(
    `PRAGMA user_version = ${CORPUS_FORMAT}; ${CORPUS_SCHEMA} BEGIN;`,
  );
  readonly #content = createHash('sha256');
  readonly #detailId = this.#sharedRows('details', '?, ?, ?');
  readonly #versionId = this.#sharedRows('versions', VERSION_COLUMNS);

  addDocument(name: string, document: unknown): void {
    const json = JSON.stringify(document);
    this.#digest([name, json]);
    this.#inserter('documents', '?, ?').run(name, deflateRawSync(json));
  }

  addEdition(
    edition: number,
    units: readonly StoredUnit[],
    index: StoredIndex,
    onProgress?: (done: number) => void,
  ): void {
    const places = this.#inserter('places', '?, ?, ?, ?');
    for (const unit of units) {
      const place = [edition, unit.position, unit.last];
      const words = [unit.status, unit.citation, unit.heading, unit.text, unit.closing_text];
      const version = [
        unit.eid,
        unit.parent,
        unit.kind,
        unit.num,
        ...words,
        unit.sha256,
        unit.wording,
        unit.substance,
      ];
      const details = Object.entries(unit.details).flatMap(([name, detail]) =>
        detail === undefined ? [] : this.#detailId([name, JSON.stringify(detail)]),
      );
      this.#digest([...place, ...version, JSON.stringify(unit.details)]);
      places.run(place, this.#versionId([...version, JSON.stringify(details)]));
      onProgress?.(unit.position + 1);
    }
    this.#digest([edition, index.header]);
    this.#inserter('indexes', '?, ?').run(edition, deflateRawSync(index.header));
    const postings = this.#inserter('postings', '?, ?, ?');
    for (const term of [...index.postings.keys()].toSorted()) {
      const row = [edition, term, index.postings.get(term) ?? null];
      this.#digest(row);
      postings.run(row);
    }
  }

  finish(): WrittenCorpus {
    this.#database.exec(`${CORPUS_INDEXES} COMMIT; VACUUM;`);
    const bytes = this.#database.serialize();
    this.#database.close();
    return { bytes, contentDigest: this.#content.digest('hex') };
  }

  #digest(row: readonly Cell[]): void {
    this.#content.update(
      JSON.stringify(row.map((cell) => (cell instanceof Uint8Array ? cell.length : cell))),
    );
    for (const cell of row) if (cell instanceof Uint8Array) this.#content.update(cell);
  }

  #inserter(table: string, columns: string): Database.Statement {
    return this.#database.prepare(`INSERT INTO ${table} VALUES (${columns})`);
  }

  /** Gives the id of a row, which is inserted only the first time. */
  #sharedRows(table: string, columns: string): (row: readonly Cell[]) => number {
    const inserter = this.#inserter(table, columns);
    const ids = new Map<string, number>();
    return (row) => {
      const key = JSON.stringify(row);
      let id = ids.get(key);
      if (id === undefined) {
        ids.set(key, (id = ids.size));
        inserter.run(id, row);
      }
      return id;
    };
  }
}
