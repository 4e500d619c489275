import { draft, type Draft } from '../draft.js';
import { termLabel } from './label.js';
import { hasWords, type Wording } from './wording.js';

/** The content of a unit, flat and in order, whichever wrappers the publisher put around it. */
export type Piece =
  | { readonly is: 'block' | 'list_closing' | 'unit_closing'; readonly wording: Wording }
  | { readonly is: 'unit'; readonly unit: Draft; isIntroduced?: boolean };

/** These belong to the sentence that introduces them. Other units belong to the unit itself. */
const LISTED = new Set(['point', 'indent', 'row']);
const DEFINITION =
  /^[“"‘'«](?![\s‘'])([^“”"«»\n]{1,100}?)[”"’'»](?=[ ,])[^.\n]{0,120}?\b(?:means?|includes?|ha(?:s|ve) the (?:same )?meanings?)\b/;

/** Gives a unit its text, its later subparagraphs and definitions, their lists, and its closing words. */
export function fill(unit: Draft, pieces: readonly Piece[]): void {
  const terms = pieces.map((piece) => (piece.is === 'block' ? termOf(piece.wording) : null));
  const isGlossary = terms.filter(Boolean).length > 1;
  const lastContent = pieces.findLastIndex(
    (piece) => piece.is === 'unit' || (piece.is === 'block' && hasWords(piece.wording.text)),
  );
  let current = unit;
  let subparagraphs = 1;

  function open(element: string, label: string | null): Draft {
    current = draft('paragraph', element, { label });
    unit.children.push(current);
    return current;
  }

  function close(wording: Wording, index: number): void {
    // The unit's closing text follows all its children, so words that end only its first list stand apart.
    if (current === unit && index < lastContent) add(open('wrapup', null), 'text', wording);
    else add(current, current.children.length > 0 ? 'closingText' : 'text', wording);
  }

  for (const [index, piece] of pieces.entries()) {
    if (piece.is === 'unit') {
      if (!isListed(piece) || current.closingText) current = unit;
      current.children.push(piece.unit);
      continue;
    }
    const { wording } = piece;
    const term = terms[index];
    const isFirst = unit.text === '' && unit.children.length === 0;
    const afterList = LISTED.has(current.children.at(-1)?.element ?? '');
    if (piece.is === 'unit_closing') add(unit, 'closingText', wording);
    else if (!hasWords(wording.text))
      add(current, current.children.length > 0 ? 'closingText' : 'text', wording);
    else if (piece.is === 'list_closing') close(wording, index);
    else if (term && (isGlossary || !isFirst)) add(open('def', term), 'text', wording);
    else if (isFirst || continuesAsQuotation(current, wording)) add(current, 'text', wording);
    else if (afterList && /^\p{Ll}/u.test(wording.text) && !isListed(pieces[index + 1]))
      close(wording, index);
    else add(open('subpara', String(++subparagraphs)), 'text', wording);
  }
  keepUnnumberedApart(unit.children);
}

export function termOf({ term, text }: Wording): string | null {
  const defined = term ?? DEFINITION.exec(text)?.[1];
  return defined ? termLabel(defined) : null;
}

export function annotate(unit: Draft, { notes, amendedBy }: Wording): void {
  for (const note of notes) unit.notes.push(note);
  for (const key of amendedBy) unit.amendedBy.push(key);
}

function add(unit: Draft, field: 'text' | 'closingText', wording: Wording): void {
  if (wording.text) unit[field] += unit[field] ? `\n${wording.text}` : wording.text;
  annotate(unit, wording);
}

function continuesAsQuotation(current: Draft, { quoted, text }: Wording): boolean {
  if (current.children.length > 0) return false;
  return quoted || (/^[“"‘«]/.test(text) && /[:—]/.test(current.text.slice(-1)));
}

function isListed(piece: Piece | undefined): boolean {
  return piece?.is === 'unit' && (piece.isIntroduced === true || LISTED.has(piece.unit.element));
}

/** Among numbered siblings a position would pass for a number, and answer a citation of another unit. */
function keepUnnumberedApart(siblings: readonly Draft[]): void {
  if (siblings.every((sibling) => sibling.label !== null)) return;
  const numbered = new Set(
    siblings.filter((sibling) => sibling.label !== null).map((sibling) => sibling.element),
  );
  let count = 0;
  for (const sibling of siblings) {
    if (sibling.label === null && numbered.has(sibling.element)) sibling.label = `nn-${++count}`;
  }
}
