import type { IsoDate } from '../../../law/dates.js';
import type { Library } from '../../../release/library/library.js';
import type { ServedRelease } from '../../../release/library/served-release.js';
import { reviewKindOf } from '../../../rules/program/review.js';
import { readOrganisation } from '../../profile/organisation.js';
import { packLabel, packWarnings } from '../../selection.js';
import { candidateWarnings } from '../atoms/atom.js';
import { classificationsOf, openClassifications } from '../atoms/classifications.js';
import { type DecidedAtom, decidedAtom } from '../atoms/decide.js';
import { decidePacks } from '../atoms/decide-packs.js';
import { filterOf } from '../atoms/filter.js';
import { questionsOf } from '../atoms/questions.js';
import { type List, LISTS, perList, sortedInto } from '../atoms/register.js';
import type { DutyPacks } from '../atoms/register-packs.js';
import { assumptionsIn } from '../atoms/register-page.js';
import type { Data, Input } from './schema.js';

export interface WholeRegister {
  readonly listed: Record<List, DecidedAtom[]>;
  /** What every page repeats. */
  readonly summary: Omit<Data, List | 'packs' | 'next'>;
  readonly packs: Data['packs'];
}

export function wholeRegister(
  library: Library,
  { modelled, unmodelled }: DutyPacks,
  asked: Input,
  day: IsoDate,
): WholeRegister {
  const organisation = asked.entity_profile && readOrganisation(library, asked.entity_profile);
  const {
    byPack,
    decisions: all,
    ruled_out,
    warnings,
  } = decidePacks({ modelled, unmodelled }, organisation, day);
  const wanted = all.filter(filterOf(library, asked));
  const lists = sortedInto(wanted);
  const totals = perList((list) => lists[list].length);
  const listed = perList((list) => lists[list].map((decision) => decidedAtom(decision, day)));
  const inquiries = byPack.flatMap(({ inquiry }) => inquiry ?? []);
  const binding = byPack.flatMap(
    ({ held, inquiry }) => (lists.obligations.some((each) => each.held === held) && inquiry) || [],
  );

  const summary: WholeRegister['summary'] = {
    as_of: day,
    applicability: organisation ? 'decided' : 'reported',
    classifications: organisation
      ? inquiries.flatMap((inquiry) => classificationsOf(inquiry, organisation))
      : [],
    questions: questionsOf([
      ...lists.undetermined.flatMap(({ entry }) => entry ?? []),
      ...(organisation ? binding.flatMap((inquiry) => openClassifications(inquiry, organisation)) : []),
    ]),
    assumptions: assumptionsIn(Object.values(listed).flat()),
    ruled_out,
    not_modelled: unmodelled,
    total: Object.values(totals).reduce((sum, count) => sum + count),
    totals,
    warnings: [
      !organisation &&
        'No profile was given, so nothing is decided: these are all the duties of the pack, whomever they bind.',
      wanted.length === 0 &&
        all.length > 0 &&
        `None of the ${all.length} atoms passes the \`query\` and \`duty_holder\` given.`,
      ...warnings,
      lists.undetermined.some(({ norm, upcomingOn }) => norm.startUnknown && upcomingOn) &&
        `Atoms with the status not_modelled are undetermined because their wording on ${day} is not held.`,
      ...candidateWarnings(all.map(({ norm }) => reviewKindOf(norm))),
      ...packWarnings(modelled, day),
    ].filter((line) => typeof line === 'string'),
  };
  const packs = modelled.map((pack) =>
    ruled_out.some(({ pack_id }) => pack_id === pack.pack) ? packLabel(pack) : countedPack(pack, listed),
  );
  return { listed, summary, packs };
}

function countedPack(pack: ServedRelease, listed: WholeRegister['listed']): Data['packs'][number] {
  const counts = LISTS.map(
    (list) => [list, listed[list].filter(({ pack_id }) => pack_id === pack.pack).length] as const,
  );
  const { limitations } = pack.catalogue;
  return {
    ...packLabel(pack),
    limitations,
    totals: Object.fromEntries(counts.filter(([, count]) => count > 0)),
  };
}
