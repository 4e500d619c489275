import type { ActFinder } from '../../law/citations/acts.js';
import type { Citation } from '../../law/citations/citation.js';
import type { IsoDate } from '../../law/dates.js';
import type { EditionText } from '../../release/corpus/edition-text.js';
import type { StoredUnit } from '../../release/corpus/stored-unit.js';
import type { HeldWork } from '../../release/library/library.js';
import type { Standing } from '../../release/time/standing.js';

/** A unit of an act, as it stands on the day. */
export interface Provision {
  readonly held: HeldWork;
  readonly standing: Standing;
}

/** `absent` is sure, and gives the nearest citations. `unknown` says why nothing can be said. */
export type Lookup =
  | { found: Provision }
  | { absent: string[]; act: HeldWork | undefined }
  | {
      unknown: string;
      /** The acts of which it cites a part that is not held. */ outside?: readonly HeldWork[];
    };

/** The law against which a draft is checked. */
export interface Sources {
  readonly day: IsoDate;
  readonly acts: ActFinder;
  /** The acts that may answer, and those among them that do so without being named. */
  readonly works: readonly HeldWork[];
  readonly unnamed: readonly HeldWork[];
  lookUp(works: readonly HeldWork[], pinpoint: string | Pick<Citation, 'steps'>): Lookup;
  /** The articles or sections of these acts that are law on the day. */
  articlesOf(works: readonly HeldWork[]): Provision[];
  /** Best first. None when even the best match is weak. */
  search(works: readonly HeldWork[], words: string): Provision[];
}

export function textOf({ held, standing }: Provision): EditionText {
  return held.release.corpus.textOf(standing.edition);
}

export function citationOf({ standing }: Provision): string {
  return standing.unit.citation;
}

export function isInForce({ standing: { status } }: Provision): boolean {
  return status === 'in_force' || status === 'not_yet_applicable';
}

/** Another unit of the same edition. */
export function beside(provision: Provision, unit: StoredUnit): Provision {
  return { held: provision.held, standing: { ...provision.standing, unit } };
}

/** The article, section or annex that a unit is in, or is. */
export function articleOf(provision: Provision): Provision {
  const outer = textOf(provision)
    .ancestorsOf(provision.standing.unit)
    .find(({ kind }) => kind !== 'division');
  return outer ? beside(provision, outer) : provision;
}

export function contains(outer: Provision, inner: Provision): boolean {
  const [{ position, last }, at] = [outer.standing.unit, inner.standing.unit.position];
  return outer.held === inner.held && position <= at && at <= last;
}
