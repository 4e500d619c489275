import type { Ledger } from '../ledger.js';
import { raised } from '../raised.js';
import { allText, childAt, type XmlElement } from '../xml/tree.js';
import { attribute, isOn, property } from './parts.js';

/** What a paragraph shows, with every tracked change accepted. */
export interface Wording {
  /** A line break is `\n`. */
  text: string;
  /** Whether it has a letter that is not bold. */
  hasPlainType: boolean;
  /** Whether a field that lists the contents wrote it. */
  isContents: boolean;
  readonly noteCalls: XmlElement[];
  readonly textBoxes: XmlElement[];
}

/** A field's code, and so its kind. A field may span many paragraphs, and hold others. */
export type OpenFields = string[];

const CHARACTERS: Readonly<Record<string, string>> = {
  tab: ' ',
  ptab: ' ',
  br: '\n',
  cr: '\n',
  noBreakHyphen: '-',
};

const UNSHOWN = new Map(
  Object.entries({
    del: 'tracked_deletion',
    moveFrom: 'tracked_deletion',
    instrText: 'field_code',
    fldData: 'field_code',
    // The fallback beside it holds the same words.
    Choice: 'drawing',
    positionH: 'drawing',
    positionV: 'drawing',
    sizeRelH: 'drawing',
    sizeRelV: 'drawing',
    binData: 'drawing',
  }),
);

/** Sets aside an element whose words Word does not show, and says whether it is one. */
export function discardUnshown(element: XmlElement, ledger: Ledger): boolean {
  const isHidden = element.name === 'r' && isOn(element, 'rPr', 'vanish');
  const kind = isHidden ? 'hidden_text' : UNSHOWN.get(element.name);
  if (kind) ledger.discard(kind, allText(element));
  return kind !== undefined;
}

export function wordingOf(paragraph: XmlElement, fields: OpenFields, ledger: Ledger): Wording {
  const wording: Wording = { text: '', hasPlainType: false, isContents: false, noteCalls: [], textBoxes: [] };

  function write(text: string, run: XmlElement | undefined): void {
    const shown = text.replace(/\s/g, ' ');
    wording.text += property(run, 'rPr', 'vertAlign') === 'superscript' ? raised(shown) : shown;
    if (!/\p{L}/u.test(text)) return;
    wording.hasPlainType ||= !isOn(run, 'rPr', 'b');
    wording.isContents ||= fields.some((code) => /^\s*TOC\b/.test(code));
  }

  function visit(element: XmlElement, run: XmlElement | undefined): void {
    const { name } = element;
    if (name === 'instrText' && fields.length > 0) fields[fields.length - 1] += allText(element);
    if (name === 'pPr' || discardUnshown(element, ledger)) return;
    if (name === 'fldChar' && attribute(element, 'fldCharType') === 'begin') fields.push('');
    if (name === 'fldChar' && attribute(element, 'fldCharType') === 'end') fields.pop();
    if (name === 'footnoteReference' || name === 'endnoteReference') wording.noteCalls.push(element);
    if (Object.hasOwn(CHARACTERS, name)) wording.text += CHARACTERS[name];
    if (name === 'txbxContent') {
      wording.textBoxes.push(element);
      return;
    }
    for (const child of element.children) {
      if (typeof child !== 'string') visit(child, name === 'r' ? element : run);
      // White space between elements lays out the XML, and not the text.
      else if (name === 't' || child.trim()) write(child, run);
    }
  }

  visit(paragraph, undefined);
  return wording;
}

/** Whether a tracked change removes the paragraph's end, so that it runs on into the next. */
export function losesItsEnd(paragraph: XmlElement): boolean {
  return ['del', 'moveFrom'].some((change) => childAt(paragraph, 'pPr', 'rPr', change));
}
