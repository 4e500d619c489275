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
  if (parts)
    return parts.map(({ added, removed, value }) => ({
      change: added ? 'added' : removed ? 'removed' : 'kept',
      text: value,
    }));
  const whole = [
    { change: 'removed', text: before },
    { change: 'added', text: after },
  ] as const;
  return whole.filter(({ text }) => text !== '');
}

/** As `[-old-]{+new+}`. The brackets keep it readable in a pipe, and for a reader who cannot tell red from green. */
export function bracketed({ change, text }: RedlinePart): string {
  return { kept: text, removed: `[-${text}-]`, added: `{+${text}+}` }[change];
}
