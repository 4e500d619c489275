import type { Citation, Span } from '../law/citations/citation.js';
import type { IsoDate } from '../law/dates.js';
import type { Comparison } from '../release/corpus/diff-manifest.js';
import type { StoredUnit } from '../release/corpus/stored-unit.js';
import type { HeldWork, Library } from '../release/library/library.js';
import type { Editions } from '../release/time/editions.js';
import type { Standing } from '../release/time/standing.js';

/** A unit of an act in one language, as it stands on a day. */
export interface Provision {
  readonly held: HeldWork;
  readonly editions: Editions;
  readonly standing: Standing;
}

/** One unit, as a file names it. */
export interface Reference {
  readonly written: string;
  readonly citation?: Citation;
  /** Where it is given as `PACK eId`. */
  readonly pack?: string;
}

/** The net change of one unit's own heading and words. */
export interface Change {
  readonly eid: string;
  readonly citation: string;
  readonly change: 'added' | 'removed' | 'modified';
  readonly classification: 'substantive' | 'editorial';
  readonly basis: string;
  readonly effective: IsoDate | null;
  readonly before: string | null;
  readonly after: string | null;
  readonly text_status?: 'partial' | 'not_fetched';
}

/** The installed law, and the ways in which the operations read it. */
export interface Law {
  readonly library: Library;
  /** Throws unless exactly one unit is meant. `inferred` says that only the unit's number told the act. */
  locate(reference: Reference, day: IsoDate): Provision & { inferred: boolean };
  /** The units whose sentence a provision goes on with, and then its own. */
  sentenceOf(provision: Provision): StoredUnit[];
  stepsBetween(held: HeldWork, language: string, from: IsoDate, to: IsoDate): Comparison[];
  netChanges(steps: readonly Comparison[]): Change[];
  /** Markdown without its marks, and the way back to each place in it. */
  proseOf(markdown: string): {
    readonly text: string;
    readonly blocks: readonly (Span & { readonly kind: string })[];
    inDraft(span: Span): Span;
  };
}
