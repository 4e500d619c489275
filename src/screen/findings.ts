import { codePointsBefore } from '../text/code-points.js';
import { type Force, rankOf } from './force.js';
import type { PhraseRule } from './screening.js';
import type { Finding } from './verdict.js';

/** A match that would be a finding if no other overlapped it. Offsets count UTF-16 units. */
export interface Candidate {
  readonly rule: PhraseRule;
  readonly force: Force;
  readonly start: number;
  readonly end: number;
}

/** The more severe wins, then the longer, the earlier, and the one that comes first in `candidates`. */
export function findingsOf(candidates: readonly Candidate[], text: string): Finding[] {
  if (candidates.length === 0) return [];
  const points = codePointsBefore(text);
  const lengthOf = ({ start, end }: Candidate): number => points(end) - points(start);
  const taken = new Uint8Array(text.length);
  return candidates
    .toSorted(
      (a, b) =>
        rankOf(a.force.severity) - rankOf(b.force.severity) || lengthOf(b) - lengthOf(a) || a.start - b.start,
    )
    .filter(({ start, end }) => {
      for (let at = start; at < end; at += 1) if (taken[at]) return false;
      taken.fill(1, start, end);
      return true;
    })
    .toSorted((a, b) => a.start - b.start)
    .map(({ rule, force, start, end }) => ({
      rule_id: rule.id,
      severity: force.severity,
      category: rule.category,
      start: points(start),
      end: points(end),
      utf16_start: start,
      utf16_end: end,
      matched: text.slice(start, end),
      explanation: rule.explanation,
      authority: force.authority,
      replacement: rule.replacement,
      lowered_because: force.lowered_because,
    }));
}
