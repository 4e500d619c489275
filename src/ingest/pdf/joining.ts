import type { Line } from './line.js';

const WORD = /\p{L}+(?:[-‐]\p{L}+)*/gu;
const LAST_WORD = /(\p{L}+(?:[-‐]\p{L}+)*)([-‐]?)$/u;
/** `Ein- und Ausfuhr`, `pre- and post-market`. */
const CONJUNCTION = /^(?:and|or|und|oder|bzw|sowie|et|ou|и|или)$/;
const OPENS = /(?:\S[-‐/]|[([«]|(?:^|[ (])["“„])$/;
const CLOSES = /^(?:[,;:)\]»”]|\.(?!\.)|"[,.;) ])/;
const ENOUGH_BREAKS = 3;

/** The letters on either side of a line's end. */
interface Halves {
  readonly head: string;
  readonly tail: string;
  readonly hasHyphen: boolean;
}

/** Joins a paragraph's lines. How words are broken at a line's end is learnt from all the document's lines. */
export function joinerFor(all: readonly Line[]): (lines: readonly Line[]) => string {
  // The first and the last word of a line may be halves.
  const words = new Set(all.flatMap(({ text }) => text.toLowerCase().match(WORD)?.slice(1, -1) ?? []));
  const ends = all.slice(1).flatMap((next, at) => halvesOf(all[at]!.text, next.text) ?? []);
  const isCompound = ({ head, tail }: Halves): boolean => words.has(`${head}-${tail}`);
  const areWords = ({ head, tail }: Halves): boolean => words.has(head) && words.has(tail);
  const isOneWord = ({ head, tail }: Halves): boolean => words.has(head + tail);
  const hyphenated = ends.filter(({ hasHyphen }) => hasHyphen);
  const hyphenates = hyphenated.filter(isOneWord).length > hyphenated.filter(isCompound).length;
  // pdf.js drops a hyphen that the file marks as soft.
  const unmarked = ends.filter((halves) => !halves.hasHyphen && isOneWord(halves) && !areWords(halves));
  const hidesHyphens = unmarked.length >= ENOUGH_BREAKS;
  const edges = justifiedEdges(all);

  function hidesHyphen({ right, size }: Line, halves: Halves): boolean {
    if (!hidesHyphens) return false;
    if (edges.length === 0) return isOneWord(halves) && !areWords(halves);
    return edges.some((edge) => edge - right > 0.08 * size && edge - right < 0.6 * size);
  }

  function endOf(line: Line, next: string): string {
    const { text } = line;
    const halves = halvesOf(text, next);
    if (!halves) return OPENS.test(text.slice(-3)) || CLOSES.test(next) ? text : `${text} `;
    if (!halves.hasHyphen && !hidesHyphen(line, halves)) return `${text} `;
    const stem = halves.hasHyphen ? text.slice(0, -1) : text;
    if (isCompound(halves)) return `${stem}-`;
    if (isOneWord(halves)) return stem;
    if (CONJUNCTION.test(halves.tail)) return `${stem}- `;
    const isLong = halves.head.length > 3 && halves.tail.length > 3;
    const joinsWords = halves.head.includes('-') || (isLong && areWords(halves));
    return joinsWords || !(hyphenates || hidesHyphens) ? `${stem}-` : stem;
  }

  return (lines) =>
    lines.map((line, at) => (at + 1 < lines.length ? endOf(line, lines[at + 1]!.text) : line.text)).join('');
}

function halvesOf(text: string, next: string): Halves | undefined {
  const [, head, hyphen] = LAST_WORD.exec(text.slice(-60)) ?? [];
  const tail = /^\p{Ll}+/u.exec(next)?.[0];
  return head && tail ? { head: head.toLowerCase(), tail, hasHyphen: hyphen !== '' } : undefined;
}

/** Where many lines end exactly. Only lines that end in a letter count, since punctuation may hang out. */
function justifiedEdges(lines: readonly Line[]): number[] {
  const counts = new Map<number, number>();
  for (const { text, right } of lines) {
    const edge = Math.round(right * 4) / 4;
    if (/\p{L}/u.test(text.at(-1) ?? '')) counts.set(edge, (counts.get(edge) ?? 0) + 1);
  }
  return [...counts].filter(([, count]) => count > Math.max(5, lines.length / 20)).map(([edge]) => edge);
}
