import { draft, type Draft } from '../draft.js';
import { line } from '../numbering/line.js';
import type { Scribe } from '../numbering/scribe.js';
import { fill } from './body.js';
import type { Tradition } from './elements.js';
import type { ProseLine } from './lines.js';
import type { Head } from './heads.js';
import { isRepealNotice } from './repeal.js';
import { isInCapitals, isTitle, mayBeTitle, runIn } from './titles.js';

const MOST_HEADING_LINES = 4;

/** Builds the units that the heads open, under `top`. Each takes the lines up to the next head. */
export function buildOutline(
  heads: readonly Head[],
  lines: readonly ProseLine[],
  tradition: Tradition,
  scribe: Scribe,
): Draft[] {
  const top: Draft[] = [];
  let path: Head[] = [];
  const units = new Map<Head, Draft>();
  for (const [index, head] of heads.entries()) {
    const { kind, element, num, label } = head;
    const unit = draft(kind, element, { num, label });
    const next = heads[index + 1];
    const body = withHeading(unit, head, lines.slice(head.from, next?.from), scribe);
    fill(unit, body, scribe, tradition);
    path = enclosing(path, head);
    const parent = path.at(-1);
    ((parent && units.get(parent)?.children) ?? top).push(unit);
    units.set(head, unit);
    if (kind === 'division' || kind === 'annex') path.push(head);
  }
  return top;
}

/** Which level holds which differs from act to act, so a division ends the open one of its own kind. */
function enclosing(path: readonly Head[], head: Head): Head[] {
  if (head.kind === 'annex') return [];
  const end = path.findIndex((open) => {
    if (open.kind === 'annex') return false;
    if (open.level !== undefined && head.level !== undefined && head.level < open.level) return true;
    if (head.kind !== 'division') return false;
    const outranks = ['book', 'part', 'title'].includes(head.element) && open.element === 'hdg';
    return open.element === head.element || outranks || (open.element === 'hdg' && head.element !== 'hdg');
  });
  return end < 0 ? [...path] : path.slice(0, end);
}

/** Finds a unit's heading: in the margin, above its number, after it or below it. Returns the lines left. */
function withHeading(unit: Draft, head: Head, lines: readonly ProseLine[], scribe: Scribe): ProseLine[] {
  const [own, ...body] = lines.slice(head.at - head.from);
  if (!own) return [];
  const take = (source: ProseLine, words: string): void => {
    unit.heading = [unit.heading, words].filter(Boolean).join(' ') || null;
    scribe.annotate(unit, line({ footnotes: [...source.footnotes, ...source.remarks] }));
    if (source !== own && source.marginal) unit.notes.push(source.marginal);
  };
  if (head.from < head.at) take(lines[0]!, lines[0]!.text);
  const isProvision = head.kind === 'article' || head.kind === 'section';
  let { rest } = head;
  let heading = own.marginal ?? '';
  if (!isProvision || (own.level !== undefined && unit.heading === null && !runIn(rest)))
    [heading, rest] = [`${heading} ${rest}`.trim(), ''];
  else if (heading === '' && unit.heading === null && !isRepealNotice(rest)) {
    const leadsText = body.length > 0 && !/^\(?(?:2|b)[.)]/.test(body[0]?.text ?? '');
    const isWhole = isTitle(rest) || (leadsText && mayBeTitle(rest));
    const parted = isWhole && !/\(1\)/.test(rest) ? undefined : runIn(rest);
    if (parted) ({ heading, rest } = parted);
    else if (isWhole) [heading, rest] = [rest, ''];
  }
  take(own, heading);
  if (rest !== '')
    return [
      { ...own, text: rest, level: undefined, marginal: undefined, footnotes: [], remarks: [] },
      ...body,
    ];
  const isBelow = (below: ProseLine): boolean => isHeadingBelow(below, body.length > 1 || !isProvision, unit);
  for (let left = MOST_HEADING_LINES; left > 0 && body[0] && isBelow(body[0]); left--)
    take(body[0], body.shift()?.text ?? '');
  return body;
}

function isHeadingBelow({ text, role, quoted, level }: ProseLine, leadsOn: boolean, unit: Draft): boolean {
  if (role === 'row' || quoted || isRepealNotice(text) || /^\S{1,4}[.)] /.test(text)) return false;
  // A division's title in capitals may have been broken over two lines.
  if (unit.heading !== null)
    return unit.kind === 'division' && isInCapitals(unit.heading) && isInCapitals(text);
  return level !== undefined || (leadsOn && isTitle(text));
}
