import type { Draft } from '../draft.js';
import { ADVERB } from '../numbering/labels.js';
import { line } from '../numbering/line.js';
import { nest } from '../numbering/nesting.js';
import type { Scribe } from '../numbering/scribe.js';
import { labelled } from './items.js';
import type { ProseLine } from './lines.js';

/** Who names the parts of a unit: the common law has subsections and paragraphs, the rest paragraphs and points. */
export type Tradition = 'civil' | 'german' | 'common';

const COMMON_LAW_LEVELS = ['para', 'subpara', 'clause', 'subclause'];
const JOINED_ADVERB = new RegExp(`^\\(?((?:\\d+|[a-z])${ADVERB})[.)]?$`);

/** Gives a unit the lines under its heading, as its text and its parts. */
export function fill(
  unit: Draft,
  body: readonly ProseLine[],
  scribe: Scribe,
  tradition: Tradition = 'civil',
): void {
  const footnotes = body.flatMap(({ remarks }) => remarks);
  const margins = body.filter(({ marginal }) => marginal !== undefined);
  nest(unit, labelled(body), scribe);
  scribe.annotate(unit, line({ footnotes }));
  for (const { marginal = '' } of margins) unit.notes.push(marginal);
  rename(unit, tradition, 0);
}

function rename(parent: Draft, tradition: Tradition, level: number): void {
  for (const unit of parent.children) {
    const num = unit.num ?? '';
    const isItem = unit.element === 'point' || unit.element === 'para';
    const isNumber = /^\(?\d/.test(num);
    const isTop = parent.kind !== 'paragraph';
    const [, part] = /^(?:§|\p{L}{3,}\.?) ?(\d+)/u.exec(num) ?? [];
    unit.label = part ?? JOINED_ADVERB.exec(num)?.[1] ?? /^\((\d+[A-Z]+)\)$/.exec(num)?.[1] ?? unit.label;
    let below = level;
    if (part !== undefined) unit.element = 'sec';
    else if (isItem && isTop && parent.kind === 'article' && /^\d[\d-]*[)°]/.test(num))
      unit.element = 'point';
    else if (isItem && tradition === 'german') unit.element = isTop && /^\(\d/.test(num) ? 'subsec' : 'point';
    else if (isItem && tradition === 'common') {
      const isSubsection = isTop && parent.kind === 'section' && (isNumber || hasNumberedParts(unit));
      const isOfSchedule = isNumber && parent.kind !== 'section' && level === 0;
      if (isSubsection) unit.element = 'subsec';
      else if (isOfSchedule) unit.element = isTop ? 'para' : 'subpara';
      else unit.element = COMMON_LAW_LEVELS[below++] ?? 'point';
    }
    rename(unit, tradition, below);
  }
}

/** An American subsection is lettered, and its paragraphs are numbered. */
function hasNumberedParts({ children }: Draft): boolean {
  return children.some(({ num }) => num === '(1)');
}
