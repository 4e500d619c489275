export const CORPUS_FILE = 'corpus.sqlite';

/** Stored as SQLite's `user_version`. */
export const CORPUS_FORMAT = 2;

// A server hashes and copies every byte before its first answer, so what repeats is stored once: a unit that several
// editions share is one row of `versions`, and a detail that several units share is one row of `details`.
export const CORPUS_SCHEMA = `
  CREATE TABLE documents (name TEXT PRIMARY KEY, deflated_json BLOB NOT NULL);
  CREATE TABLE details (id INTEGER PRIMARY KEY, name TEXT NOT NULL, json TEXT NOT NULL);
  CREATE TABLE versions (
    id INTEGER PRIMARY KEY,
    eid TEXT NOT NULL, parent TEXT, kind TEXT NOT NULL, num TEXT, status TEXT NOT NULL, citation TEXT NOT NULL,
    heading TEXT, text TEXT, closing_text TEXT,
    sha256 BLOB NOT NULL, wording TEXT NOT NULL, substance TEXT NOT NULL, detail_ids TEXT NOT NULL
  );
  CREATE TABLE places (
    edition INTEGER NOT NULL, position INTEGER NOT NULL, last INTEGER NOT NULL, version INTEGER NOT NULL,
    PRIMARY KEY (edition, position)
  ) WITHOUT ROWID;
  CREATE TABLE indexes (edition INTEGER PRIMARY KEY, deflated_header BLOB NOT NULL);
  CREATE TABLE postings (
    edition INTEGER NOT NULL, term TEXT NOT NULL, list BLOB NOT NULL, PRIMARY KEY (edition, term)
  ) WITHOUT ROWID;
`;

/** Made after the rows, which packs their pages full. */
export const CORPUS_INDEXES = `
  CREATE INDEX versions_by_eid ON versions (eid);
  CREATE INDEX places_by_version ON places (version);
`;
