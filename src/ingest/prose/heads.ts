import type { UnitKind } from '../../law/unit.js';
import { termLabel } from '../akoma-ntoso/label.js';
import { divisionOf } from './divisions.js';
import type { ProseLine } from './lines.js';
import { type Family, type Opening, openingOf } from './openings.js';
import { endsSentence, isTitle, mayBeTitle, runIn } from './titles.js';

/** A line that opens a provision, a division or an annex. */
export interface Head {
  readonly at: number;
  /** Its first line, which is the one before its number if its heading stands there. */
  readonly from: number;
  readonly kind: UnitKind;
  readonly element: string;
  readonly num: string | null;
  readonly label: string | null;
  readonly rest: string;
  readonly level: number | undefined;
}

const ELEMENTS: Partial<Record<Family, string>> = { art: 'art', rule: 'rule', reg: 'reg', cl: 'cl' };
/** What a provision's word heads when the text's provisions have another. */
const GROUPINGS: Partial<Record<Family, string>> = { art: 'article', sign: 'subchp', sec: 'sec' };
const LONGEST_NAME = 8;

/** The heads of the enacting terms or of one annex, given which lines open its provisions. */
export function headsOf(lines: readonly ProseLine[], provisions: readonly Opening[]): Head[] {
  const opened = new Map(provisions.map((opening) => [opening.at, opening]));
  const heads: Head[] = [];
  // From the end, because a heading is a division's only if a provision or a division comes next.
  for (let at = lines.length - 1; at >= 0; at--) {
    const current = lines[at]!;
    const place = { at, from: at, level: current.level };
    const next = heads.at(-1);
    const opening = opened.get(at);
    const division = opening
      ? undefined
      : groupingOf(current, lines.slice(at + 1, Math.min(next?.from ?? at + 4, at + 4)), next);
    if (opening) {
      const { family, num, label, rest } = opening;
      const kind = family === 'art' ? 'article' : 'section';
      heads.push({ ...place, kind, element: ELEMENTS[family] ?? 'sec', num, label, rest });
    } else if (division) heads.push({ ...place, kind: 'division', ...division });
  }
  return withUnnumbered(heads.toReversed(), lines);
}

function groupingOf(
  current: ProseLine,
  between: readonly ProseLine[],
  next: Head | undefined,
): Pick<Head, 'element' | 'num' | 'label' | 'rest'> | undefined {
  const holdsNoText =
    next !== undefined && between.length < 3 && between.every(({ text }) => mayBeTitle(text));
  const opening = openingOf(current, 0);
  const element = opening && GROUPINGS[opening.family];
  const isOwnFamily = next?.kind === 'article' && opening?.family === 'art';
  if (element) {
    const heads = holdsNoText && !isOwnFamily && (opening.rest === '' || mayBeTitle(opening.rest));
    if (heads) return { element, num: opening.num, label: opening.label, rest: opening.rest };
    if (next) return undefined;
  }
  const division = divisionOf(current);
  if (!division || division.element === 'annex') return undefined;
  const isPlain = holdsNoText || current.level !== undefined || !endsSentence(current.text);
  return isPlain && (next !== undefined || !element) ? division : undefined;
}

/** Gives each heading that has no number its place: above a provision, across several, or as a section. */
function withUnnumbered(numbered: readonly Head[], lines: readonly ProseLine[]): Head[] {
  const heads: Head[] = [];
  const provisionLevel = numbered.find(({ kind }) => kind !== 'division')?.level;
  const title = titleLine(lines);
  for (let index = 0; index <= numbered.length; index++) {
    const [before, head] = [numbered[index - 1], numbered[index]];
    // The line under a number with nothing after it is that unit's own heading or text.
    const first = before ? before.at + (before.rest === '' ? 2 : 1) : title + 1;
    let end = head?.at ?? lines.length;
    const above = end > first ? lines[end - 1] : undefined;
    const takesAbove = head && above && wantsHeading(head, lines) && isHeadingAbove(above, before);
    if (takesAbove) end -= 1;
    for (let at = first; at < end; at++) {
      const { text, level, quoted } = lines[at]!;
      const place = { at, from: at, level, num: null, rest: text };
      const isPeer = level !== undefined && provisionLevel !== undefined && level <= provisionLevel;
      const isLast = at === end - 1 && head !== undefined && head.kind !== 'division';
      if (quoted || (!before && head?.element !== 'sec')) continue;
      if (isLast && (level !== undefined || (before && isCrossHeading(lines, at))))
        heads.push({ ...place, kind: 'division', element: 'hdg', label: null });
      else if (isPeer && (at < end - 1 || !head))
        heads.push({ ...place, kind: 'section', element: 'sec', label: nameOf(text) });
    }
    if (head) heads.push(takesAbove ? { ...head, from: end } : head);
  }
  return heads;
}

function wantsHeading({ kind, at, rest, level }: Head, lines: readonly ProseLine[]): boolean {
  if (kind === 'division' || lines[at]?.marginal !== undefined) return false;
  if (rest === '') return level === undefined && !isTitle(lines[at + 1]?.text ?? '');
  return level === undefined && !mayBeTitle(rest) && !runIn(rest);
}

function isHeadingAbove({ text, level, role, quoted }: ProseLine, before: Head | undefined): boolean {
  if (role === 'row' || quoted || /^\S{1,4}[.)] /.test(text)) return false;
  return (
    level !== undefined ||
    (before?.kind === 'article' ? isTitle(text) : mayBeTitle(text) && text.length < 200)
  );
}

function isCrossHeading(lines: readonly ProseLine[], at: number): boolean {
  const { text, role } = lines[at]!;
  const followsText = /[.]$/.test(lines[at - 1]?.text ?? '') || divisionOf(lines[at - 1]!) !== undefined;
  return role === 'text' && followsText && text.length < 100 && isTitle(text) && !/\d|: /.test(text);
}

/** The index of the document's title: a first heading that outranks all the others, or else the first line. */
function titleLine(lines: readonly ProseLine[]): number {
  const first = lines.findIndex(({ level }) => level !== undefined);
  const level = lines[first]?.level ?? 0;
  const outranks =
    first >= 0 && lines.every((other, at) => at === first || (other.level ?? Infinity) > level);
  if (outranks && first < 10) return first;
  return first === 0 && lines[1]?.level === undefined ? -1 : 0;
}

/** An unnumbered section is named by its heading, since a position would pass for a number. */
function nameOf(heading: string): string {
  const name = termLabel(heading)?.split('-').slice(0, LONGEST_NAME).join('-') ?? 'untitled';
  return /^\d/.test(name) ? `nn-${name}` : name;
}

/** The heads of a text with no numbered provisions. Its highest headings are its sections. */
export function headedSections(lines: readonly ProseLine[]): Head[] {
  const title = titleLine(lines);
  const marked = lines.some(({ level }, at) => level !== undefined && at !== title);
  const standsAlone = ({ text, role }: ProseLine, at: number): boolean =>
    role === 'text' &&
    text.length < 80 &&
    isTitle(text) &&
    !text.includes(': ') &&
    endsSentence(lines[at + 1]?.text ?? '') &&
    !/[:,]$/.test(lines[at - 1]?.text ?? '');
  const levelOf = (current: ProseLine, at: number): number =>
    at === title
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
