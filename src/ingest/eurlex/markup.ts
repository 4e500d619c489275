import { type Element, isTag, isText } from 'domhandler';
import type { Role } from '../numbering/line.js';
import { classesOf } from './page.js';

const ROLES: readonly (readonly [RegExp, Role])[] = [
  [/^hd-(date|lg|ti|oj|coll|uniq)$/, 'page_header'],
  [/^(doc-ti|no-doc-c|title-doc-(first|last))$/, 'title'],
  [/^(ti-section-1|title-division-1)$/, 'division'],
  [/^(ti-art|title-article-norm)$/, 'article'],
  [/^title-annex-1$/, 'annex'],
  [/^(ti-section-2|title-division-2|sti-art|stitle-article-norm|title-annex-2)$/, 'heading'],
  [/^(ti-grseq-\d+|title-gr-seq-level-\d+)$/, 'group'],
  [/^(ti-)?toc(-item|-ti)?$/i, 'contents'],
  [/^(final|signatory)$/, 'final'],
];

const INLINE = new Set(
  'a abbr b big cite code em font i ins mark nobr s small span strong sub sup u wbr'.split(' '),
);

const NOT_LAW = new Map([
  ['head', 'page_header'],
  ['title', 'page_header'],
  ['script', 'script'],
  ['noscript', 'script'],
  ['style', 'script'],
  ['nav', 'site_chrome'],
  ['button', 'site_chrome'],
  ['math', 'formula'],
  ['svg', 'formula'],
]);

const FOOTNOTE_ID = /^(ntr.+|E\d{4,})$/;

export function roleOf(element: Element, classes: readonly string[]): Role | undefined {
  if (element.attribs.id?.startsWith('fnp_')) return 'final';
  return classes.length === 0
    ? undefined
    : ROLES.find(([name]) => classes.some((one) => name.test(one)))?.[1];
}

export function isInline(element: Element): boolean {
  return INLINE.has(element.name) || /display: ?inline/.test(element.attribs.style ?? '');
}

export function isSuperscript(element: Element, classes: readonly string[]): boolean {
  return element.name === 'sup' || classes.includes('super') || classes.includes('superscript');
}

/** The kind of discard for an element that never holds law. */
export function discardOf(element: Element, classes: readonly string[]): string | undefined {
  return classes.includes('linkToTop') ? 'site_chrome' : NOT_LAW.get(element.name);
}

/** The footnote that a link cites. A browser saves the link with the page's whole address before `#`. */
export function citedFootnote(element: Element): string | undefined {
  const target = element.attribs.href?.split('#')[1];
  return target !== undefined && FOOTNOTE_ID.test(target) ? target : undefined;
}

/** The anchor that opens a block, if that block is the body of a footnote. */
export function footnoteAnchor(block: Element): Element | undefined {
  const first = block.children.find((child) => isTag(child) || (isText(child) && /[^\s(]/.test(child.data)));
  return first && isTag(first) && first.name === 'a' && FOOTNOTE_ID.test(first.attribs.id ?? '')
    ? first
    : undefined;
}

export function isRuled(table: Element): boolean {
  return classesOf(table).includes('table') || Number(table.attribs.border ?? 0) > 0;
}
