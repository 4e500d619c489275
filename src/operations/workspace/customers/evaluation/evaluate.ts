import type { IsoDate } from '../../../../law/dates.js';
import type { Library } from '../../../../release/library/library.js';
import type { ServedRelease } from '../../../../release/library/served-release.js';
import { reviewKindOf } from '../../../../rules/program/review.js';
import type { EntityProfile } from '../../../profile/entity-profile.js';
import { candidateWarnings } from '../../../regulation/atoms/atom.js';
import type { Decision } from '../../../regulation/atoms/decide.js';
import { type DecidedPacks, decidePacks } from '../../../regulation/atoms/decide-packs.js';
import { type Package, packagesOf } from '../../../rules/packages.js';
import { dutiesIn, type Reaching } from './duties.js';
import { asAnswered, savedOrganisation, type Vocabulary } from './saved-profile.js';

/** What one pack says of a profile on a day. */
export interface Evaluated extends Pick<DecidedPacks, 'ruled_out' | 'warnings'> {
  readonly held: Package;
  readonly decisions: readonly Decision[];
  readonly duties: readonly Reaching[];
}

const MOST_NAMED = 8;

/** The evaluation of `list_obligations`, pack by pack, since each may have added its own values to the vocabulary. */
export function evaluate(
  library: Library,
  releases: readonly ServedRelease[],
  { profile, vocabulary }: { profile: EntityProfile; vocabulary: Vocabulary },
  day: IsoDate,
): Evaluated[] {
  const saved = savedOrganisation(library, profile);
  return packagesOf(releases).map((held) => {
    const { organisation, unasked } = asAnswered(held.law, saved, vocabulary);
    const { decisions, ruled_out, warnings } = decidePacks(
      { modelled: [held.release], unmodelled: [] },
      organisation,
      day,
    );
    const named = `${unasked.slice(0, MOST_NAMED).join(', ')}${unasked.length > MOST_NAMED ? ' and more' : ''}`;
    if (unasked.length > 0)
      warnings.push(
        `${held.release.pack} reads values that were not on offer when the profile was saved (${named}), so they are unknown. Send \`entity_profile\` again to answer for them.`,
      );
    warnings.push(...candidateWarnings(decisions.map(({ norm }) => reviewKindOf(norm))));
    return { held, decisions, duties: dutiesIn(decisions, day), ruled_out, warnings };
  });
}
