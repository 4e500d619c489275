import type { IsoDate } from '../../../../law/dates.js';
import type { Library } from '../../../../release/library/library.js';
import type { ServedRelease } from '../../../../release/library/served-release.js';
import type { ProfileRow } from '../../../../workspace/customers/rows.js';
import { registerWarnings } from '../../../regulation/atoms/register-packs.js';
import { select } from '../../../selection.js';
import { sees, type Sight } from '../sight.js';
import { answersOf, isCurrent, isOlder, pinsOf } from './pins.js';

/** What is asked of one profile or of many. */
export interface Request {
  readonly library: Library;
  readonly sight: Sight;
  readonly day: IsoDate;
  readonly packs?: readonly string[];
  readonly mayRewind: boolean;
  /** A run evaluates each of its packs. A recompute leaves those that cannot have changed. */
  readonly kind: 'run' | 'recompute';
}

export interface Scope {
  readonly day: IsoDate;
  readonly releases: readonly ServedRelease[];
  /** It asks for whatever is served, and sees all of that. */
  readonly isOfAll: boolean;
  /** What is left out, and why. */
  readonly warnings: readonly string[];
}

/** Which packs to evaluate for a profile, and for which day. A pack that is left out keeps its instances as they are. */
export function scopeOf(row: ProfileRow, request: Request): Scope {
  const { library, sight, packs, mayRewind, kind } = request;
  const pins = pinsOf(row);
  const followed = Object.keys(pins).filter((pack) => !pins[pack]?.isDropped && sees(sight, pack));
  const isOpen =
    !packs && row.pack_ids === null && (kind === 'run' || row.runs === 0 || row.follows_all === 1);
  const wanted = new Set(
    packs ?? [
      ...followed,
      ...(JSON.parse(row.pack_ids ?? '[]') as string[]).filter((pack) => sees(sight, pack)),
      ...(isOpen ? unnamedPacks(library, row).filter((pack) => sees(sight, pack)) : []),
    ],
  );
  const served = library.releases.filter(({ pack }) => wanted.has(pack));
  const unmodelled = served.filter(
    ({ pack, catalogue: { rules } }) => !rules || (!rules.norms && pins[pack]),
  );
  const modelled = served.filter(({ catalogue }) => catalogue.rules?.norms);
  const older = modelled.filter((release) => {
    const pin = pins[release.pack];
    return !mayRewind && pin && isOlder(release, pin);
  });
  const usable = modelled.filter((release) => !older.includes(release));

  const last =
    usable
      .map(({ pack }) => pins[pack]?.as_of ?? '')
      .sort()
      .at(-1) ?? '';
  const day = mayRewind || request.day >= last ? request.day : last;
  const answers = answersOf(row);
  const releases = usable.filter((release) => {
    const pin = pins[release.pack];
    return kind === 'run' || !pin || day < pin.as_of || !isCurrent(pin, release, answers, day);
  });

  const left = (some: readonly string[], why: string): string[] =>
    some.length > 0 ? [`Instances of ${some.join(', ')} are left as they are: ${why}.`] : [];
  const warnings = [
    ...left(
      followed.filter((pack) => !wanted.has(pack)),
      'not among the `pack_ids` asked for',
    ),
    ...left(
      [...wanted].filter((pack) => !served.some((each) => each.pack === pack)),
      'not served here, which is no change in the law',
    ),
    ...left(
      older.map(({ pack }) => pack),
      'the release served here is older than that of the last run. `allow_rewind` goes back to it',
    ),
    ...registerWarnings(
      [],
      unmodelled.map(({ pack }) => pack),
      [],
    ),
    ...(day === request.day
      ? []
      : [
          `A profile already stands at ${day}, so it was evaluated for that day and not for ${request.day}. preview_customer_lifecycle shows an earlier day, and \`allow_rewind\` goes back to it.`,
        ]),
  ];
  return { day, releases, isOfAll: isOpen && sight === undefined, warnings };
}

/** A fixture answers when it is served alone, but a profile that follows real law is not begun on it for that. */
function unnamedPacks(library: Library, { runs }: ProfileRow): string[] {
  const releases =
    runs === 0
      ? select(library, {}).unnamed
      : library.releases.filter(({ catalogue }) => catalogue.nature !== 'fixture');
  return releases.map(({ pack }) => pack);
}
