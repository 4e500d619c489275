import { type AnyNode, type Element, isTag, isText, type ParentNode } from 'domhandler';
import type { Ledger } from '../ledger.js';
import { type Line, printed } from '../numbering/line.js';
import { exponentOf, LineWriter } from '../numbering/line-writer.js';
import { RowJoiner } from '../numbering/rows.js';
import { fold } from '../spaces.js';
import { Markers } from './markers.js';
import {
  citedFootnote,
  discardOf,
  footnoteAnchor,
  isInline,
  isRuled,
  isSuperscript,
  roleOf,
} from './markup.js';
import { classesOf, eachText, elementsOf, textOf } from './page.js';
import { listItemsOf, rowsOf } from './tables.js';

export interface Content {
  readonly lines: Line[];
  /** The body of each footnote, by its id. */
  readonly footnotes: Map<string, string>;
}

/** Reads the act's elements, in any of the markups, into lines. */
export function walk(act: ParentNode, ledger: Ledger): Content {
  const markers = new Markers(ledger);
  const out = new LineWriter(markers);
  const footnotes = new Map<string, string>();
  let openTables = 0;

  function visit(node: AnyNode): void {
    if (isText(node)) out.write(node.data);
    else if (isTag(node)) element(node, classesOf(node));
  }

  function children(parent: ParentNode): void {
    for (const child of parent.children) visit(child);
  }

  function element(node: Element, classes: readonly string[]): void {
    const discard = discardOf(node, classes);
    if (discard) eachText(node, (text) => ledger.discard(discard, text));
    if (discard === 'formula' || node.name === 'img') out.showPicture();
    if (discard || node.name === 'img') return;
    if (node.name === 'br') out.write(' ');
    else if (classes.includes('no-parag')) out.openItem(() => children(node), false);
    else if (isInline(node)) inline(node, classes);
    else block(node, classes);
  }

  function inline(node: Element, classes: readonly string[]): void {
    const cited = citedFootnote(node);
    const exponent = isSuperscript(node, classes) ? exponentOf(textOf(node)) : undefined;
    if (cited) {
      ledger.discard('footnote_mark', textOf(node));
      out.citeFootnote(cited);
    } else if (exponent) out.write(exponent);
    else children(node);
    if (node.name === 'p' || node.attribs.style?.includes('word-spacing')) out.write(' ');
  }

  function block(node: Element, classes: readonly string[]): void {
    out.endLine();
    const outer = out.role;
    if (outer !== 'final') out.role = roleOf(node, classes) ?? outer;
    if (out.role !== 'text' && openTables === 0) markers.beginAct();
    const anchor = footnoteAnchor(node);
    const [label, ...body] = classes.includes('grid-container') ? elementsOf(node) : [];
    if (anchor) footnote(node, anchor);
    else if (label && body.length > 0) item(label, body);
    else if (node.name === 'table') table(node);
    else children(node);
    out.endLine();
    out.role = outer;
  }

  function footnote(node: Element, anchor: Element): void {
    ledger.discard('footnote_mark', textOf(anchor));
    const lines = out.aside(() => node.children.filter((child) => child !== anchor).forEach(visit));
    const body = lines.map(printed).join(' ');
    const id = anchor.attribs.id ?? '';
    const note = fold(body.replace(/^\( ?\)/, ''));
    if (footnotes.has(id)) ledger.discard('footnote', note);
    else footnotes.set(id, note);
  }

  function item(label: Element, body: readonly Element[]): void {
    out.openItem(() => children(label), true);
    body.forEach(visit);
    out.closeBox();
  }

  function table(node: Element): void {
    for (const caption of elementsOf(node)) if (caption.name === 'caption') visit(caption);
    const items = listItemsOf(node);
    if (items) return items.forEach(({ label, body }) => item(label, [body]));
    const rows = rowsOf(node).map(elementsOf);
    const isFrame = out.role === 'final' || (!isRuled(node) && rows.every((cells) => cells.length === 1));
    if (isFrame) return rows.flat().forEach(visit);
    const joiner = new RowJoiner();
    openTables += 1;
    for (const cells of rows) {
      out.addRow(
        joiner.join(
          cells.map((cell) => ({
            colspan: cell.attribs.colspan,
            rowspan: cell.attribs.rowspan,
            lines: out.aside(() => children(cell)),
          })),
        ),
      );
    }
    openTables -= 1;
  }

  children(act);
  out.endLine();
  return { lines: out.lines, footnotes };
}
