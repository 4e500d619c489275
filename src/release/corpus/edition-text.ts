import type Database from 'better-sqlite3';
import { Outline } from '../../law/outline.js';
import { passagesOf } from '../../law/passage.js';
import type { UnitOutline } from '../../law/unit.js';
import { openIndex, type SearchIndex } from '../../search/open.js';
import { detailsReader } from './details.js';
import { inflated } from './inflated.js';
import type { StoredUnit, UnitDetails } from './stored-unit.js';

type Row = Omit<StoredUnit, 'details'> & { details: string };

const COLUMNS = `edition, position, last, eid, parent, kind, num, status, citation, heading, text, closing_text,
  lower(hex(sha256)) AS sha256, wording, substance, detail_ids AS details`;

// A cross join fixes the order in which SQLite reads the two tables.
const BY_EID =
  'FROM versions CROSS JOIN places INDEXED BY places_by_version ON version = id WHERE edition = ? AND eid = ?';
const IN_EDITION = 'FROM places CROSS JOIN versions ON id = version WHERE edition = ?';

/** Enough for the whole of most acts. A larger one starts again, which bounds the memory. */
const REMEMBERED_UNITS = 4096;

/** The units of one edition, read from the database as they are asked for. */
export class EditionText {
  readonly #database: Database.Database;
  readonly #edition: number;
  readonly #byEid: Database.Statement<[number, string], Row>;
  readonly #byRange: Database.Statement<[number, number, number], Row>;
  readonly #detailsOf: (ids: string) => UnitDetails;
  readonly #remembered = new Map<string, StoredUnit>();
  #outline: Outline | undefined;
  #index: SearchIndex | undefined;

  constructor(database: Database.Database, edition: number) {
    this.#database = database;
    this.#edition = edition;
    this.#byEid = database.prepare(`SELECT ${COLUMNS} ${BY_EID}`);
    this.#detailsOf = detailsReader(database);
    this.#byRange = database.prepare(
      `SELECT ${COLUMNS} ${IN_EDITION} AND position BETWEEN ? AND ? ORDER BY position`,
    );
  }

  unit(eid: string): StoredUnit | undefined {
    return this.#remembered.get(eid) ?? this.#remember(this.#byEid.get(this.#edition, eid));
  }

  unitAt(position: number): StoredUnit | undefined {
    return this.#remember(this.#byRange.get(this.#edition, position, position));
  }

  /** The units at these positions, both included. */
  range(first: number, last: number): StoredUnit[] {
    return this.#byRange.all(this.#edition, first, last).map((row) => this.#fromRow(row));
  }

  /** From the outermost inwards. */
  ancestorsOf(unit: StoredUnit): StoredUnit[] {
    const parent = unit.parent === null ? undefined : this.unit(unit.parent);
    return parent ? [...this.ancestorsOf(parent), parent] : [];
  }

  /** A unit, then all that is inside it. */
  subtreeOf(unit: StoredUnit): StoredUnit[] {
    return unit.last === unit.position ? [unit] : this.range(unit.position, unit.last);
  }

  /** A unit's text with its children. */
  passageOf(unit: StoredUnit, subtree = this.subtreeOf(unit)): string | null {
    return unit.text === null ? null : (passagesOf(subtree)[0] ?? null);
  }

  get outline(): Outline {
    const select = `SELECT eid, parent, kind, num ${IN_EDITION} ORDER BY position`;
    return (this.#outline ??= new Outline(
      this.#database.prepare<[number], UnitOutline>(select).all(this.#edition),
    ));
  }

  get index(): SearchIndex {
    return (this.#index ??= this.#openIndex());
  }

  #remember(row: Row | undefined): StoredUnit | undefined {
    if (!row) return undefined;
    if (this.#remembered.size >= REMEMBERED_UNITS) this.#remembered.clear();
    const unit = this.#fromRow(row);
    this.#remembered.set(unit.eid, unit);
    return unit;
  }

  #fromRow(row: Row): StoredUnit {
    return { ...row, details: this.#detailsOf(row.details) };
  }

  #openIndex(): SearchIndex {
    const header = this.#database
      .prepare<[number], Buffer>('SELECT deflated_header FROM indexes WHERE edition = ?')
      .pluck()
      .get(this.#edition);
    const postings = this.#database
      .prepare<[number, string], Buffer>('SELECT list FROM postings WHERE edition = ? AND term = ?')
      .pluck();
    return openIndex(header ? inflated(header) : Buffer.alloc(0), (term) =>
      postings.get(this.#edition, term),
    );
  }
}
