import { line, type Line } from '../numbering/line.js';
import { closes, definedTerm } from '../numbering/quotations.js';
import { fold } from '../spaces.js';
import type { Block } from './block.js';

/** A block as a line that `nest` can read, with what its format knew of it. */
export interface ProseLine extends Line {
  /** Its level, if the format marks it as a heading. */
  readonly level: number | undefined;
  readonly marginal: string | undefined;
  readonly indent: number | undefined;
  /** The editorial notes that follow it, which speak of its whole provision or division. */
  readonly remarks: string[];
}

const INVISIBLE = /[\u00AD\u200B\u2060\uFEFF]/g;
const OPENS_QUOTATION = /^[‘“„«»"'‚]/;
/** A lone rule of a table, or a row of stars between parts. */
const ORNAMENT = /^(?:[-–—_*=~] ?){3,}$/;

/** Turns blocks into lines, and enters their footnotes in `footnotes` under the ids that the lines cite. */
export function linesOf(blocks: readonly Block[], footnotes: Map<string, string>): ProseLine[] {
  const lines: ProseLine[] = [];
  let waiting: string[] = [];
  for (const { text, cells, heading, marginal, depth, notes = [] } of blocks) {
    for (const note of notes) waiting.push(enter(clean(note), footnotes));
    const words = cells?.some((cell) => /\S/.test(cell)) ? cells.map(clean).join(' | ').trim() : clean(text);
    const margin = clean(marginal ?? '');
    const isBlank = words === '' || ORNAMENT.test(words);
    if (isBlank && margin === '') continue;
    lines.push({
      ...line({ role: cells ? 'row' : 'text', text: isBlank ? margin : words, footnotes: waiting }),
      level: heading,
      marginal: isBlank ? undefined : margin || undefined,
      indent: depth,
      remarks: [],
    });
    waiting = [];
  }
  markQuotations(lines);
  return lines;
}

export function enter(note: string, footnotes: Map<string, string>): string {
  const id = String(footnotes.size);
  footnotes.set(id, note);
  return id;
}

function clean(text: string): string {
  // Text from macOS may have its accents as separate characters, in which no `abrogé` would be found.
  return fold(text.replaceAll(INVISIBLE, '')).normalize();
}

/** Marks the wording that an amending provision quotes. A quotation that never closes is one line long. */
function markQuotations(lines: readonly ProseLine[]): void {
  const opens = (index: number): boolean => {
    const text = lines[index]?.text ?? '';
    const isAnnounced = /[:—–]$/.test(lines[index - 1]?.text ?? '');
    return isAnnounced && OPENS_QUOTATION.test(text) && definedTerm(text) === undefined;
  };
  for (let start = 0; start < lines.length; start++) {
    if (!opens(start)) continue;
    const isClosed = (index: number): boolean =>
      closes(lines[index]?.text.slice(index === start ? 1 : 0) ?? '');
    let end = start;
    while (!isClosed(end) && end + 1 < lines.length && !opens(end + 1)) end++;
    // A closing mark can be missing, but the next instruction of the same list shows where it belonged.
    const isResumed = numberOf(lines[end]) === numberOf(lines[start - 1]) + 1;
    const last = isClosed(end) ? end : Math.max(start, isResumed ? end - 1 : start);
    for (const quoted of lines.slice(start, last + 1)) quoted.quoted = true;
    start = last;
  }
}

function numberOf(instruction: ProseLine | undefined): number {
  return Number(/^\(?(\d+)[.)] /.exec(instruction?.text ?? '')?.[1]);
}
