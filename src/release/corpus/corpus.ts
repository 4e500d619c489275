import Database from 'better-sqlite3';
import { LexpinError, messageOf } from '../../law/errors.js';
import type { Catalogue, Edition } from './catalogue.js';
import { EditionText } from './edition-text.js';
import { inflated } from './inflated.js';
import { CORPUS_FILE, CORPUS_FORMAT } from './schema.js';

/** A release's database, opened from the very bytes that were verified. */
export class Corpus {
  readonly catalogue: Catalogue;
  readonly #database: Database.Database;
  readonly #editions = new Map<number, EditionText>();

  constructor(bytes: Buffer) {
    try {
      this.#database = new Database(bytes, { readonly: true });
      refuseOtherFormat(this.#database.pragma('user_version', { simple: true }));
      this.catalogue = this.document('catalogue') as Catalogue;
    } catch (error) {
      if (error instanceof LexpinError) throw error;
      throw new LexpinError('invalid_release', `\`${CORPUS_FILE}\` cannot be opened: ${messageOf(error)}.`);
    }
  }

  document(name: string): unknown {
    const select = this.#database.prepare<[string], Buffer>(
      'SELECT deflated_json FROM documents WHERE name = ?',
    );
    const deflated = select.pluck().get(name);
    return deflated && JSON.parse(inflated(deflated).toString());
  }

  textOf(edition: Edition): EditionText {
    let text = this.#editions.get(edition.id);
    if (!text) this.#editions.set(edition.id, (text = new EditionText(this.#database, edition.id)));
    return text;
  }
}

/** Building the pack again cures it, so an installer may replace such a release. */
export class OutdatedCorpus extends LexpinError {}

function refuseOtherFormat(format: unknown): void {
  if (format === CORPUS_FORMAT) return;
  const message = `\`${CORPUS_FILE}\` has format \`${String(format)}\`, and this lexpin reads format ${CORPUS_FORMAT}.`;
  throw Number(format) < CORPUS_FORMAT
    ? new OutdatedCorpus('unsupported_version', message, { hint: 'Add the pack again.' })
    : new LexpinError('unsupported_version', message, { hint: 'Upgrade lexpin.' });
}
