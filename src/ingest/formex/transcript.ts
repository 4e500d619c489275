import type { Ledger } from '../ledger.js';
import { DEEPEST_NESTING } from '../limits.js';
import { LexpinError } from '../../law/errors.js';
import { type Line, printed } from '../numbering/line.js';
import { LineWriter } from '../numbering/line-writer.js';
import { fold } from '../spaces.js';
import type { XmlElement } from '../xml/tree.js';
import { Modifications } from './modifications.js';

/** Writes the words of a Formex file into lines, with its footnotes, and without the words that were deleted. */
export class Transcript {
  readonly out: LineWriter;
  readonly footnotes = new Map<string, string>();
  /** Each member of a package numbers its footnotes from one. */
  member = '';
  readonly #ledger: Ledger;
  readonly #modifications: Modifications;

  constructor(ledger: Ledger, keyOf: (celex: string) => string) {
    this.#ledger = ledger;
    this.#modifications = new Modifications(keyOf);
    this.out = new LineWriter(this.#modifications);
  }

  get isDeleted(): boolean {
    return this.#modifications.deletedBy !== undefined;
  }

  write(words: string): void {
    if (this.isDeleted) return this.#ledger.discard('repealed', words);
    this.#modifications.cover(words);
    this.out.write(words);
  }

  /** Keeps the number of a deleted provision, so that asking for it tells that it was repealed. */
  writeRepealed(number: Line): void {
    this.#ledger.add(printed(number));
    this.out.endItem();
    this.out.add({ ...number, repealed: true, keys: [this.#modifications.deletedBy ?? ''] });
  }

  follow({ name, attributes: { body = '' } }: XmlElement): void {
    const modifications = this.#modifications;
    if (name === '?CLG.MDFC') return modifications.close(body);
    const wasDeleted = this.isDeleted;
    modifications.open(body);
    if (modifications.openSpans > DEEPEST_NESTING) throw unclosed();
    const key = modifications.deletedBy;
    if (wasDeleted || key === undefined) return;
    if (this.out.isMidLine || body.includes('"TEXT"')) modifications.mark(key);
    else this.out.lines.at(-1)?.deletions.push(key);
  }

  /** A note holds its words where it is first cited, or before its table. Later marks refer to it. */
  note(note: XmlElement, isCited: boolean, writeBody: () => void): void {
    const { 'NOTE.ID': own, 'NOTE.REF': cited } = note.attributes;
    const id = `${this.member}#${own ?? cited ?? this.footnotes.size}`;
    const { keys } = this.#modifications.strip('');
    const lines = this.out.interject(writeBody);
    for (const key of keys) this.#modifications.mark(key);
    const body = fold(lines.map(printed).join(' '));
    if (this.footnotes.has(id)) this.#ledger.discard('footnote', body);
    else if (body !== '') this.footnotes.set(id, body);
    if (isCited && !this.isDeleted) this.out.citeFootnote(id);
  }

  /** A deletion that never ends would take the rest of the act with it. */
  end(): void {
    this.out.endLine();
    if (this.isDeleted) throw unclosed();
  }
}

function unclosed(): LexpinError {
  return new LexpinError(
    'malformed_source',
    'The file opens a `CLG.MDFO` modification that it never closes.',
  );
}
