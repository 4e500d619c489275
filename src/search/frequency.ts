import { type Header, ROLE } from './header.js';
import type { Outline } from './outline.js';
import { endingAt, FIELDS, HEADING, type Occurrences, offsetAt, TEXT } from './postings.js';
import type { Tally } from './tally.js';

/** The units that have a term, in no order, and how often each has it. */
export interface Frequencies {
  readonly units: Int32Array;
  readonly often: Float32Array;
  /** The first so many units have it themselves or in a part. The rest only inherit it. */
  readonly direct: number;
}

type Tree = Header & Outline;

const NEVER: Frequencies = { units: new Int32Array(0), often: new Float32Array(0), direct: 0 };

/** What one occurrence counts for, by where it stands. */
const WORTH = {
  /** A passage names its subject first. */
  opening: 1.5,
  /** `control`, when the query says `controller`. */
  otherForm: 0.7,
  heading: 1.5,
  /** To a part of the unit that has it in its text, or in its summary. */
  leadIn: 0.5,
  summaryAbove: 0.6,
  /** To the units that enclose the one that has it. */
  below: 0.6,
  /** To the provisions of a chapter that has it in its heading or summary. */
  divisionAbove: 0.15,
} as const;
const OPENING_TERMS = 12;

/** BM25's length factor. The usual length is fixed, not an edition's average, so that editions compare. */
const USUAL_LENGTH = 35;
const SHORTEST_LENGTH = 10;
const B = 0.75;
const dilution = (length: number): number => 1 - B + (B / USUAL_LENGTH) * Math.max(length, SHORTEST_LENGTH);

/** Counts as a lawyer reads: a unit with its heading, its lead-in and its points. `frequency` is scratch space. */
export function frequenciesIn(
  tree: Tree,
  occurrences: Occurrences,
  ending: number | undefined,
  frequency: Tally,
): Frequencies {
  if (occurrences.length === 0) return NEVER;
  const { ends, lengths, parents, provisions, sizes } = tree;
  /** Three numbers for each passage that its unit's parts inherit: the passage, `times` and `own`. */
  const inherited: number[] = [];
  for (let at = 0; at < occurrences.length;) {
    const passage = occurrences[at]!;
    let times = 0;
    do {
      const place = occurrences[at + 1]!;
      const worth = offsetAt(place) < OPENING_TERMS ? WORTH.opening : 1;
      times += ending === undefined || ending === endingAt(place) ? worth : worth * WORTH.otherForm;
      at += 2;
    } while (at < occurrences.length && occurrences[at] === passage);

    const unit = (passage / FIELDS) | 0;
    const length = lengths[passage]!;
    const own = passage % FIELDS === HEADING ? times * WORTH.heading : times / dilution(length);
    frequency.add(unit, own);
    if (ends[unit]! > unit + 1) inherited.push(passage, times, own);
    for (let whole = unit; whole !== provisions[unit];) {
      whole = parents[whole]!;
      frequency.add(whole, (times * WORTH.below) / dilution(Math.max(sizes[whole]!, length)));
    }
  }
  const direct = frequency.count;
  for (let at = 0; at < inherited.length; at += 3)
    handDown(tree, inherited[at]! | 0, inherited[at + 1]!, inherited[at + 2]!, frequency);
  const units = frequency.units.slice(0, frequency.count);
  const often = new Float32Array(units.length);
  for (let at = 0; at < units.length; at++) often[at] = frequency.values[units[at]!]!;
  frequency.clear();
  return { units, often, direct };
}

function handDown(tree: Tree, passage: number, times: number, own: number, frequency: Tally): void {
  const { ends, lengths, provisions, roles, sizes } = tree;
  const unit = (passage / FIELDS) | 0;
  const field = passage % FIELDS;
  for (let part = unit + 1; part < ends[unit]!; part++) {
    if (roles[unit] === ROLE.division || provisions[part] !== provisions[unit]) {
      if (field !== TEXT) frequency.add(part, own * WORTH.divisionAbove);
    } else if (field === TEXT) {
      frequency.add(part, (times * WORTH.leadIn) / dilution(lengths[passage]! + sizes[part]!));
    } else {
      frequency.add(part, field === HEADING ? own : own * WORTH.summaryAbove);
    }
  }
}
