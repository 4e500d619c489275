import { isClosingFormula, isPlaceAndDate, isStatementTitle } from '../numbering/formulas.js';
import { opensAnnex } from '../numbering/headings.js';
import { line, type Line } from '../numbering/line.js';
import type { Scribe } from '../numbering/scribe.js';

const COLOPHON = /^(ELI: ?http\S+|ISSN \d{4}-\d{3}[\dX]\b.{0,60})$/;
const MAX_SIGNATURE_LENGTH = 100;
const MAX_UNTAGGED_SIGNATURE_LINES = 16;

/** An act's lines, by the part of the document that they stand in. */
export interface Parts {
  /** What precedes the title: the Journal's page header, or a consolidation's table of amendments. */
  readonly front: readonly Line[];
  readonly title: readonly Line[];
  readonly preamble: readonly Line[];
  /** The enacting terms and the annexes. */
  readonly terms: readonly Line[];
}

/** Divides the lines into parts, and sets aside those that are in no unit. */
export function divide(all: readonly Line[], scribe: Scribe): Parts {
  const lines = all.filter((current) => {
    const kind = current.role === 'contents' ? 'contents' : 'page_header';
    const isAside = current.role === kind || COLOPHON.test(current.text);
    if (isAside) scribe.discard(kind, current);
    return !isAside;
  });
  const terms = indexOrEnd(
    lines,
    ({ role, quoted }) => !quoted && (role === 'article' || role === 'division'),
  );
  const opening = lines.slice(0, terms);
  const hasFront = terms === lines.length || opening.some(({ role }) => role === 'title');
  const titleStart = hasFront ? indexOrEnd(opening, ({ role }) => role === 'title') : 0;
  const front = opening.slice(0, titleStart);
  const titleEnd = titleStart + indexOrEnd(opening.slice(titleStart), ({ role }) => role !== 'title');
  const title = opening.slice(titleStart, titleEnd);
  for (const current of front) scribe.discard('front_matter', current);
  for (const current of title) scribe.discard('title', current);
  return {
    front,
    title,
    preamble: opening.slice(titleEnd),
    terms: withoutSignatures(lines.slice(terms), scribe),
  };
}

function withoutSignatures(lines: readonly Line[], scribe: Scribe): Line[] {
  const kept: Line[] = [];
  let signatureLines = 0;
  let place: 'terms' | 'signature' | 'attached_statement' | 'annexes' = 'terms';
  for (const [index, current] of lines.entries()) {
    const { role, text } = current;
    if (opensAnnex(current)) place = 'annexes';
    else if (place === 'terms' && (role === 'final' || endsTerms(current, lines[index + 1])))
      place = 'signature';
    else if (place === 'signature' && role !== 'final') {
      if (isStatementTitle(text)) place = 'attached_statement';
      else if (!isSignature(current) || ++signatureLines > MAX_UNTAGGED_SIGNATURE_LINES) {
        // Whatever else follows the signatures is attached to the act, though it is not called an annex.
        place = 'annexes';
        kept.push(line({ role: 'annex' }));
      }
    }
    if (role !== 'final' && (place === 'terms' || place === 'annexes')) {
      kept.push(current);
      continue;
    }
    const kind = isClosingFormula(text) ? 'closing_formula' : 'signature';
    scribe.discard(place === 'attached_statement' ? place : kind, current);
    // The mark of a deleted first annex stands after the signatures.
    kept.at(-1)?.deletions.push(...current.deletions);
  }
  return kept;
}

/** An article can say of something else that it is binding, but then more of the act follows. */
function endsTerms({ text, label, quoted, depth }: Line, next: Line | undefined): boolean {
  if (label !== null || quoted || depth > 0 || /^[(\d]/.test(text)) return false;
  const isLast = !next || next.role === 'final' || opensAnnex(next) || isPlaceAndDate(next.text);
  return isPlaceAndDate(text) || (isLast && isClosingFormula(text));
}

function isSignature({ role, text, label }: Line): boolean {
  return ['text', 'row'].includes(role) && label === null && text.length <= MAX_SIGNATURE_LENGTH;
}

function indexOrEnd(lines: readonly Line[], test: (current: Line) => boolean): number {
  const index = lines.findIndex(test);
  return index < 0 ? lines.length : index;
}
