import type { Ledger } from '../ledger.js';
import { foldSpaces } from '../spaces.js';
import { allText, type XmlElement, type XmlNode } from '../xml/tree.js';

export interface Context {
  readonly ledger: Ledger;
  readonly warnings: Set<string>;
}

/** Italics tell headings, defined terms and the deepest levels, so they are marked with characters that XML forbids. */
export const ITALIC = '\u0001';
export const ROMAN = '\u0002';

const ITALIC_RUN_SEAM = new RegExp(`${ROMAN}( ?)${ITALIC}`, 'g');
const MARKS = new RegExp(`[${ITALIC}${ROMAN}]`, 'g');
const INLINE = new Set('E I B SU FR AC PRTPAGE FTREF a b i em strong sub sup span'.split(' '));
const PICTURES = new Set(['GID', 'MID', 'img']);
const RAISED_TYPES = new Set(['51', '53']);

export function isInline({ name }: XmlElement): boolean {
  return INLINE.has(name);
}

/** The words below some nodes on one line, with their italics marked. */
export function markedText(nodes: readonly XmlNode[], context: Context): string {
  const text = foldSpaces(rawText(nodes, context).trim());
  return hasSeam(text) ? text.replace(ITALIC_RUN_SEAM, '$1') : text;
}

/** Whether two runs of italics may meet. Most paragraphs have one run or none. */
function hasSeam(text: string): boolean {
  const first = text.indexOf(ITALIC);
  return first >= 0 && text.includes(ITALIC, first + 1);
}

export function unmarked(text: string): string {
  return (text.includes(ROMAN) || text.includes(ITALIC) ? text.replace(MARKS, '') : text).trim();
}

export function plainText(nodes: readonly XmlNode[], context: Context): string {
  return unmarked(markedText(nodes, context));
}

/** A table's row, its cells joined with a bar. */
export function rowText(row: XmlElement, context: Context): string {
  const cells = row.children
    .filter((cell) => typeof cell !== 'string' || cell.trim() !== '')
    .map((cell) => plainText([cell], context));
  return cells.some(Boolean) ? cells.join(' | ').replace(/ {2,}/g, ' ').trim() : '';
}

function rawText(nodes: readonly XmlNode[], context: Context): string {
  let text = '';
  for (const node of nodes) text += typeof node === 'string' ? node : elementText(node, context);
  return text;
}

function elementText(element: XmlElement, context: Context): string {
  const { name, attributes, children } = element;
  if (PICTURES.has(name)) {
    context.warnings.add('The source has images, such as forms and formulas, whose content is not read.');
    context.ledger.discard('image_name', allText(element));
    return ' ';
  }
  const text = rawText(children, context);
  const type = name === 'E' ? attributes.T : undefined;
  if (name === 'I' || type === '03') return italic(text);
  // Without the sign, ten cubed would read as 103; without the space, 1½ would read as eleven halves.
  if (name === 'SU' || name === 'sup' || RAISED_TYPES.has(type ?? ''))
    return /^[\d−-]/.test(text) ? `^${text}` : text;
  if (name === 'FR') return ` ${text}`;
  return isInline(element) ? text : ` ${text} `;
}

/** Spaces stay outside the marks, so that they fold with their neighbours. */
function italic(text: string): string {
  const words = unmarked(text);
  if (words === '') return text;
  return `${/^\s/.test(text) ? ' ' : ''}${ITALIC}${words}${ROMAN}${/\s$/.test(text) ? ' ' : ''}`;
}
