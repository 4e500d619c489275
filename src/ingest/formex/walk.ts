import type { Ledger } from '../ledger.js';
import { parseHeading } from '../numbering/headings.js';
import { nameOf } from '../numbering/labels.js';
import { line, type Role } from '../numbering/line.js';
import { exponentOf } from '../numbering/line-writer.js';
import { allText, childAt, elementsOf, type XmlElement, type XmlNode } from '../xml/tree.js';
import { writeTable } from './tables.js';
import { wordsOf } from './title.js';
import type { Transcript } from './transcript.js';
import { BLOCKS, groupedNumber, LIST_MARKS, NOT_LAW, quotationMark, TITLE_ROLES } from './vocabulary.js';

/** Gives the other file that an element includes, or nothing if that is an image. */
type Include = (reference: XmlElement, visit: (root: XmlElement) => void) => boolean;

/** Makes a function that writes an element as the lines that EUR-Lex shows for it. */
export function walker(
  transcript: Transcript,
  ledger: Ledger,
  include: Include,
): (node: XmlNode, parent: XmlElement) => void {
  const { out } = transcript;
  let openArticles = 0;
  /** Inside a deleted provision, whose own number stands for all that it held. */
  let inRepealed = false;

  function visit(node: XmlNode, parent: XmlElement): void {
    if (typeof node === 'string') return transcript.write(node);
    if (transcript.isDeleted && !inRepealed && !out.quoted && keepsNumber(node)) {
      inRepealed = node.name !== 'DIVISION';
      children(node);
      inRepealed = false;
    } else element(node, parent);
  }

  function children(parent: XmlElement, except?: XmlElement): void {
    for (const child of parent.children) if (child !== except) visit(child, parent);
  }

  function element(node: XmlElement, parent: XmlElement): void {
    switch (node.name) {
      case '?CLG.MDFO':
      case '?CLG.MDFC':
        return transcript.follow(node);
      case 'PARAG':
        return numbered(node, childAt(node, 'NO.PARAG'), false);
      case 'GR.SEQ':
        return numbered(node, childAt(node, 'NO.GR.SEQ'), false);
      case 'NP':
        return out.role === 'text' ? numbered(node, childAt(node, 'NO.P'), true) : runOn(node);
      case 'ITEM':
        return item(node, LIST_MARKS.get(parent.attributes.TYPE ?? ''));
      case 'DLIST.ITEM':
        return definition(node, parent.attributes.SEPARATOR ?? '');
      case 'ARTICLE':
        openArticles += 1;
        block(node);
        openArticles -= 1;
        return;
      case 'TI.ART':
        return withRole('article', () => children(node));
      case 'STI.ART':
        return withRole('heading', () => children(node));
      case 'TITLE':
        return title(node, TITLE_ROLES.get(parent.name));
      case 'QUOT.S':
        return quotation(node);
      case 'TBL':
        return writeTable(node, out, visit);
      case 'NOTE':
        return transcript.note(node, parent.name !== 'GR.NOTES', () =>
          withRole('text', () => children(node)),
        );
      case 'INCL.ELEMENT':
        if (!include(node, block) && !transcript.isDeleted) out.showPicture();
        return children(node);
      default:
        return BLOCKS.has(node.name) ? block(node) : inline(node);
    }
  }

  function inline(node: XmlElement): void {
    const discard = NOT_LAW.get(node.name);
    if (discard) ledger.discard(discard, allText(node));
    if (discard === 'formula' && !transcript.isDeleted) out.showPicture();
    if (discard) return;
    const isRaised = node.attributes.TYPE === 'SUP' && elementsOf(node).length === 0;
    const printed =
      quotationMark(node) ?? groupedNumber(node) ?? (isRaised ? exponentOf(allText(node)) : undefined);
    if (printed === undefined) children(node);
    else transcript.write(printed);
  }

  function block(node: XmlElement): void {
    out.endLine();
    children(node);
    out.endLine();
  }

  /** Writes the parts of an element on one line, as a numbered heading is printed. */
  function runOn(node: XmlElement): void {
    for (const part of node.children) {
      if (typeof part === 'string' || !['NO.P', 'TXT'].includes(part.name)) visit(part, node);
      else {
        children(part);
        transcript.write(' ');
      }
    }
  }

  function withRole(role: Role, write: () => void): void {
    out.endLine();
    const outer = out.role;
    out.role = role;
    write();
    out.endLine();
    out.role = outer;
  }

  /** The number is written in its place, because an instruction before it may cover it. */
  function numbered(node: XmlElement, label: XmlElement | undefined, boxed: boolean): void {
    out.endLine();
    for (const child of node.children) {
      if (child === label) out.openItem(() => children(label), boxed);
      else visit(child, node);
    }
    if (label && boxed) out.closeBox();
    else out.endItem();
  }

  function item(node: XmlElement, mark: string | undefined): void {
    if (mark === undefined || childAt(node, 'NP') || transcript.isDeleted) return block(node);
    out.openItem(() => out.write(mark), true);
    children(node);
    out.closeBox();
  }

  function definition(node: XmlElement, separator: string): void {
    const label = childAt(node, 'PREFIX');
    out.endLine();
    if (label) out.openItem(() => children(label), true);
    for (const part of node.children) {
      if (typeof part === 'string' || part.name !== 'DEFINITION') {
        if (part !== label) visit(part, node);
        continue;
      }
      ledger.add(separator);
      transcript.write(/^[:,]?$/.test(separator) ? `${separator} ` : ` ${separator} `);
      // The first block of a definition continues the line that its term began.
      const [first] = elementsOf(part);
      for (const child of part.children) {
        if (child === first && first.name === 'P') children(first);
        else visit(child, part);
      }
    }
    if (label) out.closeBox();
    else out.endLine();
  }

  function title(node: XmlElement, role: Role | undefined): void {
    if (role === undefined) return block(node);
    out.endLine();
    const from = out.lines.length;
    // Set deeper than the article's own lines, a cross-heading stays inside it.
    const indent = role === 'group' && openArticles > 0 ? 1 : 0;
    out.depth += indent;
    withRole('heading', () => children(node));
    out.depth -= indent;
    const first = out.lines[from];
    if (first) first.role = role;
    else if (role === 'annex' && !transcript.isDeleted) out.add(line({ role }));
  }

  function quotation(node: XmlElement): void {
    out.endLine();
    const outer = out.quoted;
    out.quoted = true;
    block(node);
    out.quoted = outer;
  }

  function keepsNumber(node: XmlElement): boolean {
    const role = node.name === 'ARTICLE' ? 'article' : TITLE_ROLES.get(node.name);
    const label = wordsOf(childAt(node, 'NO.PARAG') ?? childAt(node, 'NO.P'));
    const heading = wordsOf(childAt(node, 'TI.ART') ?? childAt(node, 'TITLE', 'TI'));
    const num = role === undefined || role === 'group' ? undefined : parseHeading(heading)?.num;
    if (role && num) transcript.writeRepealed(role, num);
    else if (out.role === 'text' && nameOf(label) !== null) transcript.writeRepealed('text', label);
    else return false;
    return true;
  }

  return visit;
}
