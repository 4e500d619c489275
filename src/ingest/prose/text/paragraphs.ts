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

interface Paragraph {
  readonly first: TextLine;
  readonly texts: string[];
}

const DASH = /^[–—](?: |$)/;
const WIDEST_WRAP = 200;
const LABEL =
  /^(?:\(?(?:\d{1,4}(?:[.-]\d{1,3})*\p{L}{0,9}|\p{L}|\p{Ll}{2}|[ivxIVX]{1,6})[.)°]|\d{1,2}(?:\.\d{1,2})+|[⁰¹²³⁴-⁹]+\p{Ll}*|[-–—•*·◦▪])(?: |$)/u;
const HEADING =
  /^(?:(?:\p{Lu}\p{L}{2,11}\.?|§§?) ?(?:[LRD]\.? ?)?(?:\d[\w.-]*|[IVXLC]+\.?|premier)|\d{1,2}\p{Ll}*)(?:$| [^\p{Ll}(\d])|^Сноска|^Примечание/u;

const CITING_WORD =
  /(?:^|[ ('’])(?:(?:sub-?)?(?:paragraph|section|clause|item|point|article|rule)e?s?|annexe?|chapter|§§?|art\.|abs\.|absatz|absätze|satz|nr\.|nummer|buchstabe|vom|am|zum|(?:под)?пункт\p{L}{0,3}|стать[еия]\p{L}{0,2}|ст\.)$/iu;
const CITING_LIST = /(?:\(\w{1,4}\)|\b\d+\)?)(?:,| and| or| to| und| bis| et| ou| и| или)$/u;
const PREPOSITION =
  /(?:^| )(?:in|of|to|by|and|or|see|with|under|the|de[mnrs]?|die|nach|mit|gemä(?:ß|ss)|und|oder|bis|du|la|le|à|et|ou|в|и|или)$|,$/u;
const OPENS_SENTENCE =
  /^(?:The|This|An?|Any|Where|If|Der|Die|Das|Ein|Eine|Ist|Wer|Wird|Hat|Le|La|Les|Une?|Toute?) /;
const GOES_ON =
  /^(?:\d{4}|\S+ (?:and|or|above|below|shall|et|und|настоящ\p{L}+|пункта|статьи) |\(\w+\) of )/u;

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

/** Whether what looks like a label or a heading only goes on with a sentence: `…under paragraph`, `(2) of…`. */
function isReference(before: string, text: string): boolean {
  const end = before.slice(-40);
  if (CITING_WORD.test(end)) return true;
  if (!LABEL.test(text)) return PREPOSITION.test(end);
  return !endsSentence(end) && (CITING_LIST.test(end) || (!endsItem(end) && GOES_ON.test(text)));
}
