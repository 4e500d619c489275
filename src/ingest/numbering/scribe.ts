import type { Draft } from '../draft.js';
import type { Ledger } from '../ledger.js';
import { type Line, printed } from './line.js';

const PICTURE_NOTE = 'The official text has an image or a formula here, which this text leaves out.';

/** A longer footnote goes only to the first unit that cites it, so that a reading cannot outgrow its file. */
const MAX_REPEATED_NOTE = 1000;

/** Carries what a line has besides its words to the unit that takes the line, and keeps the ledger. */
export class Scribe {
  readonly deletions: { readonly after: Draft; readonly key: string }[] = [];
  readonly illustrated = new Set<Draft>();
  readonly #ledger: Ledger;
  readonly #footnotes: ReadonlyMap<string, string>;
  readonly #uncited: Map<string, string>;

  constructor(ledger: Ledger, footnotes: ReadonlyMap<string, string>) {
    this.#ledger = ledger;
    this.#footnotes = footnotes;
    this.#uncited = new Map(footnotes);
  }

  annotate(unit: Draft, source: Line): void {
    if (source.repealed) unit.status = 'repealed';
    unit.amendedBy.push(...source.keys);
    if (source.repeated) this.#ledger.add(source.repeated);
    for (const key of source.deletions) this.deletions.push({ after: lastUnitOf(unit), key });
    for (const id of new Set(source.footnotes)) {
      const body = this.#footnotes.get(id);
      if (!body || (body.length > MAX_REPEATED_NOTE && !this.#uncited.has(id))) continue;
      unit.notes.push(body);
      if (!this.#uncited.delete(id)) this.#ledger.add(body);
    }
    if (source.hasPicture && !this.illustrated.has(unit)) {
      this.illustrated.add(unit);
      unit.notes.push(PICTURE_NOTE);
      this.#ledger.add(PICTURE_NOTE);
    }
  }

  discard(kind: string, source: Line): void {
    this.#ledger.add(source.repeated);
    this.#ledger.discard(kind, printed(source));
  }

  /** Sets aside the footnotes that no unit cites, such as those of the preamble's citations. */
  discardUncitedFootnotes(): void {
    for (const body of this.#uncited.values()) this.#ledger.discard('footnote', body);
  }
}

export function lastUnitOf(unit: Draft): Draft {
  const last = unit.children.at(-1);
  return last ? lastUnitOf(last) : unit;
}
