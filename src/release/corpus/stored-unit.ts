import type { IsoDate } from '../../law/dates.js';
import type { SourceStatus, UnitOutline } from '../../law/unit.js';

/** One day from which a unit applies. */
export interface Application {
  readonly from: IsoDate;
  /** For whom or what, where the unit has more than one such day. */
  readonly scope: string | null;
  /** The citation of the provision that sets the day, or the act that added the unit. */
  readonly basis: string;
  /** The eIds to which the day is confined, when it is not for the whole unit. */
  readonly parts?: readonly string[];
}

/** Why a unit reads differently from one edition to the next. */
export interface Basis {
  readonly name: string;
  /** When a corrigendum was published. It corrects the text from the start, so this can follow the edition. */
  readonly corrected_on?: IsoDate;
  /** Where the source says so: its day of effect, which can be long before the edition that shows it. */
  readonly effective_on?: IsoDate;
}

export interface Reference {
  readonly written: string;
  /** The unit meant, when it is in the same act. */
  readonly eid: string | null;
  /** The other act meant, as the text names it. */
  readonly act: string | null;
  readonly part: 'text' | 'closing_text';
  readonly start: number;
  readonly end: number;
}

/** What the build worked out about a unit. An empty list is left out. */
export interface UnitDetails {
  readonly application?: readonly Application[];
  /** What changed it, or a unit inside it, into this edition. */
  readonly changed_by?: readonly Basis[];
  /** What takes it out of the next edition. */
  readonly removed_by?: Basis;
  /** For a recital shown beside a consolidation: the date of the edition that it is taken from. */
  readonly carried_from?: IsoDate;
  readonly summary?: string;
  readonly notes?: readonly string[];
  readonly warnings?: readonly string[];
  readonly references?: readonly Reference[];
  readonly terms?: readonly { readonly term: string; readonly eid: string }[];
  readonly modifiers?: readonly { readonly by: string; readonly effect: 'disapplies' | 'derogates' }[];
}

/** A unit of one edition, as a release holds it. Its words are `null` when the text was not fetched. */
export interface StoredUnit extends UnitOutline {
  readonly position: number;
  /** The position of its last descendant, so that a subtree is one range. */
  readonly last: number;
  readonly status: SourceStatus;
  readonly citation: string;
  readonly heading: string | null;
  readonly text: string | null;
  readonly closing_text: string | null;
  /** Of its text with its children. It is empty in a partial edition. */
  readonly sha256: string;
  /** Short digests of its own heading and words: exactly, and with editorial matters folded away. */
  readonly wording: string;
  readonly substance: string;
  readonly details: UnitDetails;
}
