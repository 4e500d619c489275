import type { Ledger } from '../ledger.js';
import { leadingMarker, nameAt } from './markers.js';
import { type Opening, openingsOf } from './openings.js';
import { ITALIC, ROMAN } from './wording.js';

const RUN = `${ITALIC}[^${ROMAN}]{1,400}`;
const BEFORE_LOST_NUMBER = new RegExp(String.raw`^\([a-z]\) ${RUN}${ROMAN}— ?(?=${RUN}\.${ROMAN})`);
const RUN_ON = / \((\w{1,5})\) [A-Z](?<=(?:[a-z)]{2}\.|; and|; or|;) \S+ .)/;

/** What a paragraph opens, past the two misprints that hide a unit which people cite. `next` is the paragraph after it. */
export function mendedOpenings(
  paragraph: string,
  next: string,
  isGlossary: boolean,
  ledger: Ledger,
): Opening[] {
  return withRunOnApart(
    withLostNumber(paragraph, next, ledger) ?? openingsOf(paragraph, isGlossary, ledger),
    next,
  );
}

/** `(b) Heading— Subheading. Text` before a `(2)` has lost its `(1)`. */
function withLostNumber(paragraph: string, next: string, ledger: Ledger): Opening[] | null {
  const before = next.startsWith('(2) ') ? BEFORE_LOST_NUMBER.exec(paragraph)?.[0] : undefined;
  if (before === undefined) return null;
  ledger.add('1');
  const openings = openingsOf(`${before}(1) ${paragraph.slice(before.length)}`, false, ledger);
  return openings.map((opening, index) => (index === 1 ? { ...opening, isSupplied: true } : opening));
}

/** `(i) One sentence. (ii) Another.` has lost the break before its next sibling. */
function withRunOnApart(openings: Opening[], next: string): Opening[] {
  const last = openings.at(-1);
  const found = last?.marker && last.text.includes(') ') ? RUN_ON.exec(last.text) : null;
  if (!last?.marker || !found) return openings;
  const before = last.text.slice(0, found.index);
  const sibling = leadingMarker(last.text.slice(found.index + 1));
  const isSuccessor = last.marker.places.some(
    ([series, ordinal]) => nameAt(series, ordinal + 1) === found[1],
  );
  // Otherwise it goes on a list within the sentence.
  const isOwn = !before.includes(` ${last.marker.printed} `) && leadingMarker(next)?.marker.name !== found[1];
  if (!sibling || !isSuccessor || !isOwn || last.marker.isDotted) return openings;
  const marker = { ...sibling.marker, isItalic: last.marker.isItalic };
  return [
    ...openings.slice(0, -1),
    { ...last, text: before },
    { marker, term: null, heading: null, text: sibling.rest, isRunIn: false },
  ];
}
