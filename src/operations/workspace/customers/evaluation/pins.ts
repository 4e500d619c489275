import { isIsoDate, type IsoDate, plusDays } from '../../../../law/dates.js';
import type { ServedRelease } from '../../../../release/library/served-release.js';
import type { Expression } from '../../../../rules/program/clause.js';
import { shortDigest } from '../../../../workspace/customers/ids.js';
import type { ProfileRow } from '../../../../workspace/customers/rows.js';
import type { Decision } from '../../../regulation/atoms/decide.js';

/** What one pack's instances of a profile were last evaluated with. */
export interface Pin {
  readonly release: string;
  readonly content_digest: string;
  /** The dates of its newest edition and of the last check of its sources. */
  readonly recency: readonly string[];
  readonly as_of: IsoDate;
  /** The first day on which the same release could say something else of the same profile. */
  readonly until: IsoDate | null;
  /** The digest of the profile's answers. */
  readonly answers: string;
  /** After a step back in time: the day up to which changes have been raised already. */
  readonly reached?: IsoDate;
  readonly isRuledOut?: true;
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

export function isOlder(release: ServedRelease, { recency }: Pin): boolean {
  const own = marksOf(release).recency;
  return own.every((date, at) => date <= (recency[at] ?? '')) && own.join() !== recency.join();
}

interface Marks extends Pick<Pin, 'release' | 'content_digest' | 'recency'> {
  /** Every day on which its rules or editions may turn, in order. */
  readonly days: readonly IsoDate[];
  /** Its rules compare the day asked about with other dates. */
  readonly readsTheDay: boolean;
  /** Its rules calculate with dates, so not every day that matters is written in them. */
  readonly reckonsDays: boolean;
}

const DATE = /\d{4}-\d\d-\d\d/g;
const dayAfter = (day: IsoDate): IsoDate => plusDays(day, 1);

const marks = new WeakMap<ServedRelease, Marks>();

export function marksOf(release: ServedRelease): Marks {
  const known = marks.get(release);
  if (known) return known;
  const { catalogue, rules } = release;
  const editions = catalogue.works.flatMap((work) => work.editions.flatMap(({ date }) => date ?? [])).sort();
  let [readsTheDay, reckonsDays] = [false, false];
  const written = JSON.stringify([rules?.program, editions], (_, part: Expression | null) => {
    readsTheDay ||= part?.kind === 'legal_time';
    reckonsDays ||=
      part?.kind === 'arithmetic' &&
      [part.left, part.right].some(({ type }) => ['Date', 'Instant'].includes(type));
    return part;
  });
  const named = [...new Set(written.match(DATE))].filter(isIsoDate);
  const made = {
    release: release.name,
    content_digest: release.meta.content_digest,
    recency: [editions.at(-1) ?? '', catalogue.sources_checked ?? ''],
    // `d < legal_time` turns on the day after `d`.
    days: [...named, ...(readsTheDay ? named.map(dayAfter) : [])].sort(),
    readsTheDay,
    reckonsDays,
  };
  marks.set(release, made);
  return made;
}

/** For `Pin.until`. It errs early, which costs only an evaluation. */
export function nextTurn(
  release: ServedRelease,
  { entity_profile: profile }: ProfileRow,
  decisions: readonly Decision[],
  day: IsoDate,
): IsoDate | null {
  const { days, readsTheDay, reckonsDays } = marksOf(release);
  if (readsTheDay && (reckonsDays || profile.search(DATE) >= 0)) return dayAfter(day);
  let next = days.find((each) => each > day) ?? null;
  for (const { entry } of decisions)
    for (const start of entry ? [entry.start.on, ...entry.start.possible] : [])
      if (start !== null && start > day && (next === null || start < next)) next = start;
  return next;
}
