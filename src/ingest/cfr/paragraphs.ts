import { draft, type Draft } from '../draft.js';
import { vacate } from '../federal/vacancy.js';
import type { Block } from './blocks.js';
import { placementsOf } from './depths.js';
import { mendedOpenings } from './misprints.js';
import { awaitsMore, type Opening } from './openings.js';
import { type Context, unmarked } from './wording.js';

const GLOSSARY = /\bdefinitions?\b|\bfollowing (?:terms|meanings)\b|\bterms defined\b|\bmeaning of terms\b/i;
const RESERVED = /^\[Reserved\]\.?$/i;

/** Gives a section, or a piece of an appendix, its text and the tree of its paragraphs. */
export function fillParagraphs(owner: Draft, blocks: readonly Block[], context: Context): void {
  const opened = openingsByBlock(owner, blocks, context);
  const flat: Opening[] = [];
  for (const openings of opened) for (const opening of openings) flat.push(opening);
  const placements = placementsOf(flat);
  const path = [owner];
  const unnumbered = new Map<Draft, number>();
  let next = 0;
  let continued: Draft | undefined;

  function addChild(parent: Draft, unit: Draft): Draft {
    // The first unnumbered paragraph is the parent's own text.
    if (unit.element === 'subpara') {
      unnumbered.set(parent, (unnumbered.get(parent) ?? (parent.text ? 1 : 0)) + 1);
      unit.label = String(unnumbered.get(parent));
    }
    parent.children.push(unit);
    return unit;
  }

  function open(opening: Opening): void {
    const { depth = 0, isOutOfSequence = false } = placements[next++] ?? {};
    while (path.length > depth + 1) path.pop();
    const unit = addChild(path.at(-1) ?? owner, unitOf(opening));
    if (isOutOfSequence) {
      unit.warnings.push(
        'Its number is out of sequence in the source, so its place among the paragraphs is inferred.',
      );
    }
    path.push(unit);
  }

  function addText({ is, text }: Block): void {
    const current = path.at(-1) ?? owner;
    const parent = path.at(-2);
    const endsList = (placements[next]?.depth ?? -1) < path.length - 2;
    const words = unmarked(text);
    // What a paragraph announces, such as a formula, can take several flush lines.
    const closes =
      is === 'flush' && current !== continued && current.children.length === 0 && !awaitsMore(current.text);
    continued = current;
    if (parent && current.num !== null && endsList && (closes || parent.closingText !== ''))
      parent.closingText += parent.closingText ? `\n${words}` : words;
    else if (current.children.length > 0) addChild(current, draft('paragraph', 'subpara', { text: words }));
    else current.text += current.text ? `\n${words}` : words;
  }

  for (const [index, block] of blocks.entries()) {
    const openings = opened[index] ?? [];
    if (openings.length > 0) openings.forEach(open);
    else if (block.is === 'row')
      addChild(path.at(-1) ?? owner, draft('paragraph', 'row', { text: block.text }));
    else addText(block);
  }
}

function openingsByBlock(owner: Draft, blocks: readonly Block[], { ledger }: Context): Opening[][] {
  let isGlossary = GLOSSARY.test(owner.heading ?? '');
  const opened = blocks.map(({ is, text }, index) => {
    if (is !== 'paragraph' && is !== 'flush') return [];
    const openings = mendedOpenings(text, blocks[index + 1]?.text ?? '', isGlossary, ledger);
    isGlossary ||= (text.endsWith(':') || openings[0]?.heading === 'Definitions') && GLOSSARY.test(text);
    return openings;
  });
  return owner.kind === 'section' ? opened : withUnnumberedParagraphs(blocks, opened);
}

/** An appendix can be pages of plain prose. Its paragraphs are units until a list starts, and where that list restarts. */
function withUnnumberedParagraphs(blocks: readonly Block[], opened: Opening[][]): Opening[][] {
  const start = opened.findIndex(([first]) => first?.marker);
  const firstMarker = opened[start]?.[0]?.marker?.printed;
  return blocks.map(({ is, text }, index) => {
    const openings = opened[index] ?? [];
    const restarts = start >= 0 && opened[index + 1]?.[0]?.marker?.printed === firstMarker;
    if (
      index === 0 ||
      is !== 'paragraph' ||
      openings.length > 0 ||
      (start >= 0 && index > start && !restarts)
    )
      return openings;
    return [{ marker: null, term: null, heading: null, text: unmarked(text), isRunIn: false }];
  });
}

function unitOf({ marker, term, heading, text, isSupplied }: Opening): Draft {
  const element = marker ? 'para' : term ? 'def' : 'subpara';
  const unit = draft('paragraph', element, {
    num: marker?.printed ?? null,
    label: marker?.name ?? term,
    heading,
    text,
  });
  if (isSupplied)
    unit.warnings.push('The source prints no number here. It is inferred from the `(2)` that follows.');
  if (text.startsWith('[') && RESERVED.test(text)) vacate(unit, 'reserved');
  return unit;
}
