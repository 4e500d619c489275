import { nameOf } from './body.js';
import { divisionOf } from './divisions.js';
import type { Head } from './heads.js';
import { namesAnAct } from './identity.js';
import type { ProseLine } from './lines.js';
import type { Opening } from './openings.js';
import { endsSentence, isDocumentControl, isTitle } from './titles.js';

/** The index of the document's title: a first heading that outranks all the others, or else the first line. */
export function titleLine(lines: readonly ProseLine[]): number {
  if (hasLetterhead(lines)) return 1;
  const first = lines.findIndex(({ level }) => level !== undefined);
  const level = lines[first]?.level ?? 0;
  const outranks =
    first >= 0 && lines.every((other, at) => at === first || (other.level ?? Infinity) > level);
  if ((outranks || namesAnAct(lines[first]?.text ?? '')) && first < 10) return first;
  return first === 0 && lines[1]?.level === undefined ? -1 : 0;
}

/** Whether the first line is a company's name, with the title under it and then no sentence but fields or a table. */
function hasLetterhead([first, second, third]: readonly ProseLine[]): boolean {
  if (!first || second?.level === undefined || !third || namesAnAct(first.text)) return false;
  return (
    namesAnAct(second.text) && second.text.includes(' ') && !divisionOf(second) && !endsSentence(third.text)
  );
}

/** The heads of a text with no numbered provisions. Its highest headings are its sections. */
export function headedSections(lines: readonly ProseLine[]): Head[] {
  const title = titleLine(lines);
  const isLetterhead = (at: number): boolean => at === 0 && hasLetterhead(lines);
  const marked = lines.some(({ level }, at) => level !== undefined && at !== title && !isLetterhead(at));
  const standsAlone = ({ text, role }: ProseLine, at: number): boolean =>
    role === 'text' &&
    text.length < 80 &&
    isTitle(text) &&
    !text.includes(': ') &&
    endsSentence(lines[at + 1]?.text ?? '') &&
    !/[:,]$/.test(lines[at - 1]?.text ?? '');
  const levelOf = (current: ProseLine, at: number): number =>
    at === title || isLetterhead(at) || (at < title + 10 && isDocumentControl(current.text))
      ? Infinity
      : ((marked ? current.level : standsAlone(current, at) ? 1 : undefined) ?? Infinity);
  const top = lines.reduce((level, current, at) => Math.min(level, levelOf(current, at)), 99);
  const heads = lines.flatMap((current, at): Head[] => {
    if (levelOf(current, at) !== top) return [];
    const [opening = '', num = null, numeral] = /^(([IVX]{1,5}|[A-Z]|\d{1,3})[.)]) /.exec(current.text) ?? [];
    const rest = current.text.slice(opening.length);
    return [
      {
        at,
        from: at,
        kind: 'section',
        element: 'sec',
        num,
        label: numeral ?? nameOf(rest),
        rest,
        level: top,
      },
    ];
  });
  return heads.length >= (marked ? 1 : 3) ? heads : [];
}

/** Whether bare numbers are only lists under the headings of a text, and not its sections. */
export function areLists(
  numbered: readonly Opening[],
  all: readonly Opening[],
  lines: readonly ProseLine[],
): boolean {
  const [first, last] = [numbered[0], numbered.at(-1)];
  if (first?.family !== 'bare' || !last || lines[first.at]?.level !== undefined) return false;
  if (isTitle(first.rest) && !/^\d+\. /.test(lines[first.at + 1]?.text ?? '')) return false;
  if (numbered.some(({ at, rest }) => lines[at]?.marginal !== undefined || rest.startsWith('(1)')))
    return false;
  // A cover has headings too, but no text under them, and chapters are not sections.
  const headings = headedSections(lines).filter(
    ({ at }) => !divisionOf(lines[at]!) && lines.slice(at + 1, at + 3).some(({ text }) => endsSentence(text)),
  );
  if (headings.length < 2 || (headings[0]?.at ?? 0) > first.at) return false;
  const spanned = headings.filter(({ at }) => at > first.at && at < last.at).length;
  const starts = all.filter(({ family, label }) => family === 'bare' && label === '1');
  const startsAgain = starts
    .slice(1)
    .some((start) => headings.some(({ at }) => at < start.at && at >= start.at - 2));
  return (
    spanned === 0 || spanned + 1 <= headings.length / 2 || (startsAgain && numbered.length < headings.length)
  );
}
