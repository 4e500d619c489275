import * as z from 'zod';
import type { Entry } from '../../../rules/ask/register.js';
import { labelOf } from '../../../rules/explain/statements.js';
import { type RuleReport, whyNot } from '../../../rules/explain/why-not.js';
import { PROFILE } from '../../../rules/program/profile.js';
import { packOf } from '../../../rules/program/program.js';
import { profileKeyOf } from '../../profile/keys.js';
import { UNNAMED_SUBJECT } from '../../profile/organisation.js';
import { isOfSubject } from '../../profile/pack-facts.js';
import type { Decision } from './decide.js';

export const ruledOutSchema = z.object({
  pack_id: z.string(),
  because: z.array(z.string()).describe('What in the profile rules it out'),
});

type Unmet = ReturnType<Entry['unmet']>[number];

/** A sentence, or a list of the profile and a value that it lacks. */
interface Reason {
  readonly about: string;
  readonly value?: string;
  /** It names what the profile lacks or an exclusion that holds, and so says more than the condition above it. */
  readonly isTelling: boolean;
}

/** Why some norms are out of scope, and how many. */
interface Ground {
  readonly reasons: readonly Reason[];
  norms: number;
}

const MOST_REASONS = 3;
const MOST_VALUES = 4;

/** A list that is given is complete, so one short list can rule a whole pack out. The caller must see that it did. */
export function ruledOut(pack: string, decisions: readonly Decision[]): z.infer<typeof ruledOutSchema>[] {
  if (decisions.length === 0 || decisions.some(({ entry }) => entry?.standing !== 'out_of_scope')) return [];
  let unexplained = groundsFor(decisions);
  const because: string[] = [];
  // The reason that accounts for the most norms, then the like for those that are left.
  while (because.length < MOST_REASONS) {
    const [about] = byFrequency(unexplained, (reasons) => new Set(reasons.map((one) => one.about)));
    if (about === undefined) break;
    const values = byFrequency(unexplained, (reasons) =>
      reasons.flatMap((one) => (one.about === about && one.value) || []),
    );
    because.push(
      values.length > 0
        ? `\`${about}\` lacks a value that the pack needs, such as ${values.slice(0, MOST_VALUES).join(', ')}`
        : about,
    );
    unexplained = unexplained.filter(({ reasons }) => !reasons.some((one) => one.about === about));
  }
  return [{ pack_id: pack, because }];
}

/** Norms that are alike fail on one and the same list, which is traced once. */
function groundsFor(decisions: readonly Decision[]): Ground[] {
  const known = new Map<string, Reason[]>();
  const grounds = new Map<Unmet[], Ground>();
  for (const { entry } of decisions) {
    if (!entry) continue;
    const unmet = entry.unmet();
    const ground = grounds.get(unmet) ?? {
      reasons: unmet.flatMap((one) => reasonsFor(one, entry, known)),
      norms: 0,
    };
    ground.norms += 1;
    grounds.set(unmet, ground);
  }
  return [...grounds.values()];
}

function byFrequency(
  grounds: readonly Ground[],
  itemsIn: (reasons: readonly Reason[]) => Iterable<string>,
): string[] {
  const counts = new Map<string, number>();
  for (const { reasons, norms } of grounds)
    for (const item of itemsIn(reasons)) counts.set(item, (counts.get(item) ?? 0) + norms);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([item]) => item);
}

function reasonsFor(unmet: Unmet, entry: Entry, known: Map<string, Reason[]>, citation?: string): Reason[] {
  let reasons = known.get(unmet.premise);
  if (reasons) return reasons;
  // Entered first, so that a recursive rule ends.
  known.set(unmet.premise, []);
  known.set(unmet.premise, (reasons = traced(unmet, entry, known, citation)));
  return reasons;
}

/** Follows a failed premise down the rules that came nearest, to the profile's list or the exclusion behind it. */
function traced(
  { premise, predicate: name }: Unmet,
  entry: Entry,
  known: Map<string, Reason[]>,
  citation?: string,
): Reason[] {
  const source = citation ? ` (${citation})` : '';
  const { evaluation, situation } = entry.inquiry;
  const relation = name === undefined ? undefined : situation.law.relation(name);
  const isNegated = premise.startsWith('not ');
  const bare = [{ about: `not met: ${premise}${source}`, isTelling: false }];
  if (!relation) return bare;
  const { predicate } = relation;
  if (packOf(predicate.name) === PROFILE && !isNegated) {
    // The country is looked up in a table of the Member States.
    if (predicate.kind === 'table')
      return [{ about: 'established_in', value: 'a Member State', isTelling: true }];
    return [
      {
        about: profileKeyOf(predicate.name),
        value: /"?([^\s(),"]+)"?\)$/.exec(premise)?.[1],
        isTelling: true,
      },
    ];
  }

  const args = isOfSubject(predicate) ? [entry.subject ?? null] : [];
  if (args.length < predicate.parameters.length) return bare;
  const rules = predicate.kind === 'derived' && !isNegated ? nearest(whyNot(evaluation, relation, args)) : [];
  const deeper = rules.flatMap((rule) => {
    const failed = rule.premises.find(({ status }) => status === 'not_satisfied');
    return failed ? reasonsFor(failed, entry, known, rule.citation) : [];
  });
  if (deeper.length > 0 && deeper.every(({ isTelling }) => isTelling)) return [...new Set(deeper)];
  const subjects = args.map((subject) => (subject === null || subject === UNNAMED_SUBJECT ? 'it' : subject));
  const label = labelOf(predicate, subjects) ?? premise.replace(/^not /, '');
  return [{ about: `${isNegated ? '' : 'it is not so that '}${label}${source}`, isTelling: isNegated }];
}

/** The rules that got furthest before a premise failed. */
function nearest(reports: readonly RuleReport[]): RuleReport[] {
  const failing = reports.filter(({ outcome, opposes }) => outcome === 'fails' && !opposes);
  const reach = ({ premises }: RuleReport): number =>
    premises.findIndex(({ status }) => status === 'not_satisfied');
  const furthest = Math.max(...failing.map(reach));
  return failing.filter((report) => reach(report) === furthest);
}
