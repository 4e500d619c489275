import type { ServedRelease } from '../../../../release/library/served-release.js';
import type { ProfileRow } from '../../../../workspace/customers/rows.js';
import type { Context } from '../../../operation.js';
import { registerWarnings } from '../../../regulation/atoms/register-packs.js';
import { packWarnings } from '../../../selection.js';
import { pinsOf } from '../evaluation/pins.js';
import { activeProfiles } from '../evaluation/recompute.js';
import { scopeOf } from '../evaluation/scope.js';
import { sees, type Sight } from '../sight.js';

const MOST_WARNINGS = 8;

/** Gathers all that makes the stored rows of some profiles less than today's answer. */
export class Currency {
  readonly #context: Context;
  readonly #sight: Sight;
  /** By pack and by release. */
  readonly #pinned = new Set<string>();
  readonly #stale = new Set<string>();
  readonly #warnings = new Set<string>();

  constructor(context: Context, sight: Sight) {
    this.#context = context;
    this.#sight = sight;
  }

  /** What one profile rules out is told only where the list is about that profile. */
  add(profile: ProfileRow, isNamed = false): void {
    const [{ library, today }, sight, warnings] = [this.#context, this.#sight, this.#warnings];
    let day = today();
    const ruledOut: { pack_id: string }[] = [];
    for (const [pack, pin] of Object.entries(pinsOf(profile))) {
      if (!pin || !sees(sight, pack)) continue;
      this.#pinned.add(pack).add(pin.release);
      if (pin.isDropped)
        warnings.add(`A profile no longer follows ${pack}, so those instances are not kept up to date.`);
      if (pin.isRuledOut && isNamed) ruledOut.push({ pack_id: pack });
      if (pin.as_of > day) day = pin.as_of;
    }
    for (const warning of registerWarnings(ruledOut, [], [])) warnings.add(warning);
    if (day > today())
      warnings.add(`A profile was run for ${day}, which is still to come, and shows the law of that day.`);
    if (profile.status === 'archived') warnings.add('An archived profile is not kept up to date.');
    else if (profile.runs === 0)
      warnings.add(
        'A profile that has never been run has no instances, whatever its duties. Call run_customer_applicability.',
      );
    else {
      const scope = scopeOf(profile, { kind: 'recompute', library, sight, day, mayRewind: false });
      for (const { pack } of scope.releases) this.#stale.add(pack);
      for (const warning of scope.warnings) warnings.add(warning);
    }
  }

  async addUntilStale(tenant: string): Promise<void> {
    for await (const profile of activeProfiles(this.#context.workspace, tenant)) {
      if (this.#stale.size > 0) return;
      this.add(profile);
    }
  }

  /** `releases` are those served that the rows rest on. */
  told(): { releases: ServedRelease[]; warnings: string[] } {
    const { library, today } = this.#context;
    const served = library.releases.filter(({ pack }) => this.#pinned.has(pack));
    const stale = `What is stored for ${[...this.#stale].sort().join(', ')} may be out of date: the release, the profile or the day has moved since a profile's last run. Call recompute_customer_change_impacts.`;
    return {
      releases: served.filter(({ name }) => this.#pinned.has(name)),
      warnings: [
        ...(this.#stale.size > 0 ? [stale] : []),
        ...[...this.#warnings].slice(0, MOST_WARNINGS),
        ...packWarnings(served, today()),
      ],
    };
  }
}
