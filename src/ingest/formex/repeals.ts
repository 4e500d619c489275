import { type Draft, flatten } from '../draft.js';
import type { Ledger } from '../ledger.js';
import { parseHeading } from '../numbering/headings.js';
import { nameOf } from '../numbering/labels.js';
import { line, type Line } from '../numbering/line.js';
import type { Scribe } from '../numbering/scribe.js';
import { childAt, type XmlElement } from '../xml/tree.js';
import { wordsOf } from './title.js';
import { TITLE_ROLES } from './vocabulary.js';

/** The number that a deleted element was cited by, if it had one. */
export function numberOf(element: XmlElement): Line | undefined {
  const role = element.name === 'ARTICLE' ? 'article' : TITLE_ROLES.get(element.name);
  if (role === undefined || role === 'group') {
    const num = wordsOf(childAt(element, 'NO.PARAG') ?? childAt(element, 'NO.P'));
    return nameOf(num) === null ? undefined : line({ label: num, boxed: element.name === 'NP' });
  }
  const num = parseHeading(wordsOf(childAt(element, 'TI.ART') ?? childAt(element, 'TITLE', 'TI')))?.num;
  return num === undefined ? undefined : line({ role, text: num });
}

/**
 * Makes sure that the number of a deleted provision hides no law. It gives way to a provision in force that
 * has the same number, and it is in force itself if later words stand under it. A provision that has
 * lost all of its words is repealed.
 */
export function settleRepeals(drafts: Draft[], scribe: Scribe, ledger: Ledger): Draft[] {
  const units = flatten(drafts);
  if (scribe.deletions.length === 0 && units.every(isInForce)) return drafts;
  const deletedBy = new Map(scribe.deletions.map(({ after, key }) => [after, key]));
  for (const unit of units.toReversed()) {
    const hasLaw = unit.text !== '' || unit.closingText !== '' || unit.children.some(isInForce);
    const key = unit.children[0]?.amendedBy[0] ?? deletedBy.get(unit);
    const isProvision = unit.kind === 'article' || (unit.kind === 'paragraph' && unit.heading === null);
    if (hasLaw || scribe.illustrated.has(unit)) unit.status = 'in_force';
    else if (key && isProvision && isInForce(unit)) {
      unit.status = 'repealed';
      unit.amendedBy.push(key);
    }
  }
  const articles = new Set(units.filter((unit) => unit.kind === 'article' && isInForce(unit)).map(placeOf));
  const dropped = new Set<Draft>();

  function withoutSuperseded(siblings: readonly Draft[]): Draft[] {
    const taken = new Set(siblings.filter(isInForce).map(placeOf));
    return siblings.filter((unit) => {
      const name = placeOf(unit);
      const isKept = isInForce(unit) || !(taken.has(name) || articles.has(name));
      taken.add(name);
      if (isKept) unit.children = withoutSuperseded(unit.children);
      else for (const gone of flatten([unit])) dropped.add(gone);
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

function placeOf({ element, label }: Draft): string {
  return `${element}_${label}`;
}
