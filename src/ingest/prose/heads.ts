import type { UnitKind } from '../../law/unit.js';
import { nameOf } from './body.js';
import { type DivisionHeading, divisionOf } from './divisions.js';
import { titleLine } from './headed-sections.js';
import type { ProseLine } from './lines.js';
import { type Family, type Opening, openingOf } from './openings.js';
import { endsSentence, isDocumentControl, isInCapitals, isTitle, mayBeTitle, runIn } from './titles.js';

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

/** The heads of the enacting terms or of one annex, given which lines open its provisions. */
export function headsOf(lines: readonly ProseLine[], provisions: readonly Opening[]): Head[] {
  const opened = new Map(provisions.map((opening) => [opening.at, opening]));
  const hasSections = provisions.some(({ family }) => ELEMENTS[family] === undefined);
  const heads: Head[] = [];
  // From the end, because a heading is a division's only if a provision or a division comes next.
  for (let at = lines.length - 1; at >= 0; at--) {
    const current = lines[at]!;
    const place = { at, from: at, level: current.level };
    const next = heads.at(-1);
    const opening = opened.get(at);
    const between = lines.slice(at + 1, Math.min(next?.from ?? at + 4, at + 4));
    const division = provisions.length === 0 ? annexDivisionOf(current) : groupingOf(current, between, next);
    if (opening) {
      const { family, num, label, rest, through } = opening;
      const kind = family === 'art' ? 'article' : 'section';
      const element = ELEMENTS[family] ?? 'sec';
      const name =
        through === undefined ? { element, label } : { element: `${element}s`, label: `${label}-${through}` };
      heads.push({ ...place, kind, num, rest, ...name });
    } else if (division) {
      // `Abschnitt 1` and `§ 1` cannot both be `sec_1`.
      const element = division.element === 'sec' && hasSections ? 'dvs' : division.element;
      heads.push({ ...place, kind: 'division', ...division, element });
    }
  }
  return withUnnumbered(heads.toReversed(), lines);
}

function annexDivisionOf(current: ProseLine): DivisionHeading | undefined {
  const division = divisionOf(current);
  return division?.element === 'annex' ? undefined : division;
}

function groupingOf(
  current: ProseLine,
  between: readonly ProseLine[],
  next: Head | undefined,
): DivisionHeading | undefined {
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
    const endsTitle = before?.kind === 'division' && end === before.at + 2 && isInCapitals(above?.text ?? '');
    const takesAbove =
      head && above && !endsTitle && wantsHeading(head, lines) && isHeadingAbove(above, before);
    if (takesAbove) end -= 1;
    for (let at = first; at < end; at++) {
      const { text, level, quoted } = lines[at]!;
      const place = { at, from: at, level, num: null, rest: text };
      const isPeer = level !== undefined && provisionLevel !== undefined && level <= provisionLevel;
      const isLast = at === end - 1 && head !== undefined && head.kind !== 'division';
      if (quoted || (!before && (head?.kind !== 'section' || isDocumentControl(text)))) continue;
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
  const above = lines[at - 1]!;
  const followsText =
    above.text.endsWith('.') ||
    (lines.slice(Math.max(at - 2, 0), at).some(divisionOf) && !isInCapitals(text));
  return role === 'text' && followsText && text.length < 100 && isTitle(text) && !/\d|: /.test(text);
}
