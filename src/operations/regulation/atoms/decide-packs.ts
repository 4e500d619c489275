import * as z from 'zod';
import type { IsoDate } from '../../../law/dates.js';
import type { Organisation } from '../../profile/organisation.js';
import { type Package, packagesOf } from '../../rules/packages.js';
import { decide, type Decision, type Decisions } from './decide.js';
import { questionSchema } from './questions.js';
import { type DutyPacks, registerWarnings } from './register-packs.js';
import { ruledOut, ruledOutSchema } from './ruled-out.js';

/** What a register or a calendar says of the duties that it could not list or decide. */
export const unlistedFields = {
  questions: z.array(questionSchema),
  ruled_out: z.array(ruledOutSchema),
  not_modelled: z.array(z.string()).describe('Packs that have text and no duties'),
};

export interface DecidedPacks {
  readonly byPack: (Decisions & { readonly held: Package })[];
  readonly decisions: Decision[];
  readonly ruled_out: z.infer<typeof ruledOutSchema>[];
  readonly warnings: string[];
}

/** Where the obligation register, its views and the calendar all start, so that they cannot disagree. */
export function decidePacks(
  { modelled, unmodelled }: DutyPacks,
  organisation: Organisation | undefined,
  day: IsoDate,
): DecidedPacks {
  const byPack = packagesOf(modelled).map((held) => ({ held, ...decide(held, organisation, day) }));
  const ruled_out = byPack.flatMap(({ held, decisions }) => ruledOut(held.release.pack, decisions));
  const conflicts = byPack.flatMap((pack) => pack.conflicts);
  return {
    byPack,
    decisions: byPack.flatMap(({ decisions }) => decisions),
    ruled_out,
    warnings: registerWarnings(ruled_out, unmodelled, conflicts),
  };
}
