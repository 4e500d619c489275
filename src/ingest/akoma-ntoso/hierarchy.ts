import { LexpinError } from '../../law/errors.js';
import { draft, type Draft, type Role } from '../draft.js';
import { allText, type XmlElement, type XmlNode } from '../xml/tree.js';
import { numberAnnex, unwrapAnnex } from './annex.js';
import type { Context } from './context.js';
import { labelOf } from '../hierarchy/label.js';
import { settleStatus, statusOf, withoutRepealNotice } from './repeal.js';
import { annotate, fill, termOf, type Piece } from '../hierarchy/subparagraphs.js';
import { hasSectionOfArticles, isBlock, isSignatures, isWrapper, roleOf, type Place } from './vocabulary.js';
import { hasWords } from '../hierarchy/wording.js';
import { amendmentsOn, wordingOf } from './wording.js';

const CLOSINGS = new Set(['wrapUp', 'wrap', 'listWrapUp', 'listWrap', 'listConclusion']);
const TITLES = new Set(['num', 'heading', 'subheading']);
const REFERENCES = new Set(['componentRef', 'documentRef']);
const LIST_ITEMS = new Set(['point', 'indent', 'def']);

/** Walks the hierarchy, and adds its blocks and units to `pieces` in reading order. */
export function collect(nodes: readonly XmlNode[], place: Place, context: Context, pieces: Piece[]): Piece[] {
  let inline: XmlNode[] = [];
  function addBlock(is: 'block' | 'list_closing', content: readonly XmlNode[]): void {
    pieces.push({ is, wording: withoutRepealNotice(wordingOf(content, context)) });
  }
  function endInline(): void {
    if (inline.length > 0) addBlock('block', inline);
    inline = [];
  }

  for (const node of nodes) {
    if (typeof node === 'string' || !(isBlock(node.name) || REFERENCES.has(node.name))) {
      if (inline.length > 0 || typeof node !== 'string' || node.trim() !== '') inline.push(node);
      continue;
    }
    endInline();
    const role = roleOf(node, place);
    if (node.attributes.status === 'editorial') addEditorial(node, role, context, pieces);
    else if (isSignatures(node)) context.ledger.discard('conclusions', allText(node));
    else if (role) addLevel(node, role, place, context, pieces);
    else if (node.attributes.status === 'removed') addBlock('block', [node]);
    else if (isWrapper(node.name)) addContent(node, place, context, pieces);
    else if (CLOSINGS.has(node.name)) addBlock('list_closing', [node]);
    else if (node.name === 'tr') addRow(node, context, pieces);
    else if (node.name === 'crossHeading') addCrossHeading(node, place, context, pieces);
    else if (node.name === 'toc') context.ledger.discard('table_of_contents', allText(node));
    else if (REFERENCES.has(node.name)) reportReference(node, place, context);
    else addBlock('block', isPlain(node, context) ? node.children : [node]);
  }
  endInline();
  return pieces;
}

function isPlain(element: XmlElement, context: Context): boolean {
  return element.attributes.status === undefined && amendmentsOn(element, context).length === 0;
}

/** The content of an element that makes no unit. What the source marks on it goes to what it holds. */
function addContent(
  element: XmlElement,
  place: Place,
  context: Context,
  pieces: Piece[],
  content = element.children,
): void {
  const start = pieces.length;
  collect(content, place, context, pieces);
  const hasIntro = content.some((node) => typeof node !== 'string' && node.name === 'intro');
  if (!hasIntro && isPlain(element, context)) return;
  for (const piece of pieces.slice(start)) {
    if (hasIntro && piece.is === 'unit' && piece.unit.kind === 'paragraph') piece.isIntroduced = true;
    (piece.is === 'unit' ? piece.unit : piece.wording).amendedBy.push(...amendmentsOn(element, context));
  }
}

