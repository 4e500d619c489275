import { AFTER_NUMBER, BREAK } from '../hierarchy/wording.js';
import type { Ledger } from '../ledger.js';
import { foldSpaces } from '../spaces.js';
import { allText, type XmlElement, type XmlNode } from '../xml/tree.js';
import { DISCARDS, isBlock, isNote } from './vocabulary.js';

export interface Context {
  readonly ledger: Ledger;
  readonly warnings: Set<string>;
  /** Set once the file says that it leaves text out. */
  isAbridged: boolean;
}

/** Flattens markup to lines of text, and moves the notes in it to `notes`. Quoted provisions become lines, never units. */
export function textOf(nodes: readonly XmlNode[], notes: string[], context: Context): string {
  const text = foldSpaces(rawText(nodes, notes, context));
  if (!text.includes(BREAK) && !text.includes(AFTER_NUMBER)) return text.trim();
  return text
    .replace(/ ?[\uFFFE\uFFFF][ \uFFFE\uFFFF]*/g, (seam) => (seam.includes(AFTER_NUMBER) ? ' ' : '\n'))
    .trim();
}

function rawText(nodes: readonly XmlNode[], notes: string[], context: Context): string {
  let text = '';
  for (const node of nodes) text += typeof node === 'string' ? node : elementText(node, notes, context);
  return text;
}

function elementText(element: XmlElement, notes: string[], context: Context): string {
  const { name, attributes, children } = element;
  const isCall = name === 'ref' && attributes.class?.includes('footnoteRef') === true;
  const discard = isCall
    ? 'note_call'
    : attributes.changed === 'deleted'
      ? 'deleted_text'
      : DISCARDS.get(name);
  if (discard) {
    context.ledger.discard(discard, allText(element));
    return '';
  }
  if (isNote(element)) {
    addNote(element, notes, context);
    return '';
  }
  if (name === 'img') context.warnings.add('The source has images, whose content is not read.');
  if (name === 'tr' || name === 'row') return BREAK + rowText(element, notes, context) + BREAK;

  const text = rawText(children, notes, context);
  if (name === 'num') return text + AFTER_NUMBER;
  if (name === 'br') return ' ';
  // Without the sign, ten cubed would read as 103.
  if (name === 'sup' && /^\d/.test(text)) return `^${text}`;
  return isBlock(name) ? BREAK + text + BREAK : text;
}

function addNote({ name, children }: XmlElement, notes: string[], context: Context): void {
  const inner: string[] = [];
  const text = textOf(children, inner, context);
  if (text) notes.push(name === 'sidenote' ? text.replaceAll('\n', ' ') : text);
  for (const note of inner) notes.push(note);
}

function rowText({ children }: XmlElement, notes: string[], context: Context): string {
  return children
    .filter((cell) => typeof cell !== 'string' || cell.trim() !== '')
    .map((cell) => textOf([cell], notes, context).replaceAll('\n', ' '))
    .join(' | ');
}
