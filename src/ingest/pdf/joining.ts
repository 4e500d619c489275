import type { Line } from './line.js';

const WORD = /\p{L}+(?:[-‐]\p{L}+)*/gu;
const BROKEN = /(\p{L}+)[-‐]$/u;
/** `Ein- und Ausfuhr`, `pre- and post-market`. */
const CONJUNCTION = /^(?:and|or|und|oder|bzw|sowie|et|ou|и|или)$/;

/** Joins a paragraph's lines. Whether a hyphen at a line's end belongs to the word is learnt from all lines. */
export function joinerFor(all: readonly Line[]): (lines: readonly Line[]) => string {
  const words = new Set(all.flatMap(({ text }) => text.toLowerCase().match(WORD) ?? []));
  const breaks = all.slice(1).flatMap((next, at) => halvesOf(all[at]!.text, next.text) ?? []);
  const known = (joint: string): number =>
    breaks.filter(({ head, tail }) => words.has(head + joint + tail)).length;
  const hyphenates = known('') > known('-');

  function isSoft({ head, tail }: Halves): boolean {
    if (words.has(`${head}-${tail}`)) return false;
    // Two words of their own make a compound.
    return words.has(head + tail) || (hyphenates && !(isWord(head) && isWord(tail)));
  }

  const whole = new Set(all.flatMap(({ text }) => text.toLowerCase().match(WORD)?.slice(1, -1) ?? []));
  const isWord = (half: string): boolean => half.length > 3 && whole.has(half);

  function endOf(text: string, next: string): string {
    const halves = halvesOf(text, next);
    if (halves && CONJUNCTION.test(halves.tail) && !words.has(halves.head + halves.tail)) return `${text} `;
    if (text.endsWith('\u00AD') || (halves && isSoft(halves))) return text.slice(0, -1);
    const isTight =
      /(?:\S[-‐/]|[([«“]|(?:^|[ (])")$/.test(text.slice(-3)) ||
      /^(?:[,;:)\]»”]|\.(?!\.)|"[,.;) ])/.test(next);
    return isTight ? text : `${text} `;
  }

  return (lines) =>
    lines
      .map(({ text }, at) => (at + 1 < lines.length ? endOf(text, lines[at + 1]!.text) : text))
      .join('')
      .trim();
}

interface Halves {
  readonly head: string;
  readonly tail: string;
}

function halvesOf(text: string, next: string): Halves | undefined {
  const head = BROKEN.exec(text.slice(-40))?.[1];
  const tail = /^\p{Ll}+/u.exec(next)?.[0];
  return head && tail ? { head: head.toLowerCase(), tail } : undefined;
}
