import { draft, type Draft } from '../draft.js';
import { type Heading, parseHeading } from './headings.js';
import { nameOf, splitLabel } from './labels.js';
import { type Line, printed } from './line.js';
import { nest } from './nesting.js';
import type { Scribe } from './scribe.js';

const UNNUMBERED = 'hdg';

/** The divisions that a new one ends even when none of its own kind is open. */
const OUTRANKS: Readonly<Record<string, readonly string[]>> = {
  appendix: ['part', 'title', 'chp', 'sec', 'subsec'],
  part: ['chp', 'sec', 'subsec'],
  title: ['chp', 'sec', 'subsec'],
};

/** Builds the divisions, articles and annexes, and hands the lines under each heading to `nest`. */
export function readOutline(lines: readonly Line[], scribe: Scribe): Draft[] {
  const top: Draft[] = [];
  /** The open annex, if any, and the open divisions. */
  let path: Draft[] = [];
  let host: Draft | undefined;
  let body: Line[] = [];

  function open(unit: Draft, source: Line): void {
    if (host) nest(host, body, scribe);
    if (unit.kind === 'annex') path = [];
    if (unit.kind === 'division') path = enclosing(path, unit.element);
    (path.at(-1)?.children ?? top).push(unit);
    if (unit.kind !== 'article') path.push(unit);
    scribe.annotate(unit, source);
    [host, body] = [unit, []];
  }

  for (const [index, current] of lines.entries()) {
    const isHeading = !current.quoted && current.depth === 0 && !['text', 'row'].includes(current.role);
    const numbered = isHeading
      ? numberedUnit(
          current,
          path[0]?.kind === 'annex',
          host?.kind === 'annex' && host.num !== null && body.length === 0,
        )
      : undefined;
    if (numbered) open(numbered, current);
    else if (!isHeading || isPointHeading(current, path)) body.push(current);
    else if (host && body.length === 0 && (host.heading === null || current.role !== 'group')) {
      host.heading = host.heading === null ? printed(current) || null : `${host.heading} ${printed(current)}`;
      scribe.annotate(host, current);
    } else if (current.role === 'heading' || listGoesOn(lines.slice(index + 1, index + 6)))
      body.push(current);
    else {
      if (path[0]?.kind !== 'annex') path = [];
      open(draft('division', UNNUMBERED, { heading: printed(current) }), current);
    }
  }
  if (host) nest(host, body, scribe);
  return top;
}

function numberedUnit(current: Line, inAnnex: boolean, followsAnnexNumber: boolean): Draft | undefined {
  const { role } = current;
  const text = printed(current);
  if (role === 'heading') return undefined;
  const heading = parseHeading(text);
  // Annexes borrow the style of an article's heading for headings of their own.
  if (role === 'article' && (!inAnnex || heading?.element === 'art')) {
    const label = /\d+[a-z]*/.exec(text)?.[0] ?? null;
    return draft('article', 'art', heading?.element === 'art' ? fieldsOf(heading) : { num: text, label });
  }
  if (heading?.element === 'annex' && role !== 'group') return draft('annex', 'annex', fieldsOf(heading));
  if (heading && !['art', 'annex'].includes(heading.element)) {
    return draft('division', heading.element, fieldsOf(heading));
  }

  if (role === 'annex' && !followsAnnexNumber) return draft('annex', 'annex', { heading: text || null });
  if (role === 'division' && !inAnnex) return draft('division', UNNUMBERED, { heading: text });
  return undefined;
}

function fieldsOf({ num, label, rest }: Heading): Partial<Draft> {
  return { num, label, heading: rest || null };
}

/** In an annex, a numbered heading such as `3. Records` is a point. */
function isPointHeading(current: Line, path: readonly Draft[]): boolean {
  return current.role === 'group' && path[0]?.kind === 'annex' && splitLabel(current)[0]?.label !== null;
}

/** An unnumbered heading in the middle of a list opens no division, which would part the list's items. */
function listGoesOn(following: readonly Line[]): boolean {
  const next = following.flatMap(splitLabel).find(({ label, role }) => label !== null || role !== 'text');
  return !/^(1|a|i|.+-1)$/i.test(nameOf(next?.label ?? '') ?? '1');
}

function enclosing(path: readonly Draft[], element: string): Draft[] {
  const ends = [element, UNNUMBERED, ...(OUTRANKS[element] ?? [])];
  const sibling = path.findIndex((open) => open.element === element);
  const end = sibling >= 0 ? sibling : path.findIndex((open) => ends.includes(open.element));
  return end < 0 ? [...path] : path.slice(0, end);
}
