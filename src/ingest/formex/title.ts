import { fold } from '../spaces.js';
import { elementsOf, type XmlElement, type XmlNode } from '../xml/tree.js';
import { BLOCKS, quotationMark } from './vocabulary.js';

/** An element's words on one line, without its footnotes. */
export function wordsOf(element: XmlElement | undefined): string {
  return element ? fold(printedText(element, false)) : '';
}

/** The lines of a `TITLE`, with the capitals that the Official Journal prints. */
export function titleLines(title: XmlElement | undefined): string[] {
  return elementsOf(title)
    .flatMap((part) => (elementsOf(part, 'P').length > 0 ? elementsOf(part) : [part]))
    .map((block) => fold(printedText(block, true)))
    .filter(Boolean);
}

function printedText(node: XmlNode, withCapitals: boolean): string {
  if (typeof node === 'string') return node;
  if (node.name === 'NOTE') return '';
  const text = quotationMark(node) ?? node.children.map((child) => printedText(child, withCapitals)).join('');
  if (BLOCKS.has(node.name)) return ` ${text} `;
  return withCapitals && node.attributes.TYPE === 'UC' ? text.toUpperCase() : text;
}
