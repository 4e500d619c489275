import type { Outline } from '../outline.js';
import { isSubdivision, type Step } from './citation.js';
import { labelKey, otherNumeral } from './labels.js';
import type { Numbering, Place, Reached } from './numbering.js';

/** How far a citation has got: a unit, or only its first subparagraph, or the act itself. */
export interface Position {
  readonly eid: string | null;
  readonly firstSubparagraph?: boolean;
}

/** Where one step of a citation leads: nowhere, to one unit, or to several that are numbered alike. */
export function take(step: Step, from: Position, numbering: Numbering, isLast: boolean): Position[] {
  if (step.level === 'eid') return byEid(step.label, numbering.outline);
  if (from.eid === null && (step.level === 'comment' || step.level === 'form')) {
    const annexes = numbering.children(null).filter(({ level }) => level === 'annex');
    return annexes.flatMap(({ unit }) => byLabel(step, unit, numbering));
  }
  const isCounted =
    step.ordinal ?? (step.level === 'subparagraph' && !hasNumberedSubparagraphs(from, numbering));
  const counted = isCounted ? byCount(step, from, numbering) : [];
  if (counted.length > 0) return counted;
  const numbered = byLabel(step, from, numbering);
  if (numbered.length > 0) return numbered;
  if (step.level === 'part' && from.eid === null && step.label === numbering.part) return [from];
  if (step.label.includes('.')) return byDottedLabel(step, from, numbering);
  // People write Article 113(3) for the third of an article's unnumbered paragraphs.
  const unnumbered =
    (step.level === 'pinpoint' || step.level === 'paragraph') &&
    !(isLast && step.label === '1') &&
    numbering.outline.get(from.eid ?? '')?.kind === 'article' &&
    laterSubparagraphs(from, numbering).length > 0;
  return unnumbered && /^\d+$/.test(step.label)
    ? byCount({ ...step, level: 'paragraph' }, from, numbering)
    : [];
}

function byEid(eid: string, outline: Outline): Position[] {
  if (outline.get(eid)) return [{ eid }];
  const wanted = eid.toLowerCase();
  return outline.units.filter((unit) => unit.eid.toLowerCase() === wanted);
}

function hasNumberedSubparagraphs(from: Position, numbering: Numbering): boolean {
  return numbering.children(from.eid).some(({ level, counted }) => level === 'subparagraph' && !counted);
}

function laterSubparagraphs(from: Position, numbering: Numbering): Place[] {
  return numbering.children(from.eid).filter(({ level, counted }) => level === 'subparagraph' && counted);
}

/** "Second subparagraph", "third paragraph", "last indent". */
function byCount(step: Step, from: Position, numbering: Numbering): Position[] {
  if (from.eid === null) return [];
  if (step.level !== 'paragraph' && step.level !== 'subparagraph') {
    const last =
      step.label === 'last' && numbering.children(from.eid).findLast(({ level }) => level === step.level);
    return last ? [last.unit] : [];
  }
  if (from.firstSubparagraph) return [];
  const reach = numbering.reach(from.eid);
  const numbered = reach
    .get('1')
    ?.some(({ level, skipped }) => level === 'paragraph' && skipped === 'nothing');
  if (numbered && step.level === 'paragraph') {
    const last =
      step.label === 'last' && numbering.children(from.eid).findLast(({ level }) => level === 'paragraph');
    return last ? [last.unit] : [];
  }
  if (step.label === 'last')
    return laterSubparagraphs(from, numbering)
      .slice(-1)
      .map(({ unit }) => unit);
  const own = (reach.get(step.label) ?? []).filter(
    ({ level, counted, skipped }) => level === 'subparagraph' && counted && skipped === 'nothing',
  );
  if (own.length > 0 || step.label !== '1') return own.map(({ unit }) => unit);
  // French and Swiss lawyers call a numbered paragraph an alinéa.
  return numbered
    ? (reach.get('1') ?? []).filter(({ level }) => level === 'paragraph').map(({ unit }) => unit)
    : [{ eid: from.eid, firstSubparagraph: true }];
}

function byLabel(step: Step, from: Position, numbering: Numbering): Position[] {
  const reach = numbering.reach(from.eid);
  const fitting = (places: readonly Reached[] = []): Reached[] =>
    places.filter(
      (place) => fits(step, place, from) && !(from.firstSubparagraph && place.skipped === 'subparagraph'),
    );
  if (step.label === '')
    return fitting([...numbering.children(from.eid)].map((place) => ({ ...place, skipped: 'nothing' }))).map(
      ({ unit }) => unit,
    );
  const key = labelKey(step.label);
  let places = fitting(reach.get(key));
  if (places.length === 0 && !isSubdivision(step.level))
    places = fitting(reach.get(otherNumeral(key) ?? key));
  if (step.level === 'section' && !step.exact && from.eid === null && numbering.hasSections) {
    places = places.filter(({ unit }) => unit.kind === 'section');
  }
  // A direct child comes first, except that Article 5 is as much one in a chapter as one outside any.
  if (isSubdivision(step.level)) places = prefer(places, ({ skipped }) => skipped === 'nothing');
  else
    places = prefer(
      places,
      ({ unit, skipped }) => unit.kind === 'division' && skipped === 'nothing' && from.eid !== null,
    );
  places = prefer(places, ({ level }) => level === (step.level === 'pinpoint' ? 'paragraph' : step.level));
  return prefer(places, ({ label }) => label === step.label).map(({ unit }) => unit);
}

function fits({ level, ordinal, exact }: Step, place: Place, from: Position): boolean {
  if (place.level === null) return false;
  const { kind, eid } = place.unit;
  if (level === 'rule') return kind === 'section' && /^(?:reg|rule)_/.test(eid);
  if (level === 'provision' && (kind === 'article' || kind === 'section')) return true;
  // `Art. 229 § 1` is read as `art. 6 § 1` is.
  if (level === 'paragraph' && kind === 'section') return from.eid?.startsWith('art_') === true;
  if (exact) return level === place.level && kind !== 'section';
  if (level === place.level) return level !== 'subparagraph' || !(place.counted || ordinal);
  const isNumbered =
    place.unit.kind === 'paragraph' &&
    !place.counted &&
    place.level !== 'definition' &&
    isSubdivision(place.level);
  if (ordinal || !isNumbered) return false;
  // The numbered items of an annex are called sections as well as points.
  if (level === 'section' || level === 'provision') return from.eid?.startsWith('annex') === true;
  return ['pinpoint', 'subsection', 'paragraph', 'subparagraph', 'point'].includes(level);
}

function prefer<T>(all: T[], better: (one: T) => boolean): T[] {
  const some = all.filter(better);
  return some.length > 0 ? some : all;
}

/** `6.1.f` is 6(1)(f), and point 3.1 lies within point 3. An identifier that exists whole was taken before. */
function byDottedLabel(step: Step, from: Position, numbering: Numbering): Position[] {
  const parts = step.label.split('.');
  let positions = [from];
  let taken = 0;
  while (taken < parts.length) {
    const level = taken === 0 ? step.level : 'pinpoint';
    let next: Position[] = [];
    let until = parts.length + 1;
    while (next.length === 0 && --until > taken) {
      const labels = new Set([parts.slice(0, until).join('.'), parts.slice(taken, until).join('.')]);
      for (const label of labels) {
        if (next.length === 0)
          next = positions.flatMap((position) => byLabel({ level, label }, position, numbering));
      }
    }
    if (next.length === 0) return [];
    [positions, taken] = [next, until];
  }
  return positions;
}
