import { posix } from 'node:path';
import { LexpinError } from '../../law/errors.js';
import { entriesOf } from '../archive/zip.js';
import { Ledger } from '../ledger.js';
import { refuseOversize } from '../limits.js';
import { childAt, elementsOf, parseXml, type XmlElement } from '../xml/tree.js';

/** The parts of a Word document that hold its words, or decide how they are numbered. */
export interface Parts {
  readonly body: XmlElement;
  readonly styles: XmlElement | undefined;
  readonly numbering: XmlElement | undefined;
  readonly footnotes: XmlElement | undefined;
  readonly endnotes: XmlElement | undefined;
}

/** Enters the text of the body and of the notes in the ledger. Headers, footers and comments are not opened. */
export function partsOf(bytes: Uint8Array, ledger: Ledger): Parts {
  const entries = entriesOf(bytes);

  function open(path: string | undefined, account = new Ledger()): XmlElement | undefined {
    const content = entries.get(path ?? '');
    if (!content) return undefined;
    refuseOversize(content.length);
    return parseXml(new TextDecoder().decode(content), account);
  }

  function related(source: string): (type: string) => string | undefined {
    const folder = posix.dirname(source);
    const links = elementsOf(open(posix.join(folder, '_rels', `${posix.basename(source)}.rels`)));
    return (type) => {
      const target = links.find(({ attributes }) => attributes.Type?.endsWith(`/${type}`))?.attributes.Target;
      return target && (target.startsWith('/') ? target.slice(1) : posix.join(folder, target));
    };
  }

  const main = related('')('officeDocument') ?? 'word/document.xml';
  const body = childAt(open(main, ledger), 'body');
  if (!body) throw new LexpinError('malformed_source', 'The Word document has no body.');
  const pathOf = related(main);
  return {
    body,
    styles: open(pathOf('styles')),
    numbering: open(pathOf('numbering')),
    footnotes: open(pathOf('footnotes'), ledger),
    endnotes: open(pathOf('endnotes'), ledger),
  };
}

/** An attribute by its local name: the prefix is `w` by custom only. */
export function attribute(element: XmlElement | undefined, name: string): string | undefined {
  const attributes = element?.attributes ?? {};
  return attributes[`w:${name}`] ?? Object.entries(attributes).find(([key]) => key.endsWith(`:${name}`))?.[1];
}

/** The value of the property at the end of a path. */
export function property(parent: XmlElement | undefined, ...path: string[]): string | undefined {
  return attribute(childAt(parent, ...path), 'val');
}

/** Whether a switch, such as bold, is there and not turned off. */
export function isOn(parent: XmlElement | undefined, ...path: string[]): boolean {
  const toggle = childAt(parent, ...path);
  return toggle !== undefined && !/^(?:0|false|off)$/.test(attribute(toggle, 'val') ?? '');
}

export function byAttribute(
  elements: readonly XmlElement[],
  name: string,
): Map<string | undefined, XmlElement> {
  return new Map(elements.map((element) => [attribute(element, name), element]));
}
