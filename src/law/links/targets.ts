import { isDivision, isSubdivision } from '../citations/citation.js';
import { Numbering, type Place } from '../citations/numbering.js';

import { unitsAt } from '../citations/resolve.js';
import type { WrittenStep } from '../citations/labelled-steps.js';
import type { Path } from '../citations/steps.js';
import type { Outline } from '../outline.js';

/** In units. Of a wider range only the two ends are linked. */
const WIDEST_RANGE = 5000;

/** The one unit that a path names when it is read from within a unit of the same act. `namesAct`: "of this Act" follows. */
export function targetOf({ steps }: Path, from: string, outline: Outline, namesAct: boolean): string | null {
  const [head, ...rest] = steps;
  if (!head || head.pointer === 'that' || rest.some(({ pointer }) => pointer)) return null;
  const numbering = Numbering.of(outline);
  const lineage = outline.lineage(from).map((unit) => numbering.place(unit));
  if (head.pointer) {
    const own = thisUnit(head, lineage, numbering);
    // A title or a part of a code may be the work itself, and no unit of it.
    const isWork =
      isDivision(head.level) && numbering.hasSections && rest[0] && !isSubdivision(rest[0].level);
    return own || isWork ? only(unitsAt(rest, own?.unit.eid ?? null, outline)) : null;
  }
  if (namesAct && isDivision(head.level) && numbering.hasSections)
    return only(unitsAt(steps, null, outline).filter((eid) => !eid.startsWith('annex')));
  // The first step settles where the path starts. If a later one fails, a unit further out is not what was meant.
  const start = startingPoints(head, lineage, outline).find((eid) =>
    unitsAt([head], eid, outline).some(
      (found) => !numbering.hasSections || isCalled(head, found, eid, numbering),
    ),
  );
  return start === undefined ? null : only(unitsAt(steps, start, outline));
}

/** The units strictly between the two ends of a range, inserted ones such as Article 5a among them. */
export function unitsBetween(first: string, last: string, outline: Outline): string[] {
  const [start, end] = [outline.position(first), outline.position(last)];
  const [from, to] = [outline.units[start], outline.units[end]];
  if (!from || !to || from.kind !== to.kind || end - start > WIDEST_RANGE) return [];
  // Articles run on across chapters, while points are numbered within their parent.
  const local = from.kind === 'paragraph';
  if (local && from.parent !== to.parent) return [];
  const numbering = Numbering.of(outline);
  const { level } = numbering.place(from);
  return outline.units
    .slice(start + 1, end)
    .filter(
      (unit) =>
        unit.kind === from.kind &&
        (!local || unit.parent === from.parent) &&
        numbering.place(unit).level === level,
    )
    .map(({ eid }) => eid);
}

function only(eids: readonly string[]): string | null {
  return eids.length === 1 ? (eids[0] ?? null) : null;
}

/** Acts with sections keep their words apart: "paragraph 5" of a schedule is no subsection or sub-paragraph (5). */
function isCalled(
  { level, language, ordinal }: WrittenStep,
  eid: string,
  start: string | null,
  numbering: Numbering,
): boolean {
  const unit = numbering.outline.get(eid);
  const own = unit && numbering.place(unit).level;
  if (level === 'subparagraph' && language === 'en' && !ordinal)
    return eid !== start && own !== 'paragraph' && own !== 'subsection';
  if (level !== 'paragraph' || ordinal) return true;
  return language === 'en' ? own !== 'subsection' && own !== 'subparagraph' : own !== 'point';
}

function thisUnit(
  { level, language }: WrittenStep,
  lineage: readonly Place[],
  numbering: Numbering,
): Place | undefined {
  const alike = lineage.filter(
    (place) =>
      place.level === level || (level === 'paragraph' && language !== 'en' && place.level === 'subsection'),
  );
  // In a schedule, "this paragraph" is the numbered one and not its paragraph (a).
  const inSchedule = level === 'paragraph' && numbering.hasSections && lineage.at(-1)?.level === 'annex';
  const same = alike.at(inSchedule ? -1 : 0);
  if (same) return same;
  // A first subparagraph is its paragraph's own text, and an unnumbered paragraph is a subparagraph.
  if (level === 'subparagraph') return lineage.find((place) => place.level === 'paragraph');
  return level === 'paragraph' ? lineage.find((place) => place.level === 'subparagraph') : undefined;
}

/** Where to look for a path's first step, nearest first. `null` is the top of the act. */
function startingPoints(head: WrittenStep, lineage: readonly Place[], outline: Outline): (string | null)[] {
  const eids = (places: readonly Place[]): string[] => places.map(({ unit }) => unit.eid);
  const inAnnex = lineage.some(({ level }) => level === 'annex');
  if (!isSubdivision(head.level)) {
    const isProvision = head.level === 'section' && !head.exact && Numbering.of(outline).hasSections;
    if (
      isProvision ||
      ['article', 'provision', 'rule', 'comment', 'form', 'annex', 'recital'].includes(head.level)
    )
      return [null];
    return [...eids(lineage.filter(({ unit }) => unit.kind === 'division' || unit.kind === 'annex')), null];
  }
  // A policy's paragraph 4.2 is numbered through the whole of it.
  if (!inAnnex && /^\d+\.\d/.test(head.label) && Numbering.of(outline).hasSections)
    return [...eids(lineage), null];
  const provision = lineage.findIndex(({ unit }) => unit.kind === 'article' || unit.kind === 'section');
  if (provision < 0 && !inAnnex) return [];
  const within = provision < 0 ? lineage : lineage.slice(0, provision + 1);
  if (head.level === 'subparagraph' && head.ordinal) {
    const hasSubparagraphs = ({ unit }: Place): boolean =>
      Numbering.of(outline)
        .children(unit.eid)
        .some(({ level, counted }) => counted && level === 'subparagraph');
    const holder = within.find((place) => hasSubparagraphs(place) || place.level === 'paragraph');
    return holder ? eids([holder]) : [];
  }
  if (head.level === 'paragraph' && within.at(-1)?.level === 'article') return eids(within.slice(-1));
  if (head.level === 'subsection') {
    // In a schedule, the numbered item stands for the section.
    return eids((provision < 0 ? within.filter(({ unit }) => unit.kind === 'paragraph') : within).slice(-1));
  }
  // A point is never a paragraph of that number, so the search ends with the paragraph that it is cited in.
  const paragraph =
    head.level === 'paragraph' || inAnnex || within.at(-1)?.level === 'section'
      ? -1
      : within.findIndex(({ level }) => level === 'paragraph');
  return eids(paragraph < 0 ? within : within.slice(0, paragraph + 1));
}
