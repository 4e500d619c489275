import type { Draft } from '../draft.js';
import { allText, childAt, elementsOf, firstDescendant, type XmlElement, type XmlNode } from '../xml/tree.js';
import type { Context } from './context.js';
import { annexNumberIn, labelOf } from '../hierarchy/label.js';
import type { Piece } from '../hierarchy/subparagraphs.js';

/** An attachment holds a whole document with its own metadata. This gives that document's parts in its place. */
export function unwrapAnnex(annex: XmlElement, { ledger }: Context): XmlElement {
  const children = annex.children.flatMap((node): XmlNode[] => {
    if (typeof node === 'string' || !childAt(node, 'meta')) return [node];
    for (const meta of elementsOf(node, 'meta')) ledger.discard('metadata', allText(meta));
    return node.children.filter((part) => typeof part === 'string' || part.name !== 'meta');
  });
  return { ...annex, children };
}

/** Publishers put `Schedule 2` in the number, the heading, the first line or only the metadata. */
export function numberAnnex(annex: Draft, source: XmlElement, [first]: readonly Piece[]): void {
  if (annex.num !== null) return;
  const opening = annex.heading === null && first?.is === 'block' ? first.wording : null;
  const printed = annex.heading ?? opening?.text ?? '';
  annex.num = annexNumberIn(printed);
  if (annex.num === null) {
    const alias = firstDescendant(source, 'FRBRalias')?.attributes.value;
    annex.label = labelOf(annexNumberIn(alias ?? '') ?? '');
    return;
  }
  annex.label = labelOf(annex.num);
  annex.heading = printed.slice(annex.num.length).replace(/^[\s\-–—:.]+/, '') || null;
  if (opening) opening.text = '';
}
