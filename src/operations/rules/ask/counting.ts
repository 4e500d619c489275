import { type ErrorCode, LexpinError } from '../../../law/errors.js';
import type { Library } from '../../../release/library/library.js';
import type { Calendar, Policy } from '../../../rules/deadlines/periods.js';
import { labelIn } from '../../../rules/explain/statements.js';
import { packOf, shortName } from '../../../rules/program/program.js';
import { select } from '../../selection.js';
import { type Package, packagesOf } from '../packages.js';
import type { Request } from './request.js';

/** A policy or a calendar, with the package that has it. */
export interface Lent<Item> {
  readonly item: Item;
  readonly from: Package;
}

/** The packages to look in: the one asked about first, then any other that answers unnamed. */
export function lenders(library: Library, asked: Request, first: Package | undefined): Package[][] {
  const others = packagesOf(select(library, { release: asked.release }).unnamed);
  return first ? [[first], others] : [others];
}

export function policyNamed(groups: readonly Package[][], name: string): Lent<Policy> {
  return named(groups, name, ({ program }) => program.policies, 'unknown_policy');
}

/** Without a name, the calendar that the policy itself fixes, if it does. */
export function calendarFor(
  groups: readonly Package[][],
  name: string | undefined,
  policy: Lent<Policy> | undefined,
): Lent<Calendar> | undefined {
  const wanted = name ?? policy?.item.calendar ?? undefined;
  if (wanted === undefined) return undefined;
  return named(
    policy ? [[policy.from], ...groups] : groups,
    wanted,
    ({ program }) => program.calendars,
    'unknown_calendar',
  );
}

export function missingPolicy(
  groups: readonly Package[][],
  suggested: string | null | undefined,
): LexpinError {
  // A package that was named and has policies of its own offers only those.
  const offered = groups.map((group) => group.flatMap(({ program }) => program.policies));
  const policies = new Map(offered.find((some) => some.length > 0)?.map((policy) => [policy.name, policy]));
  const offers = [...policies.values()].map(
    ({ name, labels }) => `\`${shortName(name)}\` (${packOf(name)}: ${labelIn(labels)})`,
  );
  return new LexpinError(
    'MISSING_POLICY',
    `A deadline needs a \`policy\`, and none is assumed. On offer: ${offers.join('; ') || 'none'}.`,
    {
      hint: suggested
        ? `The pack counts this norm under \`${shortName(suggested)}\`.`
        : 'Ask which law governs the period.',
    },
  );
}

/** Whether a count needs a calendar shows only in counting, where the served ones are not known. */
export function offeringCalendars<Counted>(groups: readonly Package[][], count: () => Counted): Counted {
  try {
    return count();
  } catch (error) {
    if (!(error instanceof LexpinError && error.code === 'missing_calendar')) throw error;
    const names = groups
      .flat()
      .flatMap(({ program }) => program.calendars.map(({ name }) => shortName(name)));
    throw new LexpinError(error.code, error.message, {
      hint: `${error.hint} On offer: ${[...new Set(names)].join(', ') || 'none'}.`,
    });
  }
}

function named<Item extends { name: string }>(
  groups: readonly Package[][],
  written: string,
  itemsOf: (held: Package) => readonly Item[],
  code: ErrorCode,
): Lent<Item> {
  const offered = groups.map((group) =>
    group.flatMap((from) => itemsOf(from).map((item) => ({ item, from }))),
  );
  const wanted = written.toLowerCase();
  for (const group of offered) {
    const fits = group.filter(({ item }) =>
      [item.name, shortName(item.name)].some((name) => name.toLowerCase() === wanted),
    );
    const candidates = [...new Set(fits.map(({ item }) => item.name))];
    if (candidates.length > 1)
      throw new LexpinError('ambiguous', `Several packages have \`${written}\`.`, { candidates });
    const found = fits.find(({ item, from }) => packOf(item.name) === from.release.pack) ?? fits[0];
    if (found) return found;
  }
  const names = new Set(offered.flat().map(({ item }) => shortName(item.name)));
  throw new LexpinError(
    code,
    `No served package has a ${code === 'unknown_policy' ? 'policy' : 'calendar'} \`${written}\`.`,
    {
      hint: `On offer: ${[...names].join(', ') || 'none'}.`,
    },
  );
}
