import type { Ledger } from '../ledger.js';
import { line, type Role } from '../numbering/line.js';
import { exponentOf, type LineWriter } from '../numbering/line-writer.js';
import { allText, childAt, type XmlElement, type XmlNode } from '../xml/tree.js';
import { writeDefinition, writeItem, writeNumbered, writeNumberedHeading, writeParagraph } from './items.js';
import { numberOf } from './repeals.js';
import { writeTable } from './tables.js';
import type { Transcript } from './transcript.js';
import {
  BLOCKS,
  groupedNumber,
  HOLDS_PROVISIONS,
  NOT_LAW,
  quotationMark,
  TITLE_ROLES,
} from './vocabulary.js';

/** Writes the other file that an element includes, and says whether there was one. If not, it is an image. */
type Include = (reference: XmlElement) => boolean;

/** Writes elements as the lines that EUR-Lex shows for them. */
export class Walk {
  readonly transcript: Transcript;
  readonly out: LineWriter;
  readonly #ledger: Ledger;
  readonly #include: Include;
  #openArticles = 0;
  /** Inside a deleted element, whose own number, if it had one, stands for all that it held. */
  #inRepealed = false;

  constructor(transcript: Transcript, ledger: Ledger, include: Include) {
    this.transcript = transcript;
    this.out = transcript.out;
    this.#ledger = ledger;
    this.#include = include;
  }

  visit(node: XmlNode, parent: XmlElement): void {
    if (typeof node === 'string') return this.transcript.write(node);
    if (!this.transcript.isDeleted || this.#inRepealed) return this.#element(node, parent);
    const repealed = this.out.quoted || this.out.role !== 'text' ? undefined : numberOf(node);
    if (repealed) this.transcript.writeRepealed(repealed);
    this.#inRepealed = !HOLDS_PROVISIONS.has(node.name);
    if (repealed) this.children(node);
    else this.#element(node, parent);
    this.#inRepealed = false;
  }

  children(parent: XmlElement): void {
    for (const child of parent.children) this.visit(child, parent);
  }

  block(node: XmlElement, role: Role = this.out.role): void {
    const outer = this.out.role;
    this.out.endLine();
    this.out.role = role;
    this.children(node);
    this.out.endLine();
    this.out.role = outer;
  }

  #element(node: XmlElement, parent: XmlElement): void {
    switch (node.name) {
      case '?CLG.MDFO':
      case '?CLG.MDFC':
        return this.transcript.follow(node);
      case 'PARAG':
        return writeParagraph(this, node);
      case 'GR.SEQ':
        return writeNumbered(this, node, childAt(node, 'NO.GR.SEQ'), false);
      case 'NP':
        if (this.out.role !== 'text') return writeNumberedHeading(this, node);
        return writeNumbered(this, node, childAt(node, 'NO.P'), true);
      case 'ITEM':
        return writeItem(this, node, parent);
      case 'DLIST.ITEM':
        return writeDefinition(this, node, parent, this.#ledger);
      case 'ARTICLE':
        return this.#article(node);
      case 'TI.ART':
        return this.block(node, 'article');
      case 'STI.ART':
        return this.block(node, 'heading');
      case 'TITLE':
        return this.#title(node, TITLE_ROLES.get(parent.name));
      case 'QUOT.S':
        return this.#quotation(node);
      case 'TBL':
        return writeTable(this, node);
      case 'NOTE':
        return this.transcript.note(node, parent.name !== 'GR.NOTES', () => this.block(node, 'text'));
      case 'INCL.ELEMENT':
        if (!this.#include(node) && !this.transcript.isDeleted) this.out.showPicture();
        return this.children(node);
      default:
        return BLOCKS.has(node.name) ? this.block(node) : this.#inline(node);
    }
  }

  #inline(node: XmlElement): void {
    const discard = NOT_LAW.get(node.name);
    if (discard === 'formula' && !this.transcript.isDeleted) this.out.showPicture();
    if (discard) return this.#ledger.discard(discard, allText(node));
    const [only] = node.children;
    const isRaised = node.attributes.TYPE === 'SUP' && node.children.length === 1 && typeof only === 'string';
    const printed = isRaised ? exponentOf(only) : (quotationMark(node) ?? groupedNumber(node));
    if (printed === undefined) this.children(node);
    else this.transcript.write(printed);
  }

  #article(node: XmlElement): void {
    this.#openArticles += 1;
    this.block(node);
    this.#openArticles -= 1;
  }

  #title(node: XmlElement, role: Role | undefined): void {
    if (role === undefined) return this.block(node);
    const { out } = this;
    out.endLine();
    const from = out.lines.length;
    // Set deeper than the article's own lines, a cross-heading stays inside it.
    const indent = role === 'group' && this.#openArticles > 0 ? 1 : 0;
    out.depth += indent;
    this.block(node, 'heading');
    out.depth -= indent;
    const first = out.lines[from];
    if (first) first.role = role;
    else if (role === 'annex' && !this.transcript.isDeleted) out.add(line({ role }));
  }

  #quotation(node: XmlElement): void {
    const outer = this.out.quoted;
    this.out.endLine();
    this.out.quoted = true;
    this.block(node);
    this.out.quoted = outer;
  }
}
