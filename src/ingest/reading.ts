import type { IsoDate } from '../law/dates.js';
import type { Amendment, Unit } from '../law/unit.js';

/** What a file says about itself. `null` means that it does not say. */
export interface Identity {
  readonly title: string | null;
  /** ISO 639-1, in lower case. */
  readonly language: string | null;
  /** A bill has provisions, which are not law. A repeal notice and a corrigendum have none. */
  readonly document: 'act' | 'bill' | 'repeal_notice' | 'corrigendum';
  /** Set when the file holds only some of the work's provisions: one subpart, one section of a code. */
  readonly portion?: true;
  /** The same in every edition and language of the act: an ELI, or an Akoma Ntoso work IRI. */
  readonly work_iri: string | null;
  /** How the act is cited in short: `Regulation (EU) 2016/679`. */
  readonly designation: string | null;
  /** The name that ends its citations, where that is not the designation: `DPA 2018`. */
  readonly short_title?: string;
  /** Other names that the file gives it. */
  readonly aliases?: readonly string[];
  /** ISO 3166 in upper case, or `EU`. */
  readonly jurisdiction: string | null;
  /** The publisher's page for this edition. */
  readonly url: string | null;
  /** The edition's date: that of the consolidation, or else of the act. */
  readonly date: IsoDate | null;
  /** Whether this is a later consolidation, which leaves out the recitals, and not the act as adopted. */
  readonly consolidated: boolean;
}

/** One file, read. */
export interface Reading extends Identity {
  readonly reader: string;
  readonly units: readonly Unit[];
  readonly amendments: readonly Amendment[];
  /** Where a consolidation marks that text was removed: after which unit, and by which amendment. */
  readonly deletions?: readonly { readonly after: string; readonly key: string }[];
  /** How many words of the source are in no unit, by the named reason. */
  readonly discards: Readonly<Record<string, number>>;
  readonly warnings: readonly string[];
}

export interface Reader {
  readonly name: string;
  /** Whether the start of a file is in this reader's format. */
  recognises(head: string): boolean;
  /** Reads the whole file, proves that no text was lost, or throws a `LexpinError`. */
  read(source: string): Omit<Reading, 'reader'>;
}

/** The reader of a format that is not text. */
export interface BinaryReader {
  readonly name: string;
  recognises(bytes: Uint8Array): boolean;
  /** An archive names the reader of what it holds. */
  read(bytes: Uint8Array): Promise<Omit<Reading, 'reader'> & { readonly reader?: string }>;
}
