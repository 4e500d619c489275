import { allText, type XmlElement, type XmlNode } from '../xml/tree.js';
import { type Context, isInline, markedText, plainText, rowText } from './wording.js';

/** The flat content of a section or an appendix. Only a `paragraph` or a `flush` one has its italics marked. */
export interface Block {
  readonly is: 'paragraph' | 'flush' | 'quotation' | 'row' | 'heading' | 'note' | 'pending_change';
  readonly text: string;
  /** Of a heading: 1 is the highest. */
  readonly level?: number;
}

const NOTES = new Set('AUTH SOURCE CITA SECAUTH PARAUTH APPRO EDNOTE CROSSREF FTNT'.split(' '));
const PENDING_CHANGES = new Set(['EFFDNOT', 'EFFDNOTP', 'XREF']);
/** Numbers inside these are not the section's own. */
const SET_OFF = new Set('EXTRACT EXAMPLE NOTE NOTES BOXTXT SCOL2 LDRWK'.split(' '));
const ROWS = new Set(['TR', 'ROW', 'BOXHD']);
const TABLES = new Set(['TABLE', 'GPOTABLE']);
const PARAGRAPH = /^(?:P(?:-?\d|-DASH|SPACE)?|FP.{0,8})$/;
const DISCARDS = new Map(
  Object.entries({
    metadata: 'HEADER FDSYS AMDDATE VOLUME',
    front_matter: 'FMTR CFRTITLE',
    finding_aids: 'BMTR',
    table_of_contents: 'CFRTOC TOC CONTENTS',
    page_header: 'EAR LRH RRH',
  }).flatMap(([kind, names]) => names.split(' ').map((name) => [name, kind] as const)),
);

/** The blocks below some nodes. `takesLevel` is offered each element first, and keeps the levels. */
export function collectBlocks(
  nodes: readonly XmlNode[],
  context: Context,
  takesLevel: (element: XmlElement) => boolean,
): Block[] {
  const blocks: Block[] = [];

  function add(is: Block['is'], text: string, level?: number): void {
    if (text !== '') blocks.push({ is, text, level });
  }

  function walk(content: readonly XmlNode[], isSetOff: boolean): void {
    let loose: XmlNode[] = [];
    const endLoose = (): void => {
      if (loose.length > 0) add('quotation', plainText(loose, context));
      loose = [];
    };
    for (const node of content) {
      if (typeof node !== 'string' && !isInline(node)) {
        endLoose();
        if (isSetOff || !takesLevel(node)) visit(node, isSetOff);
      } else if (loose.length > 0 || typeof node !== 'string' || node.trim() !== '') loose.push(node);
    }
    endLoose();
  }

  function visit(element: XmlElement, isSetOff: boolean): void {
    const { name, attributes, children } = element;
    if (name === 'P' && !isSetOff) return add('paragraph', markedText(children, context));
    const discard = DISCARDS.get(name);
    const level = /^HD(\d)/.exec(name === 'HD' ? (attributes.SOURCE ?? '') : name)?.[1];
    if (discard) context.ledger.discard(discard, allText(element));
    else if (NOTES.has(name)) add('note', plainText(children, context));
    else if (PENDING_CHANGES.has(name)) add('pending_change', plainText(children, context));
    else if (ROWS.has(name)) add('row', rowText(element, context));
    else if (level && !isSetOff) add('heading', plainText(children, context), Number(level));
    else if (PARAGRAPH.test(name) && !isSetOff)
      add(name.startsWith('F') ? 'flush' : 'paragraph', markedText(children, context));
    else if (name === 'GPH' || name === 'MATH' || name === 'img')
      add('quotation', plainText([element], context));
    else walk(children, isSetOff || SET_OFF.has(name) || TABLES.has(name) || name === 'DIV');
  }

  walk(nodes, false);
  return blocks;
}
