import { fold } from '../../numbering/line.js';
import type { Block } from '../block.js';
import { endsSentence, isInCapitals } from '../titles.js';
import { PAGE_BREAK } from './pages.js';

interface TextLine {
  readonly text: string;
  readonly indent: number;
  readonly width: number;
  readonly follows: 'line' | 'blank' | 'page';
  readonly cells: string[] | undefined;
}

const WIDEST_WRAP = 200;
const LABEL =
  /^(?:\(?(?:\d{1,4}(?:[.-]\d{1,3})*\p{L}{0,9}|\p{L}{1,2}|[ivxIVX]{1,6})[.)°]|\d{1,2}(?:\.\d{1,2})+|[⁰¹²³⁴-⁹]+\p{Ll}*|[-–—•*·◦▪])(?: |$)/u;
const HEADING =
  /^(?:(?:\p{Lu}\p{L}{2,11}\.?|§§?) ?(?:[LRD]\.? ?)?(?:\d[\w.-]*|[IVXLC]+\.?|premier)|\d{1,2}\p{Ll}*)(?:$| [^\p{Ll}(\d])|^Сноска|^Примечание/u;

/** Whether a line begins as an item or a heading does. It may still be the rest of a sentence. */
export function startsItem(text: string): boolean {
  return LABEL.test(text) || HEADING.test(text);
}

/** Whether an item can follow these words. */
export function endsItem(text: string): boolean {
  return endsSentence(text) || /[;,] (?:and|or|und|oder|sowie|et|ou|и|или)$/u.test(text.slice(-8));
}

/** Joins the lines of each paragraph. A text with one paragraph a line is left as it is. */
export function paragraphsOf(source: readonly string[]): Block[] {
  const lines = measured(source);
  const width = wrapWidth(lines);
  const blankLines = lines.filter(({ follows }) => follows === 'blank').length;
  const isSpaced = blankLines > lines.filter(({ text }) => endsItem(text)).length * 0.6;
  const paragraphs: { first: TextLine; texts: string[] }[] = [];
  for (const [index, current] of lines.entries()) {
    const [before, open] = [lines[index - 1], paragraphs.at(-1)];
    if (before && open && continues(before, current, width, isSpaced)) open.texts.push(current.text);
    else paragraphs.push({ first: current, texts: [current.text] });
  }
  return paragraphs.map(({ first: { cells, indent }, texts }) => ({
    // A hyphen at the end of a line is kept, because it may be the word's own.
    text: texts.join('\n').replaceAll(/(?<=\p{L}-)\n(?!und |oder |and |or )/gu, ''),
    depth: indent,
    ...(cells && { cells }),
  }));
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
  if (startsItem(text)) {
    // `…under paragraph` and `(2) of…` are one sentence, but a list may part its items with commas or with nothing.
    const endsListed =
      before.text.endsWith(',') && LABEL.test(text) && !/^\S+ (?:and|or|of|und|et)\b/.test(text);
    const isUnderHeading = HEADING.test(before.text) && /^\(?1[.)]/.test(text);
    return (
      isOpen &&
      !endsListed &&
      !isUnderHeading &&
      !(isSpaced ? false : /^[-–•*]/.test(text) && /^[-–•*]/.test(before.text))
    );
  }
  if (isSpaced && follows === 'line') return true;
  return isOpen
    ? !(HEADING.test(before.text) && reach <= width)
    : current.indent <= before.indent &&
        !/^\p{Lu}{4}/u.test(text) &&
        (follows === 'line' || /^\p{Ll}/u.test(text));
}
