import { draft, type Draft } from '../draft.js';
import { termLabel } from '../hierarchy/label.js';
import { looksBackAtPoint } from './formulas.js';
import { splitLabel } from './labels.js';
import type { Line } from './line.js';
import { Provision } from './provision.js';
import { definedTerm } from './quotations.js';
import type { Scribe } from './scribe.js';
import { type Position, positionsOf } from './sequence.js';

interface OpenItem extends Position {
  readonly provision: Provision;
  readonly line: Line;
}

/** Builds the paragraphs, points and subparagraphs of one unit. Where the markup is flat, labels decide. */
export function nest(host: Draft, body: readonly Line[], scribe: Scribe): void {
  const lines = body.flatMap(splitLabel);
  const positions = positionsOf(lines);
  const upcoming = [...positions.values()];
  const root = new Provision(host, scribe);
  const open: OpenItem[] = [];
  let itemsSeen = 0;
  /** An unnumbered heading in the middle of a list. It stands beside the item that follows it. */
  let crossHeading: Line | undefined;

  const innermost = (): Provision => open.at(-1)?.provision ?? root;

  function closeWhile(isOver: (item: OpenItem) => boolean): OpenItem | undefined {
    let closed: OpenItem | undefined;
    for (let item = open.at(-1); item && isOver(item); item = open.at(-1)) {
      item.provision.close();
      closed = open.pop();
    }
    return closed;
  }

  function addItem(current: Line, position: Position): void {
    const isAbove = (item: OpenItem): boolean =>
      !position.isInserted && position.name?.startsWith(`${item.name}-`) === true;
    const before = closeWhile(
      (item) => isOutside(current, item) && !(item.line.depth === current.depth && isAbove(item)),
    );
    const staysInList = current.boxed && (position.isFirst || before?.style === position.style);
    const peers = open.filter((item) => item.line.depth === current.depth);
    const parent = peers.findLast(isAbove);
    const sibling = staysInList ? undefined : peers.findLast((item) => isSibling(item, current, position));
    if (parent) closeWhile((item) => item !== parent);
    else if (sibling) closeWhile(() => open.includes(sibling));
    const words = current.role === 'group' ? { heading: current.text || null } : { text: current.text };
    const element = sibling?.provision.unit.element ?? elementOf(current, position);
    const unit = draft('paragraph', element, { num: current.label, label: position.name, ...words });
    enter(unit, current, position);
  }

  function elementOf(current: Line, { name, isNumber }: Position): string {
    if (name === null) return 'indent';
    if (host.kind !== 'article' || open.length > 0 || !isNumber) return 'point';
    const continuesParagraphs = host.children.at(-1)?.element === 'para';
    return root.isEmpty || continuesParagraphs || !(current.boxed || root.announcesList) ? 'para' : 'point';
  }

  /** An unnumbered definition is an item of the list that a colon announced, named by its term. */
  function addDefinition(current: Line): boolean {
    const term = current.quoted || current.role !== 'text' ? undefined : definedTerm(current.text);
    if (term === undefined) return false;
    closeWhile((item) => isOutside(current, item));
    const sibling = open.findLast(({ style, line }) => style === 'def' && line.depth === current.depth);
    if (sibling) closeWhile(() => open.includes(sibling));
    else if (!innermost().announcesList) return false;
    const unit = draft('paragraph', 'def', { label: termLabel(term), text: current.text });
    enter(unit, current, { name: null, style: 'def', isNumber: false, isFirst: !sibling });
    return true;
  }

  function enter(unit: Draft, current: Line, position: Position): void {
    if (crossHeading) addLeaf(draft('division', 'hdg', { heading: crossHeading.text }), crossHeading);
    crossHeading = undefined;
    addLeaf(unit, current);
    const { name, style, isNumber, isFirst } = position;
    open.push({ name, style, isNumber, isFirst, line: current, provision: new Provision(unit, scribe) });
  }

  function addLeaf(unit: Draft, source: Line): void {
    innermost().addItem(unit);
    scribe.annotate(unit, source);
  }

  /** Whether unlabelled words belong to an open item. Between two items of one list, they are the first's. */
  function takes(item: OpenItem, words: Line): boolean {
    const { provision, line } = item;
    const next = upcoming[itemsSeen];
    const listGoesOn = next?.style === item.style && !next.isFirst && item.name !== null;
    if (isOutside(words, item)) return listGoesOn && line.depth === words.depth && !words.text.endsWith(':');
    // A consolidation can box the subparagraph after a list with the list's last point.
    const isLastPoint = provision.unit.element === 'point' && !listGoesOn && !provision.isEmpty;
    if (isLastPoint && !words.quoted && looksBackAtPoint(words.text, item.name)) return false;
    if (line.depth < words.depth || words.quoted || provision.isEmpty) return true;
    if (provision.unit.element === 'para' || line.role === 'group' || provision.isClosedBy(words))
      return true;
    if (provision.announcesList && provision.unit.children.length === 0) return true;
    if (item.isNumber && host.kind !== 'article') return true;
    return listGoesOn || (item.style === '—' && next?.style === '—' && !words.text.endsWith(':'));
  }

  for (const [index, current] of lines.entries()) {
    const position = positions.get(current);
    if (position) {
      addItem(current, position);
      itemsSeen += 1;
      continue;
    }
    if (addDefinition(current)) continue;
    if (current.role === 'group' && !current.quoted && positions.has(lines[index + 1] ?? current)) {
      crossHeading = current;
      continue;
    }
    closeWhile((item) => !takes(item, current));
    if (current.role === 'row' && !current.quoted) {
      addLeaf(draft('paragraph', 'row', { text: current.text }), current);
    } else innermost().addWords(current);
  }
  closeWhile(() => true);
  root.close();
}

function isOutside(current: Line, { line }: OpenItem): boolean {
  return line.depth > current.depth || (line.boxed && line.depth === current.depth);
}

/** A list under the heading `2.` may itself be numbered `1.`, `2.`, so headings pair only with headings. */
function isSibling(item: OpenItem, current: Line, position: Position): boolean {
  if (item.style !== position.style) return false;
  const [underHeading, isHeading] = [item.line.role === 'group', current.role === 'group'];
  if (underHeading === isHeading) return true;
  const [own, before] = [position, item].map(({ name }) => Number(name?.split('-').at(-1)));
  return !position.isFirst && (own === (before ?? 0) + 1 || item.isInserted === true);
}
