import type { Span } from '../law/citations/citation.js';

export function spanOf({ index, 0: words }: RegExpExecArray): Span {
  return { start: index, end: index + words.length };
}

export function overlaps(one: Span, other: Span): boolean {
  return one.start < other.end && other.start < one.end;
}

/** A test for the spans that overlap none of these. */
export function apartFrom(others: readonly Span[]): (span: Span) => boolean {
  return (span) => !others.some((other) => overlaps(other, span));
}

/** The text with these stretches blanked, so that every offset stays. */
export function without(text: string, spans: readonly Span[]): string {
  let [kept, done] = ['', 0];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const from = Math.max(start, done);
    if (end <= from) continue;
    kept += text.slice(done, from) + '§'.padEnd(end - from);
    done = end;
  }
  return kept + text.slice(done);
}
