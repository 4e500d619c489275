import type { IsoDate } from '../../../../law/dates.js';
import { readReleaseMeta } from '../../../../release/format/meta.js';
import type { ServedRelease } from '../../../../release/library/served-release.js';
import { shortDigest } from '../../../../workspace/customers/ids.js';
import type { ProfileRow } from '../../../../workspace/customers/rows.js';
import type { Decision } from '../../../regulation/atoms/decide.js';

/** What one pack's instances of a profile were last evaluated with. */
export interface Pin {
  readonly release: string;
  readonly content_digest: string;
  /** Sorts a pack's releases by how recent their law is. */
  readonly recency: string;
  readonly as_of: IsoDate;
  /** The first day on which the same release could say something else of the same profile. */
  readonly until: IsoDate | null;
  /** The digest of the profile's answers. */
  readonly answers: string;
  /** The run at which the release or the answers were last new. Between two such runs a change is raised once. */
  readonly since: number;
  /** The latest run of this pack, and the profile's version at it. */
  readonly run: number;
  readonly version: number;
  /** Taken out of the profile's `pack_ids`, so only a run that names it evaluates it. */
  readonly isDropped?: true;
}

export type Pins = Readonly<Record<string, Pin | undefined>>;

export const pinsOf = ({ pins }: ProfileRow): Pins => JSON.parse(pins) as Pins;

export const answersOf = (row: ProfileRow): string => shortDigest([row.entity_profile, row.vocabulary]);

export function isCurrent(pin: Pin, release: ServedRelease, answers: string, day: IsoDate): boolean {
  return (
    pin.content_digest === marksOf(release).content_digest &&
    pin.answers === answers &&
    (pin.until === null || day < pin.until)
  );
}

interface Marks extends Pick<Pin, 'release' | 'content_digest' | 'recency'> {
  /** Every day that its rules or editions name, in order. */
  readonly days: readonly IsoDate[];
  /** Its rules reckon with the day itself, so any day may differ from the one before. */
  readonly readsTheDay: boolean;
}

const marks = new WeakMap<ServedRelease, Marks>();

export function marksOf(release: ServedRelease): Marks {
  const known = marks.get(release);
  if (known) return known;
  const { catalogue, report, files, rules } = release;
  const editions = catalogue.works.flatMap((work) => work.editions.flatMap(({ date }) => date ?? [])).sort();
  const written = JSON.stringify([rules?.program, editions]);
  const made = {
    release: release.name,
    content_digest: (report?.meta ?? readReleaseMeta(files)).content_digest,
    recency: editions.at(-1) ?? '',
    days: [...new Set(written.match(/\d{4}-\d\d-\d\d/g))].sort(),
    readsTheDay: written.includes('"kind":"legal_time"'),
  };
  marks.set(release, made);
  return made;
}

/** For `Pin.until`. It errs early, which costs only an evaluation. */
export function nextTurn(
  release: ServedRelease,
  decisions: readonly Decision[],
  day: IsoDate,
): IsoDate | null {
  const { days, readsTheDay } = marksOf(release);
  if (readsTheDay) return new Date(Date.parse(day) + 86_400_000).toISOString().slice(0, 10);
  let next = days.find((each) => each > day) ?? null;
  for (const { entry } of decisions)
    for (const start of entry ? [entry.start.on, ...entry.start.possible] : [])
      if (start !== null && start > day && (next === null || start < next)) next = start;
  return next;
}
