import type { Draft } from '../draft.js';
import { ADVERB } from '../numbering/labels.js';
import { runIn } from './titles.js';

/** The common law has subsections and paragraphs, a German `§` subsections and points, the rest paragraphs and points. */
export type Tradition = 'civil' | 'german' | 'common';

const COMMON_LAW_LEVELS = ['para', 'subpara', 'clause', 'subclause'];
const AS_PRINTED = new RegExp(`^\\(?((?:\\d+|[a-z])${ADVERB}|\\d+[A-Z]+)[.)]?$`);
const SECTION = /^(?:§|\p{L}{3,}\.?) ?(\d+)/u;

/** Gives the parts of a provision the names that its tradition cites them by. */
export function nameParts(parent: Draft, tradition: Tradition, root = parent, level = 0): void {
  // An American subsection is lettered, and its paragraphs are numbered.
  const isAmerican = parent.children.some(({ children }) => children.some(({ num }) => num === '(1)'));
  for (const unit of parent.children) {
    const num = unit.num ?? '';
    const section = SECTION.exec(num)?.[1];
    unit.label = section ?? AS_PRINTED.exec(num)?.[1] ?? unit.label;
    const isTop = parent === root;
    let below = level;
    if (section !== undefined) nameSection(unit);
    else if (unit.element === 'point' || unit.element === 'para') {
      const isNumber = /^\(?\d/.test(num);
      if (tradition === 'german') unit.element = isTop && /^\(\d/.test(num) ? 'subsec' : 'point';
      else if (tradition === 'civil') unit.element = civilElement(unit, isTop && root.kind !== 'annex');
      else if (root.kind !== 'section' && isNumber && level === 0) unit.element = isTop ? 'para' : 'subpara';
      else if (
        isTop &&
        root.kind === 'section' &&
        (unit.element === 'para' || /^\(\d|\.\d/.test(num) || isAmerican)
      )
        unit.element = 'subsec';
      // `subpara_2` is the name of the second unnumbered subparagraph.
      else if (isNumber && level === 1) unit.element = 'point';
      else unit.element = COMMON_LAW_LEVELS[below++] ?? 'point';
    }
    nameParts(unit, tradition, root, below);
  }
}

/** A section within an article may have its heading in its first line. */
function nameSection(unit: Draft): void {
  unit.element = 'sec';
  const parted = unit.heading === null ? runIn(unit.text) : undefined;
  if (parted) [unit.heading, unit.text] = [parted.heading, parted.rest];
}

function civilElement({ num, element }: Draft, isTop: boolean): string {
  if (isTop && /^[IVX]+\. ?[-–—]$/.test(num ?? '')) return 'para';
  return /^\d[\d-]*[)°]/.test(num ?? '') ? 'point' : element;
}
