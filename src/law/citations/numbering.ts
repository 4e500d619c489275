import type { Outline } from '../outline.js';
import { isRangeEntry } from '../ranges.js';
import { remembered } from '../remembered.js';
import type { UnitOutline } from '../unit.js';
import { isDivision, isSubdivision, type Level } from './citation.js';
import { interpretationOf } from './interpretations.js';
import { labelKey } from './labels.js';
import { LEVEL_WORDS, plain } from './words.js';

/** What a unit is called and numbered. A unit that no citation can name has no level. */
export interface Place {
  readonly unit: UnitOutline;
  readonly level: Level | null;
  readonly label: string;
  /** It prints no number, and is cited by its position: "second subparagraph". */
  readonly counted: boolean;
}

const ELEMENTS = new Map<string, Level>([
  ...[...LEVEL_WORDS].map(([name, { level }]): [string, Level] => [name, level]),
  ['chp', 'chapter'],
  ['subsubpara', 'point'],
  ['subitem', 'point'],
  ['subchp', 'subchapter'],
  ['dvs', 'division'],
  ['def', 'definition'],
  ['cl', 'point'],
  ['subcl', 'point'],
]);
const OWN_PART = /^([a-z]+)_([^_]+)(?:_\d+)*$/;

/** A printed number without its level's word, and that level. The same few numbers recur throughout an act. */
const readNum = remembered((num) => {
  const words = plain(num)
    .replaceAll('–', '-')
    .replace(/\. ?[-—]$/, '')
    .split(/[\s():§°]+/)
    .map((one) => one.replace(/\.$/, ''))
    .filter(Boolean);
  const called = words.map((one) => (one.length > 2 ? LEVEL_WORDS.get(one.toLowerCase()) : undefined));
  const printed = words.filter((_, index) => !called[index]).join(' ');
  return { printed, key: labelKey(printed), byWord: called.find(Boolean)?.level };
});

function placeOf(unit: UnitOutline): Place {
  const [, element = '', own] =
    OWN_PART.exec(unit.eid.slice(unit.eid.includes('__') ? unit.eid.lastIndexOf('__') + 2 : 0)) ?? [];
  const interpretation = element === 'grp' ? interpretationOf(unit) : null;
  if (interpretation) return { unit, ...interpretation, counted: false };
  const { printed, key, byWord } = readNum(unit.num ?? '');
  const byElement = ELEMENTS.get(element);
  // The eId has `3-1` where the source prints `3.1`, and `1` where it prints `premier`.
  const named = own !== undefined && (byElement !== undefined || unit.kind === 'annex');
  const label = citedLabel(unit, named && labelKey(own) !== key ? own : printed);
  const numbered = key !== '';
  const level =
    labelKey(label) === '' && unit.kind !== 'annex' ? null : levelOf(unit, byElement, byWord, numbered);
  const counted = level === 'indent' || level === 'row' || (level === 'subparagraph' && !numbered);
  return { unit, level, label, counted };
}

/** Whether a section or a subsection has no number, and so is cited by its heading. */
export function isCitedByHeading({ eid, kind, num }: UnitOutline): boolean {
  return num === null && kind !== 'division' && /(?:^|__)(?:sub)?sec_(?!nn-|\d)[^_]+$/.test(eid);
}

/** A label in the form that its citation has, where an eId cannot hold that form. */
function citedLabel(unit: UnitOutline, label: string): string {
  if (isCitedByHeading(unit))
    return label.replaceAll('-', ' ').replace(/^./u, (first) => first.toUpperCase());
  if (unit.kind === 'article') return label.replace(/^([LRD]O?)[-* ]{0,3}(?=\d)/, '$1. ');
  const bracketed = unit.kind === 'section' && /\d+\.\w+(?:\(\w+\))+[-–]\w+$/.exec(unit.num ?? '');
  return bracketed ? bracketed[0].replace('–', '-') : label;
}

function levelOf(
  unit: UnitOutline,
  byElement: Level | undefined,
  byWord: Level | undefined,
  numbered: boolean,
): Level | null {
  if (unit.kind === 'paragraph') {
    if (byElement && isSubdivision(byElement)) return byElement;
    // The entry for a range of sections has a number, but is no point.
    return numbered && !isRangeEntry(unit.eid) ? 'point' : null;
  }
  if (unit.kind !== 'division') return unit.kind;
  const level = byWord ?? byElement;
  return level && (isDivision(level) || level === 'section' || level === 'subsection') ? level : null;
}

/** The units of an outline by their labels. Each part is built when it is first asked for. */
export class Numbering {
  static readonly #built = new WeakMap<Outline, Numbering>();
  readonly #places = new Map<UnitOutline, Place>();
  readonly #children = new Map<string | null, readonly Place[]>();
  readonly #reach = new Map<string | null, Map<string, Reached[]>>();

  /** Whether the act's provisions are sections, so that "section 2" is no division. */
  readonly hasSections: boolean;

  /** The part of the Code of Federal Regulations that the act is, with which each section's number begins. */
  readonly part: string | undefined;

  private constructor(readonly outline: Outline) {
    const first = outline.units.find(
      ({ kind, eid, num }) => kind === 'section' && num !== null && !eid.startsWith('annex'),
    );
    this.hasSections = first !== undefined;
    this.part = /^§ ?(\d+)\.\d/.exec(plain(first?.num ?? ''))?.[1];
  }

  static of(outline: Outline): Numbering {
    const numbering = Numbering.#built.get(outline) ?? new Numbering(outline);
    Numbering.#built.set(outline, numbering);
    return numbering;
  }

  place(unit: UnitOutline): Place {
    const known = this.#places.get(unit);
    if (known) return known;
    const place = placeOf(unit);
    this.#places.set(unit, place);
    return place;
  }

  children(eid: string | null): readonly Place[] {
    const places = this.#children.get(eid) ?? this.outline.children(eid).map((unit) => this.place(unit));
    this.#children.set(eid, places);
    return places;
  }

  /** What one step can name from a unit, by label: its children, and those of the units that citations skip. */
  reach(eid: string | null): ReadonlyMap<string, readonly Reached[]> {
    const known = this.#reach.get(eid);
    if (known) return known;
    const byLabel = new Map<string, Reached[]>();
    const queue: Reached[] = this.children(eid).map((place) => reached(place, 'nothing'));
    for (const place of queue) {
      const key = labelKey(place.label);
      const same = byLabel.get(key);
      if (same) same.push(place);
      else byLabel.set(key, [place]);
      const isSubparagraph = place.level === 'subparagraph' && place.counted;
      if (!isSubparagraph && place.level !== null && place.unit.kind !== 'division') continue;
      const skipped = isSubparagraph || place.skipped === 'subparagraph' ? 'subparagraph' : 'grouping';
      for (const child of this.children(place.unit.eid)) queue.push(reached(child, skipped));
    }
    this.#reach.set(eid, byLabel);
    return byLabel;
  }
}

export interface Reached extends Place {
  readonly skipped: 'nothing' | 'subparagraph' | 'grouping';
}

function reached({ unit, level, label, counted }: Place, skipped: Reached['skipped']): Reached {
  return { unit, level, label, counted, skipped };
}
