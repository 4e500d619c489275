import type { Ledger } from '../ledger.js';
import { markRenumbered } from '../numbering/line.js';
import { childAt, elementsOf, type XmlElement } from '../xml/tree.js';
import { LIST_MARKS } from './vocabulary.js';
import type { Walk } from './walk.js';

/** The number is written in its place, because an instruction before it may cover it. */
export function writeNumbered(
  walk: Walk,
  node: XmlElement,
  label: XmlElement | undefined,
  boxed: boolean,
): void {
  walk.out.endLine();
  for (const child of node.children) {
    if (child === label) walk.out.openItem(() => walk.children(label), boxed);
    else walk.visit(child, node);
  }
  if (label && boxed) walk.out.closeBox();
  else walk.out.endItem();
}

export function writeParagraph(walk: Walk, paragraph: XmlElement): void {
  const { out } = walk;
  out.endLine();
  const from = out.lines.length;
  writeNumbered(walk, paragraph, childAt(paragraph, 'NO.PARAG'), false);
  const first = out.lines[from];
  if (first?.label !== '1.' || first.keys.length === 0) return;
  const [opens, , closes] = elementsOf(paragraph);
  if (closes?.name !== '?CLG.MDFC' || !opens?.attributes.body?.includes('"INSERTED"')) return;
  const article = out.lines[from - 1]?.role === 'heading' ? from - 2 : from - 1;
  markRenumbered(out.lines.slice(Math.max(0, article)), first.keys.slice(0, 1));
}

/** A numbered heading is printed on one line. */
export function writeNumberedHeading(walk: Walk, node: XmlElement): void {
  for (const part of node.children) {
    if (typeof part === 'string' || !['NO.P', 'TXT'].includes(part.name)) walk.visit(part, node);
    else {
      walk.children(part);
      walk.out.write(' ');
    }
  }
}

/** An item without a number takes the mark of its list. */
export function writeItem(walk: Walk, item: XmlElement, list: XmlElement): void {
  const mark = LIST_MARKS.get(list.attributes.TYPE ?? '');
  if (mark === undefined || childAt(item, 'NP') || walk.transcript.isDeleted) return walk.block(item);
  walk.out.openItem(() => walk.out.write(mark), true);
  walk.children(item);
  walk.out.closeBox();
}

/** A term and its definition are one line, with the list's separator between them. */
export function writeDefinition(walk: Walk, item: XmlElement, list: XmlElement, ledger: Ledger): void {
  const separator = list.attributes.SEPARATOR?.slice(0, 20) ?? '';
  const parts = item.children.flatMap((part) => {
    if (typeof part === 'string' || part.name !== 'DEFINITION') return [part];
    const first = elementsOf(part).find(({ name }) => !name.startsWith('?'));
    const words = part.children.flatMap((child) =>
      child === first && first.name === 'P' ? first.children : [child],
    );
    ledger.add(separator);
    return [/^[:,]?$/.test(separator) ? `${separator} ` : ` ${separator} `, ...words];
  });
  writeNumbered(walk, { ...item, children: parts }, childAt(item, 'PREFIX'), true);
}
