import type { Citation, Span } from '../../law/citations/citation.js';
import { findCitations } from '../../law/citations/parse.js';
import type { Law, Reference } from '../law.js';

/** Words in a file that name one unit, or are meant to. */
export interface Mention extends Reference, Span {
  /** Its author asked for it to be checked, so it is an error if it cannot be. */
  readonly isMarked: boolean;
  /** Nothing stands beside it that could be the name of an act, so the only installed act may answer. */
  readonly mayOmitAct?: boolean;
  /** A number beside an act's name. It may be an article's, a recital's, or a count of something. */
  readonly isBareNumber?: boolean;
}

/** The citations in a text. Each item of a list or a range is a mention of its own. */
export function mentionsIn(text: string, law: Law): Mention[] {
  const found = findCitations(text, law.library.acts);
  return found.map(({ start, end, steps, act }, index) => {
    const isListed = found[index - 1]?.start === start || found[index + 1]?.start === start;
    const written = isListed ? itemName({ steps, act }) : text.slice(start, end);
    return { start, end, written, citation: { steps, act }, isMarked: false };
  });
}

export function shifted(mention: Mention, by: number): Mention {
  return { ...mention, start: mention.start + by, end: mention.end + by };
}

export function overlap(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** The text with spaces in place of these stretches, so that every offset holds. */
export function blanked(text: string, spans: readonly Span[]): string {
  let [result, done] = ['', 0];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(done, Math.max(done, start));
    result += text.slice(Math.max(done, start), end).replaceAll(/[^\n]/g, ' ');
    done = Math.max(done, end);
  }
  return result + text.slice(done);
}

function itemName({ steps, act }: Citation): string {
  const words = steps.map(({ level, label }) =>
    level === 'pinpoint'
      ? `(${label})`
      : ` ${level === 'eid' || level === 'provision' ? '' : level} ${label}`,
  );
  return `${words.join('')} ${act?.written ?? ''}`.replaceAll(/ +/g, ' ').trim();
}
