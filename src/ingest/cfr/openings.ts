import { termLabel } from '../hierarchy/label.js';
import { bareHeading } from '../federal/numbers.js';
import type { Ledger } from '../ledger.js';
import { isFirst, leadingMarker, type Marker, nameAt, namesBetween } from './markers.js';
import { ITALIC, ROMAN, unmarked } from './wording.js';

/** A unit that a printed paragraph opens. One may open several: `(a) Scope—(1) General.` */
export interface Opening {
  /** Without a marker it is a definition if it has a term, or else an unnumbered paragraph. */
  readonly marker: Marker | null;
  readonly term: string | null;
  readonly heading: string | null;
  readonly text: string;
  /** Whether it follows another opening in the same printed paragraph, and so is that one's child. */
  readonly isRunIn: boolean;
  /** Set where the source has lost the marker. */
  readonly isSupplied?: true;
}

const DEEPEST_RUN_IN = 8;
const RUN = `${ITALIC}[^${ROMAN}]{1,400}`;
const QUALIFIER = String.raw`(?: ?\((?:Required|Addressable)\))?`;
/** Italics are a heading where punctuation, a marker or the paragraph's end sets them off. */
const HEADING = new RegExp(
  String.raw`^“?${RUN}(?:(?<=[.:?—]”?)${ROMAN}${QUALIFIER}(?: ?[.:—])?|${ROMAN}${QUALIFIER}(?: ?[.:—]|$|(?= ?\((?:1|i|A)\) ?[—${ITALIC}]))) ?`,
);
const LEAD_IN_END = new RegExp(String.raw`[:—]${ROMAN}? ?(?=\(|[Ai]\. )`, 'y');
const LONGEST_LEAD_IN = 250;
const ITALIC_TERM = new RegExp(`^(?:(?:An?|The(?: term)?) )?“?${ITALIC}([^${ROMAN}]{1,150})${ROMAN}`);
const QUOTED_TERM = /^(?:(?:An?|The(?: term)?) )?“([^”]{1,150})”/;
const DEFINES =
  /^[^.]{0,200}?\b(?:means?|includes?|refers? to|is defined|ha(?:s|ve) the (?:same )?meanings?)\b/;
const NO_TERM = /^(?:Examples?|Notes?|See|Provided)\b/;

/** What a paragraph opens; nothing if it only goes on. In a glossary any italic opening is a defined term. */
export function openingsOf(paragraph: string, isGlossary: boolean, ledger: Ledger): Opening[] {
  const first = leadingMarker(paragraph);
  if (first) return reservedRange(first, paragraph, ledger) ?? numbered(first, 0);

  const [opening = '', words = ''] = ITALIC_TERM.exec(paragraph) ?? QUOTED_TERM.exec(paragraph) ?? [];
  const defines =
    (isGlossary && paragraph.startsWith(ITALIC)) || DEFINES.test(paragraph.slice(opening.length));
  const isHeaded = HEADING.test(paragraph);
  const term = defines && !NO_TERM.test(words) && (isGlossary || !isHeaded) ? termLabel(words) : null;
  if (term === null && !isHeaded) return [];
  const { heading, text, inner } = partsOf(paragraph, term === null);
  return [{ marker: null, term, heading, text, isRunIn: false }, ...(inner ? numbered(inner, 1) : [])];
}

export function awaitsMore(text: string): boolean {
  return text === '' || text.endsWith(':') || text.endsWith('—');
}

type Marked = NonNullable<ReturnType<typeof leadingMarker>>;

interface Parts {
  readonly heading: string | null;
  readonly text: string;
  /** The marker of a child that opens in the same paragraph, and all that follows it. */
  readonly inner: Marked | null;
}

function numbered({ marker, rest }: Marked, depth: number): Opening[] {
  const after = rest.startsWith('—') ? rest.slice(1).trimStart() : rest;
  const { heading, text, inner } = depth < DEEPEST_RUN_IN ? partsAfterMarker(after) : onlyText(after);
  const opening = { marker, term: null, heading, text, isRunIn: depth > 0 };
  return inner ? [opening, ...numbered(inner, depth + 1)] : [opening];
}

function onlyText(marked: string): Parts {
  return { heading: null, text: unmarked(marked), inner: null };
}

function partsAfterMarker(marked: string): Parts {
  const inner = leadingMarker(marked);
  if (inner && (isFirst(inner.marker) || !inner.marker.isDotted)) return { heading: null, text: '', inner };
  return partsOf(marked, true);
}

function partsOf(marked: string, mayBeHeaded: boolean): Parts {
  const headed = HEADING.exec(marked)?.[0] ?? '';
  const rest = marked.slice(headed.length);
  const next = headed ? leadingMarker(rest) : null;
  let inner = next && isFirst(next.marker) ? next : null;
  let words = inner ? '' : rest;
  const leadIn = inner ? undefined : leadInOf(rest);
  const listed = leadIn ? leadingMarker(rest.slice(leadIn.length)) : null;
  if (leadIn && listed && isFirst(listed.marker) && !listsOn(listed)) [words, inner] = [leadIn, listed];

  if (!mayBeHeaded) return { heading: null, text: unmarked(headed + words), inner };
  // Italics that a citation interrupts are still a heading if a dash and a marker follow.
  if (!headed && inner && words.startsWith(ITALIC) && /—.? ?$/.test(words) && !DEFINES.test(words))
    return { heading: bareHeading(unmarked(words)), text: '', inner };
  return { heading: headed ? bareHeading(unmarked(headed)) : null, text: unmarked(words), inner };
}

/** The words up to the first colon or dash, if a marker may follow them. */
function leadInOf(marked: string): string | undefined {
  const [colon, dash] = [marked.indexOf(':'), marked.indexOf('—')];
  const end = colon < 0 || (dash >= 0 && dash < colon) ? dash : colon;
  if (end < 1 || end > LONGEST_LEAD_IN) return undefined;
  LEAD_IN_END.lastIndex = end;
  return LEAD_IN_END.test(marked) ? marked.slice(0, LEAD_IN_END.lastIndex) : undefined;
}

/** A list that goes on within the sentence is text. */
function listsOn({ marker, rest }: Marked): boolean {
  return marker.places.some(
    ([series, at]) => at === 1 && unmarked(rest).includes(` (${nameAt(series, 2)}) `),
  );
}

/** Each number of `(b)-(d) [Reserved]` becomes a unit, so that a citation of `(c)` is answered. */
function reservedRange(from: Marked, paragraph: string, ledger: Ledger): Opening[] | null {
  const dash = /^(?:[-–—]|through|to) ?/.exec(from.rest)?.[0];
  const to = dash ? leadingMarker(from.rest.slice(dash.length)) : null;
  if (!to || !/^\[Reserved\]\.?$/i.test(unmarked(to.rest))) return null;
  const names = namesBetween(from.marker, to.marker);
  if (names.length === 0) return null;
  ledger.discard('reserved_range', paragraph);
  return names.map((name) => {
    const printed = from.marker.printed.replace(from.marker.name, name);
    const places = leadingMarker(`(${name})`)?.marker.places ?? [];
    ledger.add(`${name} Reserved`);
    const marker = { ...from.marker, printed, name, places };
    return { marker, term: null, heading: null, text: '[Reserved]', isRunIn: false };
  });
}
