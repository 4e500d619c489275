import type { Span } from './citation.js';
import { matchesOf } from './words.js';

/** A title of the United States Code or of the Code of Federal Regulations, or one part of the latter. */
export interface CodeTitle extends Span {
  readonly code: 'usc' | 'cfr';
  readonly title: string;
  readonly part: string | null;
  /** Only "title 42", which outside the United States is a division of the act itself. */
  readonly bare: boolean;
}

const USC = String.raw`U\.? ?S\.? ?C(?:\.?[AS])?(?![a-z])\.?|U\.?S\.? Code\b|United States Code\b`;
const CFR = String.raw`C\.? ?F\.? ?R(?![a-z])\.?|Code of Federal Regulations\b`;
const PART = String.raw`,? (?:(?:part|pt\.?) ?|(?=\d+,? (?:subp|app|supp)))(?<part>\d{1,4}[a-z]?)\b(?!\.\d)`;
const CODE_TITLE = new RegExp(
  String.raw`(?:\btitle |(?<![\w./-]))(?<title>\d{1,2})(?:,| of the)? ?(?:${USC}|(?<cfr>${CFR})(?:${PART})?)` +
    String.raw`(?<appendix> app(?:endix\b|\b\.?)(?= ?[§\d]))?|(?<=[\da-z)],? of )title (?<bare>\d{1,2})\b(?! of |[.-]\d)` +
    String.raw`|^title (?<first>\d{1,2})(?=,? (?:section|§) ?\d{3})`,
  'gi',
);

export function findCodeTitles(text: string): CodeTitle[] {
  if (!/\d,? ?[uc]\.? ?[sf]|title \d/i.test(text)) return [];
  return matchesOf(CODE_TITLE, text).map(({ 0: written, index, groups = {} }) => ({
    start: index,
    end: index + written.length,
    code: groups.cfr ? 'cfr' : 'usc',
    // The appendix to a title of the Code numbers its sections afresh.
    title: `${groups.title ?? groups.bare ?? groups.first}${groups.appendix && !groups.cfr ? 'a' : ''}`,
    part: groups.part?.toLowerCase() ?? null,
    bare: groups.title === undefined,
  }));
}

/** The title that a name is, if it is one and nothing more: `42 U.S.C.`, `45 CFR part 164`. */
export function codeTitleOf(name: string): CodeTitle | undefined {
  return findCodeTitles(name).find(({ start, end }) => start === 0 && end === name.length);
}
