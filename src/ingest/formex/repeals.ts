import type { Draft } from '../draft.js';
import type { Ledger } from '../ledger.js';
import { inReadingOrder } from '../numbering/finish.js';
import type { Scribe } from '../numbering/scribe.js';

/**
 * Makes sure that the number of a deleted provision hides no law. It gives way to a provision in force that
 * has the same number, and it is in force itself if later words stand under it.
 */
export function settleRepeals(drafts: Draft[], scribe: Scribe, ledger: Ledger): Draft[] {
  const units = inReadingOrder(drafts);
  if (!units.some(({ status }) => status === 'repealed')) return drafts;
  for (const unit of units.toReversed()) {
    const hasLaw = unit.text !== '' || unit.closingText !== '' || unit.children.some(isInForce);
    if (hasLaw) unit.status = 'in_force';
  }
  const articles = new Set(units.filter((unit) => unit.kind === 'article' && isInForce(unit)).map(nameOf));
  const dropped = new Set<Draft>();

  function withoutSuperseded(siblings: readonly Draft[]): Draft[] {
    const taken = new Set(siblings.filter(isInForce).map(nameOf));
    return siblings.filter((unit) => {
      const name = nameOf(unit);
      const isKept = isInForce(unit) || !(taken.has(name) || articles.has(name));
      taken.add(name);
      if (isKept) unit.children = withoutSuperseded(unit.children);
      else for (const gone of inReadingOrder([unit])) dropped.add(gone);
      return isKept;
    });
  }

  const kept = withoutSuperseded(drafts);
  for (const { num, heading, notes } of dropped)
    ledger.discard('repealed', [num, heading, ...notes].join(' '));
  const deletions = scribe.deletions.splice(0).filter(({ after }) => !dropped.has(after));
  for (const deletion of deletions) scribe.deletions.push(deletion);
  return kept;
}

function isInForce({ status }: Draft): boolean {
  return status === 'in_force';
}

function nameOf({ element, label }: Draft): string {
  return `${element}_${label}`;
}
