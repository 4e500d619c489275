import {
  absorbMarks,
  AFTER_NUMBER,
  blankWording,
  BREAK,
  hasWords,
  LONGEST_SHARED_NOTE,
  tidy,
  type Wording,
} from '../hierarchy/wording.js';
import { allText, type XmlElement, type XmlNode } from '../xml/tree.js';
import type { Context } from './context.js';
import { fragmentOf, idOf, workOf } from './history.js';
import { isBlock } from './vocabulary.js';

/** Flattens any markup to text. Quoted provisions become lines, never units. */
export function wordingOf(nodes: readonly XmlNode[], context: Context): Wording {
  const wording = blankWording();
  append(nodes, wording, context);
  wording.text = tidy(wording.text);
  return wording;
}

export function amendmentsOn(element: XmlElement, { history }: Context): readonly string[] {
  return history.keysOfElement.size > 0 ? (history.keysOfElement.get(idOf(element)) ?? []) : [];
}

function append(nodes: readonly XmlNode[], wording: Wording, context: Context): void {
  for (const node of nodes) {
    if (typeof node === 'string') wording.text += node;
    else {
      for (const key of amendmentsOn(node, context)) wording.amendedBy.push(key);
      if (!setAside(node, wording, context)) appendElement(node, wording, context);
    }
  }
}

/** Takes what is not the law's text to the notes or to a discard. */
function setAside(element: XmlElement, wording: Wording, context: Context): boolean {
  const { name, attributes } = element;
  if (name === 'authorialNote' || name === 'remark' || attributes.status === 'editorial') {
    addNote(element, wording, context);
  } else if (name === 'del' || attributes.status === 'removed') {
    wording.hasDeletion = true;
    context.ledger.discard('deleted_text', allText(element));
  } else if (name === 'placeholder' && 'fedlex:message' in attributes) {
    context.ledger.discard('layout_placeholder', allText(element));
  } else if (name === 'noteRef') {
    context.ledger.discard('note_call', allText(element));
    copyNote(fragmentOf(attributes.href), wording, context);
  } else return false;
  return true;
}

function addNote(element: XmlElement, wording: Wording, context: Context): void {
  const note = wordingOf(element.children, context);
  for (const text of [note.text, ...note.notes]) if (text) wording.notes.push(text);
  for (const link of element.children) {
    if (typeof link === 'string' || link.name !== 'ref') continue;
    const key = context.history.keyOfWork.get(workOf(link.attributes.href ?? ''));
    if (key && element.name === 'remark') wording.amendedBy.push(key);
  }
}

/** The original stays in the metadata, so the copy is added to the ledger. */
function copyNote(id: string, wording: Wording, context: Context): void {
  const note = context.notes.get(id);
  if (!note) return;
  const words = allText(note);
  if (words.length > LONGEST_SHARED_NOTE) context.notes.delete(id);
  context.ledger.add(words);
  addNote(note, wording, { ...context, notes: new Map() });
}

function appendElement(element: XmlElement, wording: Wording, context: Context): void {
  const { name, attributes, children } = element;
  const enclose = (before: string, after: string): void => {
    wording.text += before;
    append(children, wording, context);
    wording.text += after;
  };
  switch (name) {
    case 'def':
      if (wording.text.length < 200 && !hasWords(wording.text)) wording.term = allText(element);
      return enclose('', '');
    case 'br':
    case 'eol':
    case 'eop':
      return enclose('breakAt' in attributes ? '' : ' ', '');
    case 'img':
      context.warnings.add('The source has images, whose content is not read.');
      return enclose('', '');
    case 'sup':
      // Without the sign, ten cubed would read as 103.
      return enclose(/^\d/.test(allText(element)) && /\d/.test(wording.text.slice(-1)) ? '^' : '', '');
    case 'num':
      return enclose(BREAK, AFTER_NUMBER);
    case 'tr':
      wording.text += BREAK + rowText(element, wording, context) + BREAK;
      return;
    case 'quotedStructure':
    case 'embeddedStructure': {
      wording.quoted ||= wording.text.length < 200 && !hasWords(wording.text);
      const quotation = partOf(children, wording, context);
      wording.text += `${BREAK}${attributes.startQuote ?? ''}${quotation.replaceAll('\n', BREAK)}${attributes.endQuote ?? ''}`;
      return;
    }
    default:
      return isBlock(name)
        ? enclose(BREAK, BREAK)
        : enclose(attributes.startQuote ?? '', attributes.endQuote ?? '');
  }
}

function rowText(row: XmlElement, wording: Wording, context: Context): string {
  return row.children
    .filter((cell) => typeof cell !== 'string' || cell.trim() !== '')
    .map((cell) => partOf([cell], wording, context).replaceAll('\n', ' '))
    .join(' | ');
}

/** The finished text of a part, whose notes and amendments go to the whole. */
function partOf(nodes: readonly XmlNode[], whole: Wording, context: Context): string {
  const part = wordingOf(nodes, context);
  absorbMarks(whole, part);
  return part.text;
}
