import { draft, type Draft } from '../draft.js';
import { bareHeading, labelOfNumber } from '../federal/numbers.js';
import type { Block } from './blocks.js';
import { fillParagraphs } from './paragraphs.js';
import { type Context, ITALIC, ROMAN, unmarked } from './wording.js';

/** Official interpretations are headed by what they interpret: `2(a)(2) Advertisement`, `Section 1026.2—Definitions`. */
const INTERPRETED =
  /^(?:Paragraphs? )?(\d{1,4}(?:\(\w{1,6}\))+)|^(?:Section|§) ?(\d+\.\d+[a-z]?)|^((?:Subpart|Appendix) [A-Z]{1,2}\d?)\b/;
const NUMBERED =
  /^(?:(?:Part|Section) (\w{1,5}(?:\.\d+)*)\b\.?|\((\w{1,4})\)(?= )|(\d+(?:\.\d+)+|[A-Z]-\d+(?:\(\w\))*)\.?|([IVX]{1,5}|[A-Z]|\d{1,3})\.(?= ))/;
const ITALIC_LINE = new RegExp(`^${ITALIC}[^${ROMAN}]+${ROMAN}\\.?$`);

interface Piece {
  readonly unit: Draft;
  readonly level: number;
  readonly parent: Piece | null;
  readonly blocks: Block[];
}

/** Divides an appendix at its headings, and fills each piece. */
export function fillAppendix(appendix: Draft, blocks: readonly Block[], context: Context): void {
  const interprets = /\b(?:interpretations|commentary)$/i.test(appendix.heading ?? '');
  const whole: Piece = { unit: appendix, level: 0, parent: null, blocks: [] };
  const pieces = [whole];
  for (const block of blocks) {
    const isHeading = block.is === 'heading' || (interprets && ITALIC_LINE.test(block.text));
    const text = isHeading ? unmarked(block.text) : '';
    const interpreted = interprets ? INTERPRETED.exec(text) : null;
    if (block.is !== 'heading' && !interpreted) {
      pieces.at(-1)?.blocks.push(block);
      continue;
    }
    // Such a heading is a whole address, and its printed level varies between editions.
    const level = interpreted ? 1 : (block.level ?? 1);
    let parent = pieces.at(-1) ?? whole;
    while (parent.parent && parent.level >= level) parent = parent.parent;
    pieces.push({ unit: headed(text, interpreted ?? NUMBERED.exec(text)), level, parent, blocks: [] });
  }
  const unnumbered = new Map<Piece | null, number>();
  for (const { unit, parent, blocks: own } of pieces) {
    fillParagraphs(unit, own, context);
    if (!parent) continue;
    // Among numbered siblings a bare position would pass for a number.
    if (unit.label === null) unnumbered.set(parent, (unnumbered.get(parent) ?? 0) + 1);
    unit.label ??= `nn-${unnumbered.get(parent)}`;
    parent.unit.children.push(unit);
  }
}

function headed(text: string, number: RegExpExecArray | null): Draft {
  return draft('paragraph', 'grp', {
    num: number?.[0] ?? null,
    label: labelOfNumber(number?.slice(1).find(Boolean) ?? ''),
    heading: bareHeading(text.slice(number?.[0].length).replace(/^[ .:—–-]+/, '')),
  });
}
