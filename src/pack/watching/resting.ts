import type { IsoDate } from '../../law/dates.js';
import type { Work } from '../../release/corpus/catalogue.js';
import type { StoredUnit } from '../../release/corpus/stored-unit.js';
import type { Rules, ServedRelease } from '../../release/library/served-release.js';
import { anchorKey } from '../../rules/program/anchors.js';
import type { Norm } from '../../rules/program/norm.js';
import { type Cite, packOf } from '../../rules/program/program.js';

export interface TouchedNorm {
  /** `pack#name`. */
  readonly norm_id: string;
  readonly eid: string;
  readonly citation: string;
  /**
   * What changed: its own provision (`text`), that of a rule or figure that decides it (`condition`), the one that
   * sets its date of application (`date`), or that of its `penalty`.
   */
  readonly reasons: readonly ('text' | 'condition' | 'date' | 'penalty')[];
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
  const around = new Set(changed.flatMap(lineOf));
  // A new heading of a chapter changes none of its articles.
  const leading = new Set(changed.filter((eid) => !divisions.has(eid)));
  const isTouched = (eid: string): boolean =>
    around.has(eid) || lineOf(eid).some((outer) => leading.has(outer));

  // One point of the article on dates can except units from another, so all its days are in doubt together.
  const provisions = new Set(
    stored.flatMap(({ eid, citation }) =>
      lineOf(eid).some((outer) => !divisions.has(outer) && around.has(outer)) ? citation : [],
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
  const rests = (cite: Cite): boolean => isOwn(cite) && isTouched(cite.eid);
  const doubtful = doubtfulNames(rules, rests);
  const units = new Map(stored.map((unit) => [unit.eid, unit]));
  const norms = rules.program.norms.flatMap((norm: Norm): TouchedNorm[] => {
    const { name, cite, penalty, datedBy } = norm;
    const isDated = (isOwn(cite) && daysOf(units.get(cite.eid)).length > 0) || doubtful.has(datedBy ?? '');
    const reasons = [
      rests(cite) && ('text' as const),
      doubtful.has(`norm ${name}`) && ('condition' as const),
      isDated && ('date' as const),
      penalty !== null && rests(penalty.cite) && ('penalty' as const),
    ].filter((reason) => reason !== false);
    if (reasons.length === 0 || packOf(name) !== release.pack) return [];
    return [
      {
        norm_id: name,
        eid: cite.eid,
        citation: rules.anchors[anchorKey(cite)]?.citation ?? cite.eid,
        reasons,
      },
    ];
  });
  const rank = ({ reasons }: TouchedNorm): number => Number(reasons[0] !== 'text');
  return { norms: norms.toSorted((a, b) => rank(a) - rank(b)), days };
}

/** The predicates and parameters that rest on a change, directly or through others, and `norm N` for their norms. */
function doubtfulNames({ program }: Rules, rests: (cite: Cite) => boolean): Set<string> {
  const norms = new Map(program.norms.map((norm) => [norm.name, norm]));
  const normOf = new Map(program.predicates.map(({ name, norm }) => [name, norms.get(norm ?? '')]));
  const doubtful = new Set([
    ...program.predicates
      .filter(({ cite, norm }) => norm === null && cite && rests(cite))
      .map(({ name }) => name),
    ...program.parameters
      .filter(({ values }) => values.some(({ cite }) => rests(cite)))
      .map(({ name }) => name),
    // The rules that a norm was lowered to carry its own cite, which is its `text`.
    ...program.rules
      .filter(({ cite, predicate }) => rests(cite) && cite.eid !== normOf.get(predicate)?.cite.eid)
      .map(({ predicate }) => predicate),
  ]);
  const uses = program.rules.map((rule) => ({ name: rule.predicate, used: namesIn(rule) }));
  for (const blocker of program.blockers) {
    const name = program.rules.find((rule) => rule.name === blocker.blocks)?.predicate ?? blocker.blocks;
    if (rests(blocker.cite)) doubtful.add(name);
    uses.push({ name, used: namesIn(blocker) });
  }
  // A set's iterator reaches what is added on the way.
  for (const used of doubtful) for (const rule of uses) if (rule.used.has(used)) doubtful.add(rule.name);
  for (const [name, norm] of normOf) if (norm && doubtful.has(name)) doubtful.add(`norm ${norm.name}`);
  for (const { name, deadline, recurrence } of program.norms)
    if ([...namesIn({ deadline, recurrence })].some((used) => doubtful.has(used)))
      doubtful.add(`norm ${name}`);
  return doubtful;
}

/** Every `pack#name` that a statement mentions, however deep in its expressions. */
function namesIn(statement: unknown, names = new Set<string>()): Set<string> {
  if (typeof statement === 'string' && statement.includes('#')) names.add(statement);
  if (typeof statement === 'object' && statement !== null)
    for (const part of Object.values(statement)) namesIn(part, names);
  return names;
}
