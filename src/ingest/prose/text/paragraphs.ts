import { fold } from '../../spaces.js';
import type { Block } from '../block.js';
import { endsSentence, isInCapitals } from '../titles.js';
import {
  endsItem,
  HEADING,
  isReference,
  LABEL,
  OPENS_SENTENCE,
  PREPOSITION,
  startsItem,
} from './line-ends.js';
import { PAGE_BREAK } from './pages.js';

interface TextLine {
  readonly text: string;
  readonly indent: number;
  readonly width: number;
  readonly follows: 'line' | 'blank' | 'page';
  readonly cells: string[] | undefined;
}

interface Paragraph {
  readonly first: TextLine;
  readonly texts: string[];
}

const DASH = /^[–—](?: |$)/;
const WIDEST_WRAP = 200;

/** Joins the lines of each paragraph. A text with one paragraph a line is left as it is. */
export function paragraphsOf(source: readonly string[]): Block[] {
  const lines = measured(source);
  const width = wrapWidth(lines);
  const blankLines = lines.filter(({ follows }) => follows === 'blank').length;
  const isSpaced = blankLines > lines.filter(({ text }) => endsItem(text)).length * 0.6;
  const paragraphs: Paragraph[] = [];
  for (const [index, current] of lines.entries()) {
    const [before, open] = [lines[index - 1], paragraphs.at(-1)];
    // A dash that falls at the start of a line opens an item only where a list has been announced or begun.
    const isDashed =
      DASH.test(current.text) && !DASH.test(open?.first.text ?? '') && !endsItem(before?.text ?? '');

    const isJoined =
      before &&
      (isDashed
        ? current.follows !== 'blank' && before.width + 2 > width * 0.95
        : continues(before, current, width, isSpaced));
    if (open && isJoined) open.texts.push(current.text);
    else paragraphs.push({ first: current, texts: [current.text] });
  }
  return paragraphs.flatMap(headingApart).map(({ first: { cells, indent }, texts }) => ({
    // A hyphen at the end of a line is kept, because it may be the word's own.
    text: texts.join('\n').replaceAll(/(?<=\p{L}-)\n(?!und |oder |and |or )/gu, ''),
    depth: indent,
    ...(cells && { cells }),
  }));
}

/** A heading that fills its line looks wrapped, until the sentence that was joined to it ends. */
function headingApart(paragraph: Paragraph): Paragraph[] {
  const { first, texts } = paragraph;
  if (!/^\S+ \S+ \p{Lu}[^.:]*$/u.test(first.text) || !HEADING.test(first.text) || /^\d/.test(first.text))
    return [paragraph];
  const at = texts
    .slice(0, 3)
    .findIndex(
      (text, index) => index > 0 && /^\p{Lu}/u.test(text) && !PREPOSITION.test(texts[index - 1] ?? ''),
    );
  if (at < 0 || !endsSentence(texts.at(-1) ?? '')) return [paragraph];
  return [texts.slice(0, at), texts.slice(at)].map((part) => ({ first, texts: part }));
}

function measured(source: readonly string[]): TextLine[] {
  const lines: TextLine[] = [];
  let follows: TextLine['follows'] = 'blank';
  for (const raw of source) {
    const text = fold(raw);
    if (text === '') {
      follows = raw === PAGE_BREAK ? 'page' : 'blank';
      continue;
    }
    const cells = raw.trim().split(/\t+| \| /);
    const isRow = cells.length > 2 || (cells.length === 2 && raw.includes(' | '));
    const indent = raw.length - raw.trimStart().length;
    lines.push({ text, indent, width: indent + text.length, follows, cells: isRow ? cells : undefined });
    follows = 'line';
  }
  return lines;
}

/** The width that the text was wrapped at. Wrapping shows as long lines that stop in the middle of a sentence. */
function wrapWidth(lines: readonly TextLine[]): number {
  const widths = lines
    .filter(({ text, width }, index) => {
      const next = lines[index + 1];
      return (
        width > 30 &&
        !endsItem(text) &&
        next?.follows === 'line' &&
        /^\p{Ll}/u.test(next.text) &&
        !LABEL.test(next.text)
      );
    })
    .map(({ width }) => width)
    .toSorted((a, b) => a - b);
  const width = widths[Math.floor(widths.length * 0.9)] ?? Infinity;
  const longer = lines.filter((current) => current.width > width * 1.4).length;
  return width <= WIDEST_WRAP && longer <= widths.length / 4 ? width : Infinity;
}

function continues(before: TextLine, current: TextLine, width: number, isSpaced: boolean): boolean {
  if (before.cells || current.cells) return false;
  const { text, follows } = current;
  const isOpen = !endsItem(before.text);
  const reach = before.width + 1 + (text.indexOf(' ') + 1 || text.length + 1) - 1;
  const isFull = reach > width * (isOpen ? 0.85 : 0.98);
  const isRest = isOpen && /^\p{Ll}/u.test(text) && !LABEL.test(text);
  if (follows === 'blank') return isRest && isFull && !before.text.endsWith(',');
  if (isRest && (!before.text.endsWith(',') || width < Infinity) && !isInCapitals(before.text)) return true;
  if (!isFull) return false;
  if (startsItem(text)) return isReference(before.text, text);
  if (isSpaced && follows === 'line') return true;
  if (isOpen && OPENS_SENTENCE.test(text) && !PREPOSITION.test(before.text.slice(-10))) return false;
  return isOpen
    ? !(HEADING.test(before.text) && reach <= width)
    : current.indent <= before.indent &&
        !/^\p{Lu}{4}/u.test(text) &&
        (follows === 'line' || /^\p{Ll}/u.test(text));
}
