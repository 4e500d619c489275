import { ROLE } from './header.js';
import type { SearchIndex } from './open.js';
import { FIELDS, TEXT } from './postings.js';
import type { Clause, Wording } from './query.js';
import type { Tally } from './tally.js';

/** BM25's k1: the frequency that earns half of a weight. A phrase says nearly all the first time. */
const HALF_EARNED = { word: 0.45, synonym: 0.45, phrase: 0.25 } as const;

/** The shares of a score that come from the whole provision, and from the best match nearby. */
const FROM_PROVISION = 0.3;
const FROM_NEARBY = 0.45;
const FADING_PER_UNIT = 0.98;

/** A recital explains the law and does not bind. */
const RECITAL = 0.75;
/** A provision states its rule first; what follows qualifies it. */
const LATER_PART = 0.95;

/** The score of each unit of an edition; 0 for one that is no hit. */
export function scoreUnits(index: SearchIndex, clauses: readonly Clause[]): Float64Array {
  const size = index.roles.length;
  const scores = new Float64Array(size);
  const matched = new Uint8Array(size);
  const earned = index.tally;
  for (const { kind, wordings } of clauses) {
    for (const wording of wordings) {
      earn(wording, HALF_EARNED[kind], wordings.length > 1 ? earned : null, scores);
      const { direct, units } = wording.frequencies;
      for (let at = 0; at < direct; at++) matched[units[at]!] = 1;
    }
    earned.clear();
  }
  return inContext(index, scores, matched);
}

/** Turns frequencies into score. Of several wordings only the best counts, so `earned` holds the best so far. */
function earn(
  { frequencies, weight }: Wording,
  half: number,
  earned: Tally | null,
  scores: Float64Array,
): void {
  const { often, units } = frequencies;
  for (let at = 0; at < units.length; at++) {
    const unit = units[at]!;
    const gain = (weight * often[at]!) / (often[at]! + half) - (earned ? earned.values[unit]! : 0);
    if (gain <= 0) continue;
    earned?.add(unit, gain);
    scores[unit]! += gain;
  }
}

function inContext(index: SearchIndex, scores: Float64Array, matched: Uint8Array): Float64Array {
  const { citable, provisions } = index;
  // On the way forward this holds the best score up to each unit; on the way back, the result.
  const blended = new Float64Array(scores.length);
  for (let unit = 0, before = 0; unit < scores.length; unit++) {
    before *= FADING_PER_UNIT;
    if (scores[unit]! > before) before = scores[unit]!;
    blended[unit] = before;
  }
  for (let unit = scores.length - 1, after = 0; unit >= 0; unit--) {
    const own = scores[unit]!;
    after *= FADING_PER_UNIT;
    if (own > after) after = own;
    const nearby = after > blended[unit]! ? after : blended[unit]!;
    blended[unit] = 0;
    // A point that matches only through its lead-in leaves the hit to that lead-in.
    if (own === 0 || !citable[unit] || (!matched[unit] && hasCitableWhole(index, unit))) continue;
    const read = own + FROM_PROVISION * (scores[provisions[unit]!]! - own);
    blended[unit] = (read + FROM_NEARBY * (nearby - read)) * standing(index, unit);
  }
  return blended;
}

function hasCitableWhole({ citable, parents, provisions }: SearchIndex, unit: number): boolean {
  for (let whole = unit; whole !== provisions[unit];) {
    whole = parents[whole]!;
    if (citable[whole]) return true;
  }
  return false;
}

function standing({ ends, lengths, provisions, roles }: SearchIndex, unit: number): number {
  const provision = provisions[unit]!;
  if (roles[provision] === ROLE.recital) return RECITAL;
  if (unit !== provision) return unit < ends[provision + 1]! ? 1 : LATER_PART;
  // Without its text, an article has no claim to come before any of its parts.
  return ends[unit]! > unit + 1 && lengths[unit * FIELDS + TEXT] === 0 ? LATER_PART : 1;
}
