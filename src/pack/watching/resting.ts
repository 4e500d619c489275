import type { IsoDate } from '../../law/dates.js';
import type { Work } from '../../release/corpus/catalogue.js';
import type { StoredUnit } from '../../release/corpus/stored-unit.js';
import type { Rules, ServedRelease } from '../../release/library/served-release.js';
import { anchorKey } from '../../rules/program/anchors.js';
import type { Norm } from '../../rules/program/norm.js';
import { type Cite, packOf } from '../../rules/program/program.js';

const REASONS = ['text', 'condition', 'date', 'penalty'] as const;

export interface TouchedNorm {
  /** `pack#name`. */
  readonly norm_id: string;
  readonly eid: string;
  readonly citation: string;
  /**
   * What changed: its own provision (`text`), that of a rule or figure that decides it (`condition`), the one that
   * sets its date of application (`date`), or that of its `penalty`.
   */
  readonly reasons: readonly (typeof REASONS)[number][];
  /** The changed articles, sections or annexes by way of which it has those reasons. */
  readonly through: readonly string[];
}

/** A day of application that the pack states, whose basis has changed. */
export interface TouchedDay {
  readonly from: IsoDate;
  readonly scope: string | null;
  readonly basis: string;
}

export interface Resting {
  /** Those whose own text changed come first. */
  readonly norms: readonly TouchedNorm[];
  readonly days: readonly TouchedDay[];
}

interface Texts {
  readonly release: ServedRelease;
  readonly act: Work;
  readonly stored: readonly StoredUnit[];
  readonly found: readonly StoredUnit[];
}

/** The norms and days of a release that rest on these units, on a part of one, or on words that lead into one. */
export function restingOn(changed: readonly string[], { release, act, stored, found }: Texts): Resting {
  const parents = new Map([...found, ...stored].map(({ eid, parent }) => [eid, parent]));
  const divisions = new Set(
    [...found, ...stored].flatMap(({ eid, kind }) => (kind === 'division' ? eid : [])),
  );
  const lineOf = (eid: string | null | undefined): string[] =>
    eid ? [eid, ...lineOf(parents.get(eid))] : [];
  const provisionOf = (eid: string): string => lineOf(eid).findLast((outer) => !divisions.has(outer)) ?? eid;
  const around = new Set(changed.flatMap(lineOf));
  // A new heading of a chapter changes none of its articles.
  const leading = new Set(changed.filter((eid) => !divisions.has(eid)));
  const isTouched = (eid: string): boolean =>
    around.has(eid) || lineOf(eid).some((outer) => leading.has(outer));

  // One point of the article on dates can except units from another, so all its days are in doubt together.
  const provisions = new Map(
    stored.flatMap(({ eid, citation }) =>
      around.has(provisionOf(eid)) && !divisions.has(eid) ? [[citation, eid]] : [],
    ),
  );
  const daysOf = (unit: StoredUnit | undefined): TouchedDay[] =>
    (unit?.details.application ?? [])
      .filter(({ basis, parts }) => parts === undefined && provisions.has(basis))
      .map(({ from, scope, basis }) => ({ from, scope, basis }));
  const days = [...new Map(stored.flatMap(daysOf).map((day) => [JSON.stringify(day), day]))]
    .toSorted(([a], [b]) => (a < b ? -1 : 1))
    .map(([, day]) => day);

  const { rules } = release;
  if (!rules || changed.length === 0) return { norms: [], days };
  const isOwn = (cite: Cite): boolean => rules.anchors[anchorKey(cite)]?.work_iri === act.iri;
  const changeAt = (cite: Cite | null | undefined): string[] =>
    cite && isOwn(cite) && isTouched(cite.eid) ? [provisionOf(cite.eid)] : [];
  const doubtsOf = doubts(rules, changeAt);
  const units = new Map([...found, ...stored].map((unit) => [unit.eid, unit]));
  const norms = rules.program.norms.flatMap((norm: Norm): TouchedNorm[] => {
    const { name, cite, penalty, datedBy } = norm;
    const ownDays = isOwn(cite) ? daysOf(units.get(cite.eid)) : [];
    const changes = {
      text: changeAt(cite),
      condition: doubtsOf(`norm ${name}`),
      date: [
        ...ownDays.map(({ basis }) => provisionOf(provisions.get(basis) ?? basis)),
        ...doubtsOf(datedBy ?? ''),
      ],
      penalty: changeAt(penalty?.cite),
    };
    const reasons = REASONS.filter((reason) => changes[reason].length > 0);
    if (reasons.length === 0 || packOf(name) !== release.pack) return [];
    return [
      {
        norm_id: name,
        eid: cite.eid,
        citation: rules.anchors[anchorKey(cite)]?.citation ?? cite.eid,
        reasons,
        through: [...new Set(Object.values(changes).flat())].map((eid) => units.get(eid)?.citation ?? eid),
      },
    ];
  });
  const rank = ({ reasons }: TouchedNorm): number => Number(reasons[0] !== 'text');
  return { norms: norms.toSorted((a, b) => rank(a) - rank(b)), days };
}

/** The changed provisions on which a predicate, a parameter or `norm N` rests, directly or through others. */
function doubts({ program }: Rules, changeAt: (cite: Cite | null) => string[]): (name: string) => string[] {
  const norms = new Map(program.norms.map((norm) => [norm.name, norm]));
  const normOf = new Map(program.predicates.map(({ name, norm }) => [name, norms.get(norm ?? '')]));
  const grounds = new Map<string, { changes: string[]; uses: string[] }>();
  const rest = (name: string, changes: string[], uses: Iterable<string> = []): void => {
    const known = grounds.get(name) ?? { changes: [], uses: [] };
    known.changes.push(...changes);
    known.uses.push(...uses);
    grounds.set(name, known);
  };
  for (const { name, cite, norm } of program.predicates) {
    if (norm === null) rest(name, changeAt(cite));
    else rest(`norm ${norm}`, [], [name]);
  }
  for (const { name, values } of program.parameters)
    rest(
      name,
      values.flatMap(({ cite }) => changeAt(cite)),
    );
  for (const rule of program.rules) {
    // The rules that a norm was lowered to carry its own cite, which is its `text`.
    const isOwnText = rule.cite.eid === normOf.get(rule.predicate)?.cite.eid;
    rest(rule.predicate, isOwnText ? [] : changeAt(rule.cite), namesIn(rule));
  }
  for (const blocker of program.blockers) {
    const name = program.rules.find((rule) => rule.name === blocker.blocks)?.predicate ?? blocker.blocks;
    rest(name, changeAt(blocker.cite), namesIn(blocker));
  }
  for (const { name, deadline, recurrence } of program.norms)
    rest(`norm ${name}`, [], namesIn({ deadline, recurrence }));

  return (name) => {
    const reached = new Set([name]);
    // A set's iterator reaches what is added on the way.
    for (const user of reached) for (const used of grounds.get(user)?.uses ?? []) reached.add(used);
    return [...reached].flatMap((one) => grounds.get(one)?.changes ?? []);
  };
}

/** Every `pack#name` that a statement mentions, however deep in its expressions. */
function namesIn(statement: unknown, names = new Set<string>()): Set<string> {
  if (typeof statement === 'string' && statement.includes('#')) names.add(statement);
  if (typeof statement === 'object' && statement !== null)
    for (const part of Object.values(statement)) namesIn(part, names);
  return names;
}
