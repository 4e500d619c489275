import { type Position, positionsOf } from '../numbering/sequence.js';
import type { ProseLine } from './lines.js';

interface List {
  readonly style: string;
  readonly form: string;
  readonly indent: number | undefined;
  readonly depth: number;
  /** That of its latest item. */
  number: number;
}

const DEEPEST_LIST = 20;

/** `nest` takes items of one style for one list, so a list inside one of its own style is set a level deeper. */
export function deepen(lines: readonly ProseLine[]): void {
  const positions = positionsOf(lines);
  const open: List[] = [];
  for (const [index, current] of lines.entries()) {
    const position = positions.get(current);
    if (position) {
      const { style } = position;
      const form = formOf(current.label ?? '', style);
      const number = Number.parseInt(position.name ?? '', 10);
      const like = open.filter((list) => list.form === form);
      const own = startsList(position, current, lines[index - 1], like)
        ? undefined
        : continued(like, current, number);
      if (own) {
        open.length = open.indexOf(own) + 1;
        own.number = number;
      } else if (open.length < DEEPEST_LIST) {
        // The `2.` of a list under `2.1` is not the parent of `2.2`.
        const clashes = open.some(
          (list) => list.style === style || (style === '1' && list.style.startsWith('1-')),
        );
        open.push({
          style,
          form,
          indent: current.indent,
          depth: (open.at(-1)?.depth ?? 0) + Number(clashes),
          number,
        });
      }
    }
    current.depth = open.at(-1)?.depth ?? 0;
  }
}

/** A style with what `nest` ignores: `1` and `1.` are different lists, and so are the German `a)` and `aa)`. */
function formOf(label: string, style: string): string {
  if (/^([a-hj-w])\1\)$/.test(label)) return 'aa)';
  if (/^[IVX]+\. ?[-–—]$/.test(label) || !/^1\)?$/.test(style)) return style;
  return style + label.replace(/[\p{L}\d-]+(?:\.\d+)?/u, '');
}

function startsList(
  { name, isFirst }: Position,
  { indent = 0 }: ProseLine,
  before: ProseLine | undefined,
  like: readonly List[],
): boolean {
  const isIndented = indent > (like.at(-1)?.indent ?? Infinity);
  const isAnnounced = before !== undefined && before.label !== null && /[:—]$/.test(before.text);
  return name === null ? isIndented : isFirst && (isIndented || isAnnounced);
}

function continued(like: readonly List[], { indent }: ProseLine, number: number): List | undefined {
  const counting = like.filter((list) => list.number + 1 === number);
  const lists = counting.length > 0 ? counting : like;
  return lists.findLast((list) => list.indent === indent) ?? lists.at(-1);
}
