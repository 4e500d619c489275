import { labelOf, termLabel } from '../hierarchy/label.js';
import { annotate, fill, type Piece, termOf } from '../hierarchy/subparagraphs.js';
import { absorbMarks, blankWording, hasWords, type Wording } from '../hierarchy/wording.js';
import { draft, type Draft, type Role } from '../draft.js';
import { allText, type XmlElement, type XmlNode } from '../xml/tree.js';
import type { Context } from './context.js';
import { listNumbers } from './list-numbers.js';
import { isDottedOut, passDown, settleStatus, statusOf } from './status.js';
import { rowsOf } from './tables.js';
import { isBlock, isWrapper, type Place, roleOf } from './vocabulary.js';
import { printedNumber, wordingOf } from './wording.js';

const TITLES = new Set(['Pnumber', 'Number', 'Title', 'Subtitle', 'TitleBlock', 'Reference']);
const NOT_LAW = new Map(Object.entries({ Contents: 'table_of_contents', SignedSection: 'signature' }));
const RETAINED_WORDS =
  'Words in square brackets are repealed for some purposes or places, or from a later day. The notes say which.';

/** Walks the hierarchy, and adds its blocks and units to `pieces` in reading order. */
export function collect(nodes: readonly XmlNode[], place: Place, context: Context, pieces: Piece[]): Piece[] {
  let inline: XmlNode[] = [];
  function endInline(): void {
    if (inline.length > 0) addWords(wordingOf(inline, context), pieces);
    inline = [];
  }

  for (const node of nodes) {
    if (typeof node === 'string' || !(isBlock(node.name) || NOT_LAW.has(node.name))) {
      if (inline.length > 0 || typeof node !== 'string' || node.trim() !== '') inline.push(node);
      continue;
    }
    endInline();
    const start = pieces.length;
    addElement(node, place, context, pieces);
    const first = pieces[start];
    if (node.attributes.AltVersionRefs && first?.is === 'unit')
      context.varying.push({ unit: first.unit, source: node, place });
  }
  endInline();
  return pieces;
}

function addElement(element: XmlElement, place: Place, context: Context, pieces: Piece[]): void {
  const { name, children } = element;
  if (name === 'Text') return addWords(wordingOf(children, context), pieces);
  const role = roleOf(element, place, context);
  const discard = NOT_LAW.get(name);
  if (discard) context.ledger.discard(discard, allText(element));
  else if (role) addLevel(element, role, place, context, pieces);
  else if (isWrapper(name)) addContent(element, place, context, pieces);
  else if (name === 'OrderedList' || name === 'UnorderedList') addList(element, place, context, pieces);
  else if (name === 'table') for (const row of rowsOf(element, context)) addRow(row, pieces);
  else addWords(wordingOf([element], context), pieces);
}

/** UK drafting has no unnumbered subparagraphs: words go on from those before, or close a list, or define. */
function addWords(wording: Wording, pieces: Piece[]): void {
  const last = pieces.at(-1);
  if (!last || termOf(wording)) pieces.push({ is: 'block', wording });
  else if (last.is === 'unit') pieces.push({ is: 'list_closing', wording });
  else {
    if (wording.text) last.wording.text += (last.wording.text ? '\n' : '') + wording.text;
    absorbMarks(last.wording, wording);
  }
}

function addContent(wrapper: XmlElement, place: Place, context: Context, pieces: Piece[]): void {
  const start = pieces.length;
  const content = wrapper.children.filter((node) => {
    if (wrapper.name !== 'Schedules' || typeof node === 'string' || node.name !== 'Title') return true;
    context.ledger.discard('heading_of_schedules', allText(node));
    return false;
  });
  collect(content, wrapper.name === 'Schedules' ? { ...place, within: 'schedule' } : place, context, pieces);
  const status = statusOf(wrapper, context.date);
  if (status !== 'in_force') passDown(unitsIn(pieces.slice(start)), status);
}

