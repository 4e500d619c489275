import { type Line, linesOf, type Page, type Piece, quantile } from './line.js';

/** Small type beside the body: a section's heading, or the number of an act that the line names. */
export interface SideNote {
  readonly y: number;
  readonly lines: readonly Line[];
}

export interface PageWithMargins extends Page {
  readonly sideNotes: readonly SideNote[];
}

/** Parts each page's body from the notes in its margins. */
export function partMargins(pages: readonly Page[], bodySize: number): PageWithMargins[] {
  const isSmall = ({ size }: Piece): boolean => size < 0.95 * bodySize;
  // Left and right pages of a book have their bodies at different places.
  const bodies = [0, 1].map((side) => {
    const pieces = pages.filter(({ number }) => number % 2 === side).flatMap(piecesOf);
    const body = pieces.filter((piece) => !isSmall(piece));
    const [lefts, rights] = [body.map(({ left }) => left), body.map(({ right }) => right)];
    return { left: quantile(lefts, 0.02) ?? 0, right: quantile(rights, 0.98) ?? Infinity };
  });
  return pages.map((page) => {
    const body = bodies[page.number % 2]!;
    const small = piecesOf(page).filter(isSmall);
    // A wide table or a footnote in small type reaches into the margin, and is no side note.
    const isFree = (piece: Piece): boolean =>
      !small.some(({ y, left, right }) => y === piece.y && right > body.left && left < body.right);
    const sideNotes = [
      small.filter(({ right }) => right < body.left),
      small.filter(({ left }) => left > body.right),
    ].flatMap((margin) => notesOf(linesOf(margin.filter(isFree))));
    if (sideNotes.length === 0) return { ...page, sideNotes };
    const taken = new Set(sideNotes.flatMap(piecesOf));
    return { ...page, sideNotes, lines: linesOf(piecesOf(page).filter((piece) => !taken.has(piece))) };
  });
}

function piecesOf({ lines }: { readonly lines: readonly Line[] }): Piece[] {
  return lines.flatMap(({ pieces }) => pieces);
}

function notesOf(margin: readonly Line[]): SideNote[] {
  const notes: { y: number; lines: Line[] }[] = [];
  for (const line of margin) {
    const above = notes.at(-1)?.lines.at(-1);
    if (above && line.y - above.y < 1.6 * line.size && !above.text.endsWith('.'))
      notes.at(-1)!.lines.push(line);
    else notes.push({ y: line.y, lines: [line] });
  }
  // A label that hangs in the margin belongs to its line.
  return notes.filter(({ lines }) => lines.some(({ text }) => /\p{L}{4}|\d of \d/u.test(text)));
}
