import { SaxesParser } from 'saxes';
import { LexpinError } from '../../law/errors.js';
import type { Ledger } from '../ledger.js';
import { DEEPEST_NESTING, nestedTooDeep } from '../limits.js';
import { fold } from '../spaces.js';
import { refuseEntities } from './prolog.js';

export interface XmlElement {
  /** The local name, without its prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  children: XmlNode[];
}

export type XmlNode = XmlElement | string;

const NO_ATTRIBUTES: XmlElement['attributes'] = {};

/** Parses a whole document, and enters every text event in the ledger before a reader sees it. No DTD is read. */
export function parseXml(source: string, ledger: Ledger, keptInstructions?: RegExp): XmlElement {
  const parser = new SaxesParser();
  const document: XmlElement = { name: '', attributes: {}, children: [] };
  const ancestors: XmlElement[] = [];
  // Collecting garbage is the largest cost of a tree. So an element's children wait here and get an array of their
  // exact size when it closes, and all elements without attributes share one record.
  const waiting: XmlNode[] = [];
  const starts: number[] = [];
  let open = document;

  function addText(text: string): void {
    ledger.source(text);
    waiting.push(text);
  }

  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('doctype', refuseEntities);
  parser.on('opentag', ({ name, attributes }) => {
    const element: XmlElement = {
      name: name.slice(name.indexOf(':') + 1),
      attributes: isEmpty(attributes) ? NO_ATTRIBUTES : attributes,
      children: document.children,
    };
    starts.push(waiting.push(element));
    if (ancestors.push(open) > DEEPEST_NESTING) throw nestedTooDeep(parser.line);
    open = element;
  });
  if (keptInstructions) {
    // A processing instruction becomes an empty element, named `?` and its target.
    parser.on('processinginstruction', ({ target, body }) => {
      if (keptInstructions.test(target))
        waiting.push({ name: `?${target}`, attributes: { body }, children: [] });
    });
  }
  parser.on('closetag', () => {
    open.children = waiting.splice(starts.pop() ?? 0);
    open = ancestors.pop() ?? document;
  });
  parser.on('error', (cause) => {
    const problem = cause.message.replace(/^\d+:\d+: /, '');
    throw new LexpinError(
      'malformed_source',
      `The XML is malformed at line ${parser.line}, column ${parser.column}: ${problem}`,
      { cause },
    );
  });

  // Editors and copying leave blank lines before the declaration, which XML forbids and which mean nothing.
  parser.write(source.replace(/^\s+(?=<\?xml)/, ''));
  document.children = waiting;
  const root = elementsOf(document).find(({ name }) => !name.startsWith('?'));
  if (!root || open !== document) throw cutOff(parser.line, open);
  parser.close();
  return root;
}

/** For a reader that was named, and so has not recognised the file. */
export function refuseOtherRoot({ name }: XmlElement, expected: string): void {
  if (name === expected) return;
  throw new LexpinError('unknown_format', `The root element is \`${name}\`, not \`${expected}\`.`);
}

function isEmpty(record: object): boolean {
  for (const _ in record) return false;
  return true;
}

function cutOff(line: number, open: XmlElement): LexpinError {
  const place = open.name ? `inside \`<${open.name}>\`` : 'before its first element';
  return new LexpinError('malformed_source', `The XML is cut off: it ends at line ${line}, ${place}.`, {
    hint: 'Download the file again. A bare `&` or an unclosed comment has the same effect.',
  });
}

export function elementsOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (node): node is XmlElement => typeof node !== 'string' && (name === undefined || node.name === name),
  );
}

/** The first element at the end of a path of child names. */
export function childAt(parent: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  let element = parent;
  for (const name of path) element = childNamed(element, name);
  return element;
}

function childNamed(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  for (const node of parent?.children ?? []) if (typeof node !== 'string' && node.name === name) return node;
  return undefined;
}

export function firstDescendant(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  for (const child of elementsOf(parent)) {
    const found = child.name === name ? child : firstDescendant(child, name);
    if (found) return found;
  }
  return undefined;
}

/** Every text below a node, with a space at each seam. It serves for counting words, not for showing them. */
export function allText(node: XmlNode): string {
  if (typeof node === 'string') return node;
  const { children } = node;
  return children.length === 1 ? allText(children[0]!) : children.map(allText).join(' ');
}

/** The words of an element of the metadata on one line. An absent element has none. */
export function wordsOf(element: XmlElement | undefined): string {
  return fold(allText(element ?? ''));
}
