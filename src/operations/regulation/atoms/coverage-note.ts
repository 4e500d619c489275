import type { StoredUnit } from '../../../release/corpus/stored-unit.js';
import { textOf } from '../match.js';
import type { Found } from '../pinpoint.js';

const MOST_NAMED = 5;
const CAUTION = 'A missing atom does not mean no duty.';

/** Says what the pack's rules leave out of a unit: all of it, or units inside it. */
export function coverageNote(found: Found, subtree: readonly StoredUnit[]): string | undefined {
  const { release, work } = found.held;
  const { coverage } = release;
  const { unit } = found.standing;
  if (!coverage || unit.kind === 'recital') return undefined;
  const round = new Set([...textOf(found).ancestorsOf(unit), unit].map(({ eid }) => eid));
  const inside = new Set(subtree.map(({ eid }) => eid));
  const isOfAct = coverage.work_iri === work.iri;
  const entries = isOfAct ? coverage.not_modelled : [];
  const isInScope = (eids: ReadonlySet<string>): boolean =>
    isOfAct && coverage.scope.some(({ units }) => units.some((eid) => eids.has(eid)));

  const listed = entries.filter(({ eid }) => round.has(eid) || inside.has(eid));
  const lines = listed
    .slice(0, MOST_NAMED)
    .map(
      ({ citation, partly, reason }) =>
        `${citation} is not modelled${partly ? ' in full' : ''}: ${reason.replace(/\.$/, '')}.`,
    );
  if (listed.length > MOST_NAMED)
    lines.push(`${listed.length - MOST_NAMED} more of its parts are not modelled; ask for them singly.`);
  if (!isInScope(round)) {
    const extent = isInScope(inside) ? 'partly outside' : 'outside';
    lines.unshift(`${unit.citation} is ${extent} the scope in which ${release.pack} models duties.`);
  }
  return lines.length > 0 ? [...lines, CAUTION].join(' ') : undefined;
}
