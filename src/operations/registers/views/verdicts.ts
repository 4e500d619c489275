import * as z from 'zod';
import type { IsoDate } from '../../../law/dates.js';
import type { ServedRelease } from '../../../release/library/served-release.js';
import { LOCAL_OPERATOR } from '../../caller.js';
import { type Context, type Unreceipted } from '../../operation.js';
import { type EntityProfile, entityProfile } from '../../profile/entity-profile.js';
import { readOrganisation } from '../../profile/organisation.js';
import { listObligations } from '../../regulation/list-obligations.js';
import { packWarnings } from '../../selection.js';

export const VERDICTS = [
  'applies',
  'undetermined',
  'applies_later',
  'does_not_apply',
  'not_modelled',
] as const;

export const requiredProfile = z.looseObject({}).pipe(entityProfile).describe('As in list_obligations');

const { classifications, questions, totals } = listObligations.output.shape;

export const verdictSchema = z.object({
  pack_id: z.string(),
  release: z.string(),
  verdict: z.enum(VERDICTS),
  reasons: z.array(z.string()),
  totals: totals.nullable().describe('The sizes of the lists of list_obligations'),
  assumptions: z.array(z.string()).describe('What was presumed of the norms behind the verdict'),
  classifications,
  questions,
  warnings: z.array(z.string()),
});

export type Verdict = z.infer<typeof verdictSchema>;
type Register = Unreceipted<z.infer<typeof listObligations.output>>;

export const VERDICT_LIMIT =
  'A verdict is about the norms that a pack models. Provisions that it leaves out, and other law, may still bind.';

const MOST_WHEN_BRIEF = 3;

/** Each is read off the pack's register, so the two cannot disagree. */
export function verdictsOf(
  releases: readonly ServedRelease[],
  entity_profile: EntityProfile,
  day: IsoDate,
  context: Context,
): Promise<Verdict[]> {
  // A mistyped profile is refused even where no pack would read it.
  readOrganisation(context.library, entity_profile);
  return Promise.all(
    releases.map(async (held) => {
      const named = { pack_id: held.pack, release: held.name };
      if (!held.catalogue.rules?.norms) {
        const reasons = [
          'The pack models no duties. Its law may still bind: read it with search_regulation.',
        ];
        const nothing = { totals: null, assumptions: [], classifications: [], questions: [], warnings: [] };
        return { ...named, verdict: 'not_modelled' as const, reasons, ...nothing };
      }
      const asked = { entity_profile, pack_id: held.pack, as_of: day, limit: Infinity, offset: 0 };
      const { data } = await listObligations.handle(asked, context, LOCAL_OPERATOR);
      const general = packWarnings([held], day);
      const deciding = [data.obligations, data.undetermined, data.upcoming, data.entitlements, data.excluded];
      const behind = deciding.find((list) => list.length > 0) ?? [];
      return {
        ...named,
        verdict: verdictOf(data),
        reasons: reasonsOf(data),
        totals: data.totals,
        assumptions: [...new Set(behind.flatMap(({ assumptions }) => assumptions ?? []))],
        classifications: data.classifications,
        questions: data.questions,
        warnings: data.warnings.filter((warning) => !general.includes(warning)),
      };
    }),
  );
}

function verdictOf({ totals: count }: Register): Verdict['verdict'] {
  if (count.obligations > 0) return 'applies';
  if (count.undetermined > 0) return 'undetermined';
  if (count.entitlements > 0) return 'applies';
  return count.upcoming > 0 ? 'applies_later' : 'does_not_apply';
}

function reasonsOf(register: Register): string[] {
  const { obligations, undetermined, upcoming, entitlements, excluded, ruled_out } = register;
  const exemptions = new Set(
    excluded.flatMap(({ excluded_by = [] }) => excluded_by.map((by) => by.citation)),
  );
  const count = (what: string, list: Register['obligations']): string | false =>
    list.length > 0 && `${what}: ${list.length}, the first at ${list[0]?.citation}.`;
  const reasons = [
    count('Duties and prohibitions that bind', obligations),
    count('Norms that are undetermined', undetermined),
    count(`Norms that start on or after ${upcoming[0]?.applies_from}`, upcoming),
    count('Powers, liberties and immunities', entitlements),
    excluded.length > 0 &&
      `Norms that an exemption lifts: ${excluded.length}, by ${[...exemptions].join('; ')}.`,
    ...ruled_out.flatMap(({ because }) => because.map((condition) => `Not met: ${condition}.`)),
  ].filter((reason) => reason !== false);
  return reasons.length > 0 ? reasons : ['No modelled norm stands on this day.'];
}

export function briefVerdict(verdict: Verdict): Verdict {
  const first = <Item>(items: readonly Item[]): Item[] => items.slice(0, MOST_WHEN_BRIEF);
  return {
    ...verdict,
    reasons: verdict.verdict === 'does_not_apply' ? first(verdict.reasons) : verdict.reasons,
    assumptions: first(verdict.assumptions),
    classifications: first(verdict.classifications),
    questions: first(verdict.questions),
    warnings: [
      ...verdict.warnings,
      `Only the first ${MOST_WHEN_BRIEF} of each list fit. list_obligations has the rest.`,
    ],
  };
}
