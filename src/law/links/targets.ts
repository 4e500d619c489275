import { isSubdivision } from '../citations/citation.js';
import { Numbering, type Place } from '../citations/numbering.js';

import { unitsAt } from '../citations/resolve.js';
import type { Path, WrittenStep } from '../citations/steps.js';
import type { Outline } from '../outline.js';

/** In units. Of a wider range only the two ends are linked. */
const WIDEST_RANGE = 5000;

/** The one unit that a path names when it is read from within a unit of the same act. */
export function targetOf({ steps }: Path, from: string, outline: Outline): string | null {
  const [head, ...rest] = steps;
  if (!head || head.pointer === 'that' || rest.some(({ pointer }) => pointer)) return null;
  const numbering = Numbering.of(outline);
  const lineage = outline.lineage(from).map((unit) => numbering.place(unit));
  if (head.pointer) {
    const own = thisUnit(head, lineage);
    return own ? only(unitsAt(rest, own.unit.eid, outline)) : null;
  }
  // The first step settles where the path starts. If a later one fails, a unit further out is not what was meant.
  const start = startingPoints(head, lineage, outline).find(
    (eid) => unitsAt([head], eid, outline).length > 0,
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

function thisUnit({ level }: WrittenStep, lineage: readonly Place[]): Place | undefined {
  const same = lineage.find((place) => place.level === level);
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
    const isOwnSection = head.level === 'section' && lineage.some(({ unit }) => unit.kind === 'section');
    if (isOwnSection || ['article', 'provision', 'annex', 'recital'].includes(head.level)) return [null];
    return [...eids(lineage.filter(({ unit }) => unit.kind === 'division' || unit.kind === 'annex')), null];
  }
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
    head.level === 'paragraph' || inAnnex ? -1 : within.findIndex(({ level }) => level === 'paragraph');
  return eids(paragraph < 0 ? within : within.slice(0, paragraph + 1));
}
