import type { IsoDate } from './dates.js';

export const UNIT_KINDS = ['division', 'article', 'section', 'paragraph', 'recital', 'annex'] as const;
export type UnitKind = (typeof UNIT_KINDS)[number];

/** What a source itself can say of a unit. Whether it applies on a date is decided later, from the pack. */
export const SOURCE_STATUSES = ['in_force', 'not_yet_in_force', 'repealed'] as const;
export type SourceStatus = (typeof SOURCE_STATUSES)[number];

/** A unit's place in its act, without any of its words. */
export interface UnitOutline {
  readonly eid: string;
  readonly kind: UnitKind;
  /** The label as the source prints it: `Article 5a`, `1.`, `(f)`, `ANNEX III`. */
  readonly num: string | null;
  readonly parent: string | null;
}

/** One addressable piece of an act. A list of units is flat and in reading order: a parent, then its subtree. */
export interface Unit extends UnitOutline {
  readonly heading: string | null;
  readonly status: SourceStatus;
  /** Its own words before its children, without `num` and `heading`. Blocks are separated by a line feed. */
  readonly text: string;
  /** Its own words after its children. */
  readonly closing_text: string;
  /** The keys of the amendments that the source marks on this unit's own words. */
  readonly amended_by?: readonly string[];
  /** The publisher's footnotes and editorial notes on it. They are not law. */
  readonly notes?: readonly string[];
  /** Sentences that every answer with this unit carries. They are no part of its text, or of its digests. */
  readonly warnings?: readonly string[];
}

/** An amending act or a corrigendum that a consolidated text includes. */
export interface Amendment {
  /** The source's own marker: `M1`, `C1`. */
  readonly key: string;
  readonly kind: 'amendment' | 'corrigendum';
  /** A short designation: `Regulation (EU) 2024/1183`, `Corrigendum, OJ L 127, 23.5.2018, p. 2`. */
  readonly name: string;
  /** The day on which it was published, which for a corrigendum can be years after the edition's date. */
  readonly date: IsoDate | null;
  /** The day on which the source says that it took effect: wholly, or else for some purposes. */
  readonly effective?: IsoDate;
}
