import type { IsoDate } from '../../../../law/dates.js';
import type { Edition } from '../../../../release/corpus/catalogue.js';
import type { StoredUnit } from '../../../../release/corpus/stored-unit.js';
import type { ServedRelease } from '../../../../release/library/served-release.js';
import { editionsIn } from '../../../../release/time/editions.js';
import { shortDigest } from '../../../../workspace/customers/ids.js';
import { opening } from '../../../envelope/paging.js';

/** Where a duty's words are. */
export interface Provision {
  readonly work_iri: string | null;
  readonly unit_eid: string;
}

interface Wording {
  readonly edition: Edition;
  /** The provision, all that is inside it, and the words that lead into it. */
  readonly units: readonly StoredUnit[];
  /** Editorial matters are folded away. A release has it whether or not its texts were fetched. */
  readonly digest: string;
}

const LONGEST_EXCERPT = 600;

const known = new WeakMap<ServedRelease, Map<string, Wording[]>>();

/** In each edition that has the provision, oldest first. */
function wordingsOf(release: ServedRelease, { work_iri, unit_eid }: Provision): Wording[] {
  const ofRelease = known.get(release) ?? new Map<string, Wording[]>();
  known.set(release, ofRelease);
  const key = `${work_iri} ${unit_eid}`;
  let wordings = ofRelease.get(key);
  if (wordings) return wordings;
  const work = release.catalogue.works.find(({ iri }) => iri === work_iri);
  wordings = (work ? editionsIn(work) : []).flatMap((edition) => {
    const text = release.corpus.textOf(edition);
    const unit = edition.partial ? undefined : text.unit(unit_eid);
    if (!unit) return [];
    // An article leads into its points. Above a numbered paragraph it has only a heading.
    const leadIn = text
      .ancestorsOf(unit)
      .filter(({ kind }) => kind === 'paragraph' || (kind !== 'division' && !unit_eid.includes('__para_')));
    const units = [...leadIn, ...text.subtreeOf(unit)];
    return { edition, units, digest: shortDigest(units.map(({ substance }) => substance)) };
  });
  ofRelease.set(key, wordings);
  return wordings;
}

/** Those that have governed by a day, or else the first to come. */
function wordingsBy(release: ServedRelease, provision: Provision, day: IsoDate): Wording[] {
  const wordings = wordingsOf(release, provision);
  const past = wordings.filter(({ edition: { date } }) => date === null || date <= day);
  return past.length > 0 ? past : wordings.slice(0, 1);
}

/** `null` where the pack only cites the provision. */
export function textDigest(release: ServedRelease, provision: Provision, day: IsoDate): string | null {
  return wordingsBy(release, provision, day).at(-1)?.digest ?? null;
}

/** What changed a provision since it had a digest, with the words of the units that differ. */
export function textChange(
  release: ServedRelease,
  provision: Provision,
  day: IsoDate,
  was: { readonly digest: string; readonly release: string },
): { basis: string | null; before: string | null; after: string | null } {
  const wordings = wordingsBy(release, provision, day);
  const at = wordings.findLastIndex(({ digest }) => digest === was.digest);
  const [before, after] = [wordings[at]?.units, wordings.at(-1)?.units ?? []];
  if (!before) return sinceRelease(release, provision, after, was.release);
  const [gone, come] = [beyond(before, after), beyond(after, before)];
  const changed = new Set([provision.unit_eid, ...come.map(({ eid }) => eid)]);
  const bases = wordings
    .slice(at + 1)
    .flatMap(({ units }) => units.filter(({ eid }) => changed.has(eid)))
    .flatMap(({ details }) => details.changed_by ?? []);
  return { basis: joined(bases.map(({ name }) => name)), before: excerpt(gone), after: excerpt(come) };
}

/** The earlier words are in no edition of this release, so only its manifest can know them. */
function sinceRelease(
  release: ServedRelease,
  { work_iri, unit_eid }: Provision,
  units: readonly StoredUnit[],
  earlier: string,
): ReturnType<typeof textChange> {
  const comparison = release.diffManifest.releases
    .find(({ tag }) => `${release.pack}@${tag}` === earlier)
    ?.comparisons.find((each) => each.work_iri === work_iri);
  const changes = (comparison?.changes ?? []).filter(
    ({ eid }) => eid.startsWith(`${unit_eid}__`) || units.some((unit) => unit.eid === eid),
  );
  if (changes.length === 0) return { basis: null, before: null, after: excerpt(units) };
  return {
    basis: joined(changes.map(({ basis }) => basis)),
    before: excerpt(changes.flatMap(({ before }) => before ?? [])),
    after: excerpt(changes.flatMap(({ after }) => after ?? [])),
  };
}

/** The provision that sets these days of application. */
export function dateBasis(
  release: ServedRelease,
  provision: Provision,
  day: IsoDate,
  dates: readonly IsoDate[],
): string | null {
  const { units = [] } = wordingsBy(release, provision, day).at(-1) ?? {};
  const { application = [] } = units.find(({ eid }) => eid === provision.unit_eid)?.details ?? {};
  return joined(application.filter(({ from }) => dates.includes(from)).map(({ basis }) => basis));
}

/** The acts that have added, reworded or removed a provision after `known`, up to a day. */
export function amendedBy(
  release: ServedRelease,
  provision: Provision,
  known: IsoDate,
  day: IsoDate,
): string | null {
  const bases = wordingsOf(release, provision).flatMap(({ edition: { date }, units }) => {
    const { changed_by = [], removed_by } =
      units.find(({ eid }) => eid === provision.unit_eid)?.details ?? {};
    const isPast = date === null || date <= day;
    return [
      ...(isPast && date !== null && date > known ? changed_by : []),
      ...(isPast && removed_by ? [removed_by] : []),
    ];
  });
  return joined(bases.map(({ name }) => name));
}

function beyond(units: readonly StoredUnit[], others: readonly StoredUnit[]): StoredUnit[] {
  return units.filter(
    ({ eid, substance }) => !others.some((other) => other.eid === eid && other.substance === substance),
  );
}

function excerpt(units: readonly Partial<Pick<StoredUnit, 'text' | 'closing_text'>>[]): string | null {
  const text = units
    .flatMap(({ text: own, closing_text: closing }) => [own, closing])
    .filter(Boolean)
    .join('\n');
  return text.length > LONGEST_EXCERPT ? `${opening(text, LONGEST_EXCERPT)}…` : text || null;
}

function joined(bases: readonly string[]): string | null {
  return [...new Set(bases)].join('; ') || null;
}
