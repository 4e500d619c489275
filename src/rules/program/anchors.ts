import type { IsoDate } from '../../law/dates.js';
import type { Cite, Program } from './program.js';

/** Where a cite lands in one edition. */
export interface Span {
  /** The edition's date. */
  readonly since: IsoDate | null;
  /** Set for a consolidation, whose words are not known to have been the law before its date. */
  readonly consolidated?: true;
  readonly url: string | null;
  /** `null` when the text was not at hand. Offsets are code points into the unit's text with its children. */
  readonly quoted: { readonly text: string; readonly start: number; readonly end: number } | null;
}

export interface Anchor {
  readonly work_iri: string;
  readonly citation: string;
  /** Oldest first. */
  readonly spans: readonly Span[];
}

/** The document `law` of a corpus. The anchors stand apart, so that a verdict's hash is the same without texts. */
export interface StoredLaw {
  readonly program: Program;
  /** SHA-256 of the program's canonical JSON, without the review records that change no result. */
  readonly digest: string;
  /** The same for each imported pack's own program. */
  readonly imported: Readonly<Record<string, string>>;
  /** By `anchorKey`, for every cite in the program and in its policies. */
  readonly anchors: Readonly<Record<string, Anchor>>;
}

export function anchorKey({ pack, act, eid, quote }: Cite): string {
  return [pack, act ?? '', eid, quote?.opening ?? '', quote?.closing ?? ''].join('|');
}
