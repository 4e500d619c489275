import { AFTER_NUMBER, blankWording, BREAK, tidy, type Wording } from '../hierarchy/wording.js';
import { allText, elementsOf, type XmlElement, type XmlNode } from '../xml/tree.js';
import type { Context } from './context.js';

const BLOCKS = new Set(['P', 'LA', 'DD', 'BR', 'Title', 'Subtitle', 'Ident', 'Footnote', 'Revision', 'pre']);
const QUOTES = new Map(Object.entries({ QuoteL: '„', QuoteR: '“' }));

/** Flattens any markup to text, with a line for each block. */
export function wordingOf(nodes: readonly XmlNode[], context: Context): Wording {
  const wording = blankWording();
  append(nodes, wording, context);
  wording.text = tidy(wording.text);
  return wording;
}

/** The words of a heading, a number or a cell. Its notes go to `notes`. */
export function lineOf(element: XmlElement | undefined, notes: string[], context: Context): string {
  const wording = wordingOf(element?.children ?? [], context);
  for (const note of wording.notes) notes.push(note);
  return wording.text.replaceAll('\n', ' ');
}

function append(nodes: readonly XmlNode[], wording: Wording, context: Context): void {
  for (const node of nodes) {
    if (typeof node === 'string') wording.text += node;
    else appendElement(node, wording, context);
  }
}

function appendElement(element: XmlElement, wording: Wording, context: Context): void {
  const { name, attributes, children } = element;
  if (name === 'kommentar') wording.notes.push(lineOf(element, wording.notes, context));
  else if (name === 'TOC') context.ledger.discard('table_of_contents', allText(element));
  else if (name === 'SUP' && attributes.class === 'Rec')
    context.ledger.discard('sentence_number', allText(element));
  else if (name === 'DT') wording.text += BREAK + lineOf(element, wording.notes, context) + AFTER_NUMBER;
  else if (name === 'row') {
    const cells = elementsOf(element).map((cell) => lineOf(cell, wording.notes, context));
    wording.text += BREAK + cells.join(' | ') + BREAK;
  } else {
    if (name === 'IMG' || name === 'FILE')
      context.warnings.add('The source has images or attached files, whose content is not read.');
    // Without the sign, ten cubed would read as 103.
    if (name === 'SUP' && /^\d/.test(allText(element)) && /\d/.test(wording.text.slice(-1)))
      wording.text += '^';
    const edge = BLOCKS.has(name) ? BREAK : '';
    wording.text += QUOTES.get(name) ?? edge;
    append(children, wording, context);
    wording.text += edge;
  }
}