function addLevel(source: XmlElement, role: Role, place: Place, context: Context, pieces: Piece[]): void {
  const element = role.kind === 'annex' ? unwrapAnnex(source, context) : source;
  const unit = draft(role.kind, role.element, { status: statusOf(element) });
  const content = takeTitles(element, unit, context);
  if (isMereWrapper(unit, source, place)) {
    if (unit.heading) context.ledger.discard('heading_of_schedules', unit.heading);
    addContent(element, place, context, pieces, content);
    return;
  }

  unit.amendedBy.push(...amendmentsOn(element, context));
  const inner = placeInside(element, role, place);
  const last = content.findLast((node) => typeof node !== 'string');
  const closing = last && CLOSINGS.has(last.name) ? last : undefined;
  const own = collect(closing ? content.filter((node) => node !== closing) : content, inner, context, []);
  if (closing) own.push({ is: 'unit_closing', wording: wordingOf([closing], context) });

  if (role.kind === 'annex') numberAnnex(unit, source, own);
  if (LIST_ITEMS.has(unit.element) && unit.label === null) nameUnnumberedItem(unit, own);
  fill(unit, own);
  settleStatus(
    unit,
    own.some((piece) => piece.is !== 'unit' && piece.wording.hasDeletion),
  );
  pieces.push({ is: 'unit', unit });
}

/** Moves the number and the headings to the unit, and returns the rest. */
function takeTitles(element: XmlElement, unit: Draft, context: Context): XmlNode[] {
  return element.children.filter((node) => {
    if (typeof node === 'string' || !TITLES.has(node.name)) return true;
    const wording = withoutRepealNotice(wordingOf(node.children, context));
    const text = wording.text.replaceAll('\n', ' ');
    annotate(unit, wording);
    unit.amendedBy.push(...amendmentsOn(node, context));
    if (node.name === 'num' && unit.num === null) {
      unit.num = text || null;
      unit.label = labelOf(text);
    } else if (hasWords(text)) unit.heading = unit.heading ? `${unit.heading} — ${text}` : text;
    return false;
  });
}

/** The schema has no place for loose text, so publishers wrap it in levels with no number and no heading. */
function isMereWrapper(unit: Draft, source: XmlElement, place: Place): boolean {
  if (unit.num !== null || unit.notes.length > 0 || unit.status !== 'in_force') return false;
  if (source.attributes.name === 'schedules') return true;
  if (unit.heading !== null || LIST_ITEMS.has(unit.element) || unit.element === 'rec') return false;
  if (unit.kind === 'article' || unit.kind === 'section') return place.within === 'annex';
  return unit.kind === 'paragraph' || unit.element === 'hcontainer';
}

function placeInside(element: XmlElement, { kind }: Role, place: Place): Place {
  if (kind === 'annex') return { within: 'annex', sectionsGroup: hasSectionOfArticles(element) };
  return kind === 'division' ? place : { within: 'provision', sectionsGroup: place.sectionsGroup };
}

function nameUnnumberedItem(unit: Draft, [first]: readonly Piece[]): void {
  unit.label = first?.is === 'block' ? termOf(first.wording) : null;
  unit.element = unit.label === null ? 'indent' : 'def';
}

/** A level that an editor added keeps its place in the outline, but its words are a note. */
function addEditorial(element: XmlElement, role: Role | null, context: Context, pieces: Piece[]): void {
  const wording = wordingOf([element], context);
  if (role === null || role.kind === 'paragraph') pieces.push({ is: 'block', wording });
  else pieces.push({ is: 'unit', unit: draft(role.kind, role.element, { notes: wording.notes }) });
}

function addRow(row: XmlElement, context: Context, pieces: Piece[]): void {
  const wording = wordingOf([row], context);
  const unit = draft('paragraph', 'row', { text: wording.text });
  annotate(unit, wording);
  pieces.push({ is: 'unit', unit });
}

function addCrossHeading(element: XmlElement, place: Place, context: Context, pieces: Piece[]): void {
  const wording = wordingOf([element], context);
  const kind = place.within === 'provision' ? 'paragraph' : 'division';
  const unit = draft(kind, 'crossheading', { heading: wording.text || null });
  annotate(unit, wording);
  pieces.push({ is: 'unit', unit });
}

/** `componentRef` and `documentRef` stand for text that is kept elsewhere. */
function reportReference({ attributes }: XmlElement, place: Place, context: Context): void {
  const target = attributes.src ?? attributes.href ?? '';
  if (target.startsWith('#')) return;
  if (place.within !== 'annex') {
    throw new LexpinError('malformed_source', `The body continues in another file, \`${target}\`.`, {
      hint: 'Give a file that holds the whole act.',
    });
  }
  context.warnings.add(`The annex \`${target}\` is in another file and was not read.`);
}
