import {
  absorbMarks,
  AFTER_NUMBER,
  blankWording,
  BREAK,
  hasWords,
  tidy,
  type Wording,
} from '../hierarchy/wording.js';
import { allText, elementsOf, type XmlElement, type XmlNode } from '../xml/tree.js';
import type { Context } from './context.js';
import { listNumbers } from './list-numbers.js';
import { isBlock } from './vocabulary.js';

const CHARACTERS = new Map(Object.entries({ EmDash: '—', EnDash: '–', Minus: '−' }));
/** What stands before, between and after the operands of a formula. Run together, a half would read as 12. */
const OPERATORS = new Map<string, readonly [string, string, string]>([
  ['mfrac', ['((', ')/(', '))']],
  ['msup', ['', '^(', ')']],
  ['msub', ['', '_(', ')']],
  ['msqrt', ['√(', '', ')']],
  ['mfenced', ['(', ', ', ')']],
]);

/** Flattens any markup to text. The provisions that a `BlockAmendment` quotes become lines, never units. */
export function wordingOf(nodes: readonly XmlNode[], context: Context): Wording {
  const wording = blankWording();
  append(nodes, wording, context);
  // Editors pad an amendment with spaces, even before a comma.
  wording.text = tidy(wording.text).replaceAll(/ (?=[,;)])/g, '');
  return wording;
}

/** The file leaves out the brackets that every number below a section's is printed in. */
export function printedNumber(number: string, { attributes }: XmlElement, level: string): string {
  if (!/^\w+$/.test(number)) return number;
  const [before, after] = level === 'P1' ? ['', ''] : ['(', ')'];
  return `${attributes.PuncBefore ?? before}${number}${attributes.PuncAfter ?? after}`;
}

function append(nodes: readonly XmlNode[], wording: Wording, context: Context, parent = ''): void {
  for (const node of nodes) {
    if (typeof node === 'string') wording.text += node;
    else appendElement(node, wording, context, parent);
  }
}

function appendElement(element: XmlElement, wording: Wording, context: Context, parent: string): void {
  const { name, attributes, children } = element;
  if (attributes.CommentaryRef) context.notes.call(attributes.CommentaryRef, wording);
  let before = '';
  let after = '';
  switch (name) {
    case 'CommentaryRef':
    case 'FootnoteRef':
    case 'MarginNoteRef':
      context.notes.call(attributes.Ref ?? '', wording);
      break;
    case 'Term':
      if (wording.text.length < 20 && !hasWords(wording.text)) wording.term = allText(element);
      break;
    case 'Repeal':
      // Words stay in the file while their repeal is partial or still to come, so they stay in the text too.
      wording.hasDeletion = true;
      [before, after] = ['[', ']'];
      break;
    case 'Character':
    case 'br':
      before = CHARACTERS.get(attributes.Name ?? '') ?? ' ';
      break;
    case 'Superior':
      if (/^\d/.test(allText(element)) && /\d$/.test(wording.text.slice(-1))) before = '^';
      break;
    case 'Image':
    case 'IncludedDocument':
      context.warnings.add('The source has images or included documents, whose content is not read.');
      break;
    case 'Pnumber': {
      const number = printedNumber(partOf(children, wording, context), element, parent);
      wording.text += BREAK + number + AFTER_NUMBER;
      return;
    }
    case 'BlockAmendment':
    case 'BlockExtract': {
      const [open = '', close = ''] =
        attributes.Format === 'none' ? '' : attributes.Format === 'single' ? '‘’' : '“”';
      wording.text += BREAK + open + partOf(children, wording, context).replaceAll('\n', BREAK) + close;
      return;
    }
    case 'OrderedList':
      return appendList(element, wording, context);
    case 'tr': {
      const cells = elementsOf(element).map((cell) => partOf([cell], wording, context).replaceAll('\n', ' '));
      wording.text += BREAK + cells.join(' | ') + BREAK;
      return;
    }
    default:
      if (OPERATORS.has(name)) return appendOperation(element, wording, context);
      if (isBlock(name)) before = after = BREAK;
  }
  wording.text += before;
  append(children, wording, context, name);
  wording.text += after;
}

function appendList(list: XmlElement, wording: Wording, context: Context): void {
  const numbers = listNumbers(list);
  for (const node of list.children) {
    const number = typeof node === 'string' ? undefined : numbers.get(node);
    if (number) {
      context.ledger.add(number);
      wording.text += BREAK + number + AFTER_NUMBER;
    }
    append([node], wording, context);
  }
}

function appendOperation(operation: XmlElement, wording: Wording, context: Context): void {
  const [before = '', between = '', after = ''] = OPERATORS.get(operation.name) ?? [];
  const operands = operation.children.map((operand) => partOf([operand], wording, context));
  wording.text += before + operands.filter(Boolean).join(between) + after;
}

/** The finished text of a part, whose notes and amendments go to the whole. */
export function partOf(nodes: readonly XmlNode[], whole: Wording, context: Context): string {
  const part = wordingOf(nodes, context);
  absorbMarks(whole, part);
  return part.text;
}
