import * as z from 'zod';
import type { IsoDate } from '../../../../law/dates.js';
import { LexpinError } from '../../../../law/errors.js';
import { ruledOutSchema } from '../../../regulation/atoms/ruled-out.js';
import { packLabel, packLabelSchema, packWarnings } from '../../../selection.js';
import type { Plan } from '../evaluation/reconcile.js';
import type { Ready } from '../evaluation/runner.js';
import type { Scope } from '../evaluation/scope.js';
import { changesSchema, countsOf, packRunOf, totalsSchema } from './run.js';

/** What a run and its preview both say. */
export const outcomeSchema = z.object({
  as_of: z.string(),
  totals: totalsSchema,
  changes: changesSchema,
  ruled_out: z.array(ruledOutSchema),
  packs: z.array(packLabelSchema),
  warnings: z.array(z.string()),
});

export function outcomeOf(
  { scope, evaluated }: Ready,
  plans: readonly Plan[],
): z.infer<typeof outcomeSchema> {
  const warnings = [
    ...scope.warnings,
    ...evaluated.flatMap((pack) => pack.warnings),
    ...packWarnings(scope.releases, scope.day),
  ];
  return {
    as_of: scope.day,
    ...countsOf(plans.map(packRunOf)),
    ruled_out: evaluated.flatMap(({ ruled_out }) => ruled_out),
    packs: scope.releases.map(packLabel),
    warnings: [...new Set(warnings)],
  };
}

/** A run is never undone by the calendar, so one mistyped year would silence a profile's impacts until then. */
export function aheadWarnings(day: IsoDate, today: IsoDate): string[] {
  if (day <= today) return [];
  return [
    `${day} is after today. What was run stands at that day, so no duty that starts before it will raise an impact when it does. \`allow_rewind\` goes back, and preview_customer_lifecycle looks ahead without writing.`,
  ];
}

/** An empty result would read as "no duties". */
export function requirePacks({ releases, warnings }: Scope): void {
  if (releases.length > 0) return;
  throw new LexpinError('not_modelled', 'None of the packs asked for can be evaluated here.', {
    hint: warnings.join(' ') || 'Name a pack that has duties in `pack_ids`; list_packs shows them.',
  });
}
