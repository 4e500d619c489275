import type { ServedRelease } from '../../../../release/library/served-release.js';
import type { ProfileRow } from '../../../../workspace/customers/rows.js';
import type { Context } from '../../../operation.js';
import { packWarnings } from '../../../selection.js';
import { answersOf, isCurrent, pinsOf } from '../evaluation/pins.js';
import { sees, type Sight } from '../sight.js';

/** The served releases of these profiles' packs, and all that makes their stored rows less than today's answer. */
export function currencyOf(
  { library, today }: Context,
  sight: Sight,
  profiles: readonly ProfileRow[],
): { releases: ServedRelease[]; warnings: string[] } {
  const day = today();
  const [used, stale, unserved, ahead] = [
    new Set<ServedRelease>(),
    new Set<string>(),
    new Set<string>(),
    new Set<string>(),
  ];
  for (const profile of profiles) {
    const answers = answersOf(profile);
    for (const [pack, pin] of Object.entries(pinsOf(profile))) {
      if (!pin || !sees(sight, pack)) continue;
      const release = library.releases.find((each) => each.pack === pack);
      if (!release) unserved.add(pack);
      else if (!isCurrent(pin, release, answers, day)) stale.add(pack);
      if (release?.name === pin.release) used.add(release);
      if (pin.as_of > day) ahead.add(pin.as_of);
    }
  }
  const releases = library.releases.filter((release) => used.has(release));
  const listed = (some: Set<string>): string => [...some].sort().join(', ');
  const warnings = [
    profiles.some(({ runs }) => runs === 0) &&
      'A profile that has never been run has no instances, whatever its duties. Call run_customer_applicability.',
    profiles.some(({ status }) => status === 'archived') && 'An archived profile is not kept up to date.',
    stale.size > 0 &&
      `What is stored for ${listed(stale)} may be out of date: the release, the profile or the day has moved since its last run. Call recompute_customer_change_impacts.`,
    unserved.size > 0 &&
      `Not served here, so shown as last evaluated: ${listed(unserved)}. That law may still apply.`,
    ahead.size > 0 &&
      `A profile was run for a day still to come (${listed(ahead)}), and shows the law of that day.`,
    ...packWarnings(releases, day),
  ];
  return { releases, warnings: warnings.filter((line) => typeof line === 'string') };
}