function addLevel(element: XmlElement, role: Role, place: Place, context: Context, pieces: Piece[]): void {
  const { name, attributes } = element;
  const unit = draft(role.kind, role.element);
  if (attributes.id && !place.isVersion) context.unitOfId.set(attributes.id, unit);
  const content = takeTitles(element, unit, context);
  const own = collect(content, placeInside(name, role, place), context, []);
  const stated = statusOf(element, context.date);
  const [only] = own;
  // A section's heading is on a group round it. In a schedule that is a cross-heading, which revised editions mark up as one.
  const isHeadingOfOne = /^P\dgroup$/.test(name) && !(name === 'P1group' && place.within === 'schedule');
  if (isHeadingOfOne && only?.is === 'unit' && own.length === 1 && only.unit.heading === null) {
    only.unit.heading = unit.heading;
    annotate(only.unit, { ...blankWording(), notes: unit.notes, amendedBy: unit.amendedBy });
    if (attributes.id && !place.isVersion) context.unitOfId.set(attributes.id, only.unit);
    passDown([only.unit], stated);
    pieces.push(only);
  } else if (name === 'P2group' || name === 'P3group') {
    // Their subdivisions are cited as the section's own, so the heading stands before them, not round them.
    passDown([unit, ...unitsIn(own)], stated);
    pieces.push({ is: 'unit', unit });
    for (const piece of own) pieces.push(piece.is === 'block' ? { ...piece, is: 'list_closing' } : piece);
  } else {
    complete(unit, own);
    settleStatus(unit, stated);
    pieces.push({ is: 'unit', unit });
  }
}

function placeInside(name: string, { element }: Role, place: Place): Place {
  if (name === 'P1') return { ...place, provision: element };
  return element === 'annex' && place.within === 'body' ? { ...place, within: 'schedule' } : place;
}

/** Moves the number and the headings to the unit, and returns the rest. */
function takeTitles(element: XmlElement, unit: Draft, context: Context): XmlNode[] {
  return element.children.filter((node) => {
    if (typeof node === 'string' || !TITLES.has(node.name)) return true;
    const wording = wordingOf(node.children, context);
    const text = wording.text.replaceAll('\n', ' — ');
    annotate(unit, wording);
    if (text === '' || isDottedOut(text)) return false;
    if (node.name === 'Reference') unit.notes.push(text);
    else if (node.name.endsWith('umber') && unit.num === null) {
      const number = wording.hasDeletion ? text.replaceAll(/[[\]]/g, '') : text;
      unit.num = node.name === 'Pnumber' ? printedNumber(number, node, element.name) : number;
      unit.label = /^\w+$/.test(number) && node.name === 'Pnumber' ? number : labelOf(number);
    } else unit.heading = unit.heading ? `${unit.heading} — ${text}` : text;
    return false;
  });
}

function addList(list: XmlElement, place: Place, context: Context, pieces: Piece[]): void {
  const numbers = list.name === 'OrderedList' ? listNumbers(list) : undefined;
  for (const item of list.children) {
    if (typeof item === 'string' || item.name !== 'ListItem') {
      collect([item], place, context, pieces);
      continue;
    }
    const own = collect(item.children, { ...place, provision: place.provision ?? 'para' }, context, []);
    const num = numbers?.get(item);
    const term = own[0]?.is === 'block' ? definedIn(own[0].wording, list) : null;
    if (num) context.ledger.add(num);
    const unit = num
      ? draft('paragraph', 'point', { num, label: labelOf(num) })
      : draft('paragraph', term ? 'def' : 'indent', { label: term });
    complete(unit, own);
    settleStatus(unit, statusOf(item, context.date));
    pieces.push({ is: 'unit', unit });
  }
}

function definedIn(wording: Wording, list: XmlElement): string | null {
  const quoted =
    list.attributes.Class === 'Definition' && /^(?:the |an? )?“([^“”]{1,100})”/.exec(wording.text);
  return termOf(wording) ?? (quoted ? termLabel(quoted[1] ?? '') : null);
}

function addRow(wording: Wording, pieces: Piece[]): void {
  const unit = draft('paragraph', 'row');
  complete(unit, [{ is: 'list_closing', wording }]);
  settleStatus(unit, 'in_force');
  pieces.push({ is: 'unit', unit });
}

export function complete(unit: Draft, own: readonly Piece[]): void {
  fill(unit, own);
  const keepsRepealedWords = (piece: Piece): boolean =>
    piece.is !== 'unit' && piece.wording.hasDeletion && hasWords(piece.wording.text);
  if (own.some(keepsRepealedWords)) unit.warnings.push(RETAINED_WORDS);
}

function unitsIn(pieces: readonly Piece[]): Draft[] {
  return pieces.flatMap((piece) => (piece.is === 'unit' ? [piece.unit] : []));
}
