import { hasWords } from '../hierarchy/wording.js';
import { type Draft, flatten } from '../draft.js';

const REPEALED = /^\(?(?:weggefallen|aufgehoben|gegenstandslos)\)?[.,;]?(?: und| oder)?$/i;
const NO_TEXT = 'The source gives no text for this provision.';
const COMING = /^\(zukünftig(?: in Kraft)?\)$/i;

export function isRepealNotice(text: string): boolean {
  return REPEALED.test(text);
}

/** A notice that stands in place of a unit's words is the publisher's note, and gives the unit its status. */
export function settleStatus(unit: Draft): void {
  const notices: string[] = [];
  const isNotice = (words: string | null): words is string =>
    words !== null && (REPEALED.test(words) || COMING.test(words));
  const hasOwnWords = (hasWords(unit.text) && !isNotice(unit.text)) || hasWords(unit.closingText);
  if (hasOwnWords || unit.children.some(({ status }) => status !== 'repealed')) return;
  if (isNotice(unit.heading)) {
    notices.push(unit.heading);
    unit.heading = null;
  }
  if (isNotice(unit.text)) notices.push(unit.text);
  if (notices.length === 0 && unit.children.length === 0) {
    // The publisher leaves out the provisions that only amend other acts.
    if (unit.kind === 'article' || unit.kind === 'section') unit.warnings.push(NO_TEXT);
    return;
  }
  unit.text = '';
  unit.notes.unshift(...notices);
  const status = notices.some((notice) => COMING.test(notice)) ? 'not_yet_in_force' : 'repealed';
  for (const inner of flatten([unit])) if (inner.status === 'in_force') inner.status = status;
}
