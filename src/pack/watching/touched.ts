import { printCitations } from '../../law/citations/print.js';
import type { IsoDate } from '../../law/dates.js';
import { LexpinError } from '../../law/errors.js';
import type { Edition, Work } from '../../release/corpus/catalogue.js';
import { isEditorial } from '../../release/corpus/diff-manifest.js';
import type { StoredUnit } from '../../release/corpus/stored-unit.js';
import type { ServedRelease } from '../../release/library/served-release.js';
import { compareEditions } from '../diff/compare.js';
import type { SourceRead } from './probe.js';
import { type Resting, restingOn } from './resting.js';
import { heldEditions } from './sources.js';
import type { ParsedText } from './text.js';

export interface TouchedUnit {
  readonly eid: string;
  readonly citation: string;
  readonly change: 'added' | 'removed' | 'modified';
  readonly classification: 'substantive' | 'editorial';
  /** The amending act, where the source marks one. */
  readonly basis: string;
}

export interface Touched extends Resting {
  /** The date of the release's edition with which the text was compared: the one that stood on the text's date. */
  readonly compared_with: IsoDate | null;
  /** The release already holds a later edition than the text. */
  readonly superseded: boolean;
  readonly units: readonly TouchedUnit[];
}

/** What differs between a text that a probe read and the release's own. `work` is the act's IRI. */
export function touchedBy(
  release: ServedRelease,
  work: string,
  read: Pick<SourceRead, 'text' | 'edition'>,
): Touched {
  const {
    text,
    edition: { date },
  } = read;
  const { act, editions = [] } = heldEditions(release, work, text.language) ?? {};
  const held = editions.findLast((one) => date === null || (one.date ?? '') <= date) ?? editions[0];
  if (!act || !held) throw new LexpinError('work_not_found', `\`${release.name}\` holds no act \`${work}\`.`);
  const stored = held.partial ? [] : release.corpus.textOf(held).range(0, held.units);
  const found = held.partial ? [] : cited(text, release, act, held);
  const before = comparable(stored, found, text.portion === true && held.portion !== true);
  const after = comparable(found, stored, held.portion === true && text.portion !== true);
  const units = compareEditions(
    { ...held, deletions: [], units: before },
    { ...text, date, units: after },
  ).map((difference): TouchedUnit => ({
    eid: difference.eid,
    citation: difference.citation,
    change: difference.before === null ? 'added' : difference.after === null ? 'removed' : 'modified',
    classification: isEditorial(difference) ? 'editorial' : 'substantive',
    basis: difference.basis.name,
  }));
  const changed = units
    .filter(({ classification }) => classification === 'substantive')
    .map(({ eid }) => eid);
  return {
    compared_with: held.date,
    superseded: held !== editions.at(-1),
    units,
    ...restingOn(changed, { release, act, stored, found }),
  };
}

function cited(
  { units }: ParsedText,
  release: ServedRelease,
  { names }: Work,
  edition: Edition,
): StoredUnit[] {
  const { short_title: name, language } = edition;
  const citations = printCitations(units, {
    name,
    names,
    language,
    jurisdiction: release.catalogue.jurisdiction,
  });
  const wordless = { heading: null, text: null, closing_text: null, details: {} };
  return units.map((unit, position) => {
    return { position, last: position, citation: citations[position] ?? unit.eid, ...wordless, ...unit };
  });
}

/**
 * The units of one side of which the other can speak. A consolidation prints no recitals, and a portion only some
 * provisions. Neither repeals the rest.
 */
function comparable(
  units: readonly StoredUnit[],
  other: readonly StoredUnit[],
  isOtherPortion: boolean,
): StoredUnit[] {
  const lacksRecitals = other.length > 0 && !other.some(({ kind }) => kind === 'recital');
  const others = new Set(other.map(({ eid }) => eid));
  const divisions = new Set(units.flatMap(({ kind, eid }) => (kind === 'division' ? eid : [])));
  const left = new Set<string | null>();
  for (const { eid, kind, parent } of units) {
    const isOutside = isOtherPortion && !others.has(eid) && (parent === null || divisions.has(parent));
    if (left.has(parent) || isOutside || (lacksRecitals && kind === 'recital')) left.add(eid);
  }
  return units.filter(({ eid }) => !left.has(eid));
}
