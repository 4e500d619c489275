import { raised } from '../raised.js';
import { fold } from '../spaces.js';

/** Text as the file draws it. Lengths are in points, and `y` is the baseline, from the top of the page. */
export interface Piece {
  readonly text: string;
  readonly left: number;
  readonly right: number;
  readonly y: number;
  readonly size: number;
  readonly font: string;
}

/** The pieces on one baseline, from left to right. Its size and font are those of most of its letters. */
export interface Line extends Piece {
  readonly pieces: readonly Piece[];
}

export interface Page {
  readonly number: number;
  readonly width: number;
  readonly height: number;
  readonly lines: readonly Line[];
}

/** The narrowest space between words, as a share of the type's size. */
const WORD_SPACE = 0.13;

/** Files draw in any order: links after their line, a table by its columns. Only the position counts. */
export function linesOf(pieces: readonly Piece[]): Line[] {
  const rows: { tallest: Piece; pieces: Piece[] }[] = [];
  for (const piece of pieces.toSorted((one, other) => one.y - other.y)) {
    const row = rows.at(-1);
    if (row && piece.y - row.tallest.y < 0.55 * Math.max(piece.size, row.tallest.size)) {
      row.pieces.push(piece);
      if (piece.size > row.tallest.size) row.tallest = piece;
    } else rows.push({ tallest: piece, pieces: [piece] });
  }
  return rows.map((row) => lineOf(row.pieces));
}

/** One line of at least one piece. */
export function lineOf(unordered: readonly Piece[]): Line {
  const pieces = inOrder(unordered);
  const size = commonest(pieces, (piece) => piece.size)!;
  const { y } = pieces.find((piece) => piece.size === size)!;
  let [text, right] = ['', -Infinity];
  for (const piece of pieces) {
    if (text && piece.left - right > WORD_SPACE * size) text += ' ';
    text += isRaised(piece, { y, size }) ? raised(piece.text) : piece.text;
    right = Math.max(right, piece.right);
  }
  const font = commonest(pieces, (piece) => piece.font)!;
  return { text: fold(text), left: pieces[0]!.left, right, y, size, font, pieces };
}

/** pdf.js joins two near pieces with a space, even where a third, such as a comma between links, stands there. */
function inOrder(pieces: readonly Piece[]): Piece[] {
  const byLeft = (one: Piece, other: Piece): number => one.left - other.left;
  const ordered = pieces.toSorted(byLeft);
  const parted = ordered.flatMap((piece, at) => {
    const inner = ordered[at + 1];
    if (!inner || inner.right > piece.right - piece.size / 2) return [piece];
    const place = (piece.text.length * (inner.left - piece.left)) / (piece.right - piece.left);
    const space = piece.text.indexOf(' ', Math.floor(place) - 1);
    if (space < 1 || space > place + 2) return [piece];
    return [
      { ...piece, text: piece.text.slice(0, space), right: inner.left },
      { ...piece, text: piece.text.slice(space), left: inner.right },
    ];
  });
  return parted.sort(byLeft);
}

function isRaised(piece: Piece, line: Pick<Line, 'y' | 'size'>): boolean {
  return piece.size < 0.9 * line.size && line.y - piece.y > 0.15 * line.size;
}

/** The value that most letters have. */
export function commonest<Item extends { readonly text: string }, Value>(
  items: readonly Item[],
  valueOf: (item: Item) => Value,
): Value | undefined {
  const letters = new Map<Value, number>();
  for (const item of items) letters.set(valueOf(item), (letters.get(valueOf(item)) ?? 0) + item.text.length);
  return [...letters].sort((one, other) => other[1] - one[1])[0]?.[0];
}

/** The value that the given share of the values stay under. */
export function quantile(values: readonly number[], share: number): number | undefined {
  return values.toSorted((one, other) => one - other)[Math.floor(share * values.length)];
}
