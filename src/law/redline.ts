import { diffWordsWithSpace } from 'diff';

export interface RedlinePart {
  readonly change: 'kept' | 'removed' | 'added';
  readonly text: string;
}

/** Past this many edits a redline is confetti, and the whole old text beside the whole new one reads better. */
const MOST_EDITS = 400;

/** The words that turn one text into another. */
export function redline(before: string, after: string): RedlinePart[] {
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MOST_EDITS });
  if (!parts) return replacement(before, after);
  const drawn: RedlinePart[] = [];
  let [old, now] = ['', ''];
  for (const [at, { added, removed, value }] of parts.entries()) {
    // Words that change one after another read as one replacement, so the space between them changes too.
    const isBetween = at > 0 && at < parts.length - 1 && /^ +$/.test(value);
    if (added || removed || isBetween) {
      if (!added) old += value;
      if (!removed) now += value;
    } else {
      drawn.push(...replacement(old, now), { change: 'kept', text: value });
      [old, now] = ['', ''];
    }
  }
  return [...drawn, ...replacement(old, now)];
}

function replacement(before: string, after: string): RedlinePart[] {
  const both = [
    { change: 'removed', text: before },
    { change: 'added', text: after },
  ] as const;
  return both.filter(({ text }) => text !== '');
}

/** As `[-old-]{+new+}`. The brackets keep it readable in a pipe, and for a reader who cannot tell red from green. */
export function bracketed({ change, text }: RedlinePart): string {
  return { kept: text, removed: `[-${text}-]`, added: `{+${text}+}` }[change];
}
