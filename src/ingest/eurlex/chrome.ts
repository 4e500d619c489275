import { type AnyNode, type Element, isTag, type ParentNode } from 'domhandler';
import { classesOf, elementsOf } from './page.js';

const NAMED_CHROME = /(?:^|[\s_-])(?:banner|cookies?|footer|contentinfo)(?:$|[\s_-])/i;
const OFFICE_CLASS = /(?:^| )(?:oj-|eli-|title-|doc-|(?:foot)?note\b|norm|modref)/;

/** Takes out of a bare document what a site put round the act, such as a banner or a date stamp, and returns it. */
export function takeOutChrome(act: ParentNode): AnyNode[] {
  const html = elementsOf(act).find(({ name }) => name === 'html');
  const body = html && elementsOf(html).find(({ name }) => name === 'body');
  if (!body) return [];
  const last = body.children.findLastIndex((node) => holds(node, isOfTheOffice));
  // Where the Office wraps an act in a container, it gives all of the act's text a class.
  const isClassed = body.children.some((node) =>
    holds(node, (element) => classesOf(element).includes('eli-container')),
  );
  const chrome = new Set(
    body.children.filter((node, position) =>
      isClassed && position > last ? true : isTag(node) && isNamedChrome(node) && !holds(node, isOfTheOffice),
    ),
  );
  body.children = body.children.filter((node) => !chrome.has(node));
  return [...chrome];
}

function isNamedChrome({ name, attribs }: Element): boolean {
  return NAMED_CHROME.test([name, attribs.id, attribs.class, attribs.role].join(' '));
}

function isOfTheOffice({ name, attribs }: Element): boolean {
  return name === 'table' || OFFICE_CLASS.test(attribs.class ?? '');
}

function holds(node: AnyNode, test: (element: Element) => boolean): boolean {
  return isTag(node) && (test(node) || node.children.some((child) => holds(child, test)));
}
