import * as z from 'zod';
import { LexpinError } from '../../law/errors.js';

/** A ready call for what follows, with the date and the releases pinned. */
export const nextSchema = z.object({ tool: z.string(), arguments: z.record(z.string(), z.unknown()) });

/** Ever smaller sizes below `size`, down to `least`: the pages to try when a result is too large. */
export function* shrinking(size: number, least = 1): Generator<number> {
  for (let next = size; next > least;) {
    next = Math.max(least, Math.min(next - 1, Math.floor(next * 0.85)));
    yield next;
  }
}

/** The start of a text, at most this long, ended at a line or a word where it can be. */
export function opening(text: string, longest: number): string {
  if (text.length <= longest) return text;
  const head = text.slice(0, longest);
  const cut = [head.lastIndexOf('\n'), head.lastIndexOf(' ')].find((at) => at > longest / 2);
  return cut === undefined ? head.replace(/[\ud800-\udbff]$/, '') : head.slice(0, cut + 1);
}

export function requireOffset(tool: string, offset: number, total: number): void {
  if (offset === 0 || offset < total) return;
  throw new LexpinError(
    'invalid_arguments',
    `${tool}: \`offset\` is \`${offset}\`, but the list has ${total} items.`,
  );
}
