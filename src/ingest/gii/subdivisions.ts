import { labelOf } from '../hierarchy/label.js';
import { fill, type Piece } from '../hierarchy/subparagraphs.js';
import { hasWords, type Wording } from '../hierarchy/wording.js';
import { draft, type Draft } from '../draft.js';
import type { XmlElement, XmlNode } from '../xml/tree.js';
import type { Context } from './context.js';
import { isRepealNotice, settleStatus } from './status.js';
import { rowsOf } from './tables.js';
import { lineOf, wordingOf } from './wording.js';

const WRAPPERS = new Set(['Content', 'P', 'LA', 'noindex']);
const ABSATZ = /^\((\d{1,3}[a-z]{0,2})\)\s*/;
const ITEM = /^(?:\(?[\dA-Za-z]{1,4}\)|\d[\d.]{0,12}[a-z]{0,2}\.?|[A-Za-z]{1,4}\.)$/;
/** `(2) bis (4) (weggefallen)`, `3. und 4. (weggefallen)`. */
const RUN = /^(\(?)(\d{1,2})([.)]) ?(?:bis|und|u\.|[–-]) ?\(?(\d{1,2})[.)]\s+(.{1,30})$/;

/** Gives a norm its Absätze, Nummern, Buchstaben and table rows. Only the first words of a `P` number an Absatz. */
export function subdivide(unit: Draft, content: readonly XmlNode[], context: Context): void {
  const own: Piece[] = [];
  const absaetze = new Map<string, { absatz: Draft; pieces: Piece[] }>();
  let open = own;
  for (const node of content) {
    const pieces = piecesOf([node], context, []);
    const opening = pieces[0]?.is === 'block' ? pieces[0].wording : undefined;
    const run = opening && pieces.length === 1 ? repealedRun(opening, 'subsec', context) : [];
    const [printed = '', label] = ABSATZ.exec(opening?.text ?? '') ?? [];
    for (const absatz of run) own.push({ is: 'unit', unit: absatz });
    // A number that comes again belongs to a form or a quotation.
    if (opening && label && run.length === 0 && !absaetze.has(label)) {
      opening.text = opening.text.slice(printed.length);
      const absatz = draft('paragraph', 'subsec', { num: `(${label})`, label });
      absaetze.set(label, { absatz, pieces: (open = []) });
      own.push({ is: 'unit', unit: absatz });
    }
    // The blocks of an annex are units of their own, since an annex can run to many pages.
    const staysApart = unit.kind === 'annex' && open === own;
    for (const piece of run.length > 0 ? [] : pieces) {
      if (piece.is === 'unit' || staysApart) open.push(piece);
      else addWords(piece.wording, open);
    }
  }
  for (const { absatz, pieces } of absaetze.values()) complete(absatz, pieces);
  fill(unit, unit.kind === 'annex' ? own : closed(own));
}

function piecesOf(nodes: readonly XmlNode[], context: Context, pieces: Piece[]): Piece[] {
  let inline: XmlNode[] = [];
  function endInline(): void {
    if (inline.length > 0) addWords(wordingOf(inline, context), pieces);
    inline = [];
  }
  for (const node of nodes) {
    if (
      typeof node === 'string' ||
      !(WRAPPERS.has(node.name) || node.name === 'DL' || node.name === 'table')
    ) {
      inline.push(node);
      continue;
    }
    endInline();
    if (WRAPPERS.has(node.name)) piecesOf(node.children, context, pieces);
    else {
      const units = node.name === 'DL' ? itemsOf(node, context) : rowsOf(node, context);
      for (const unit of units) pieces.push({ is: 'unit', unit });
    }
  }
  endInline();
  return pieces;
}

function addWords(wording: Wording, pieces: Piece[]): void {
  const last = pieces.at(-1);
  if (!wording.text && wording.notes.length === 0) return;
  if (!last || last.is === 'unit') pieces.push({ is: 'block', wording });
  else {
    if (wording.text) last.wording.text += (last.wording.text ? '\n' : '') + wording.text;
    for (const note of wording.notes) last.wording.notes.push(note);
  }
}

function itemsOf(list: XmlElement, context: Context): Draft[] {
  const entries: { term?: XmlElement; body: XmlNode[] }[] = [];
  for (const node of list.children) {
    if (typeof node === 'string' && node.trim() === '') continue;
    const isTerm = typeof node !== 'string' && node.name === 'DT';
    if (isTerm || entries.length === 0) entries.push({ term: isTerm ? node : undefined, body: [] });
    if (!isTerm)
      entries
        .at(-1)
        ?.body.push(typeof node === 'string' || node.name !== 'DD' ? node : { ...node, name: 'LA' });
  }
  return entries.flatMap(({ term, body }) => {
    const notes: string[] = [];
    const num = lineOf(term, notes, context);
    const isNumber = ITEM.test(num);
    const pieces = piecesOf(isNumber || !hasWords(num) ? body : [num, ...body], context, []);
    const [only] = pieces;
    if (!isNumber && pieces.length === 1 && only?.is === 'block' && notes.length === 0) {
      const run = repealedRun(only.wording, 'point', context);
      if (run.length > 0) return run;
    }
    const item = isNumber
      ? draft('paragraph', 'point', { num, label: labelOf(num), notes })
      : draft('paragraph', 'indent', { notes });
    complete(item, pieces);
    return item;
  });
}

/** One notice for several Absätze or Nummern makes a repealed unit of each, so that each can be cited. */
function repealedRun({ text, notes }: Wording, element: string, { ledger }: Context): Draft[] {
  const [, before, first, after, last, notice = ''] = RUN.exec(text) ?? [];
  const length = Number(last) - Number(first) + 1;
  if (!isRepealNotice(notice) || length < 2 || notes.length > 0) return [];
  ledger.discard('repeal_notice', text);
  return Array.from({ length }, (_, index) => {
    const label = String(Number(first) + index);
    ledger.add(`${label} ${notice}`);
    return draft('paragraph', element, {
      num: `${before}${label}${after}`,
      label,
      status: 'repealed',
      notes: [notice],
    });
  });
}

function complete(unit: Draft, pieces: readonly Piece[]): void {
  fill(unit, closed(pieces));
  settleStatus(unit);
}

/** Words after the last list finish its sentence, whatever their first letter: German nouns have capitals. */
function closed(pieces: readonly Piece[]): readonly Piece[] {
  const last = pieces.at(-1);
  return last?.is === 'block' && pieces.length > 1
    ? pieces.with(-1, { ...last, is: 'list_closing' })
    : pieces;
}
