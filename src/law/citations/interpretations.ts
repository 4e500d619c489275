import type { UnitOutline } from '../unit.js';
import type { Step } from './citation.js';
import type { Passage } from './passage.js';

// American regulators append official comments and model forms to a part, and number both in ways of their own.

/** A comment is numbered by the paragraph that it explains, then by its own place: `18(l)-1.iii.A`. */
const COMMENT =
  /((?:\d{1,3}|app\. [A-Z]\d?)(?:\(\w{1,5}\)){0,7})(?:[-–](\d{1,2}(?:\.[a-zA-Z\d]{1,5}){0,5}))?(?!\w)/y;
const FORM = /([A-Z]-\d{1,2}(?:\([A-Z]\))?)(?!\w)/y;

/** Reads what follows the word "comment" or "form". */
export function readInterpretation(
  passage: Passage,
  at: number,
  level: 'comment' | 'form',
): { steps: Step[]; end: number } | null {
  const [whole, label, within] = passage.match(level === 'form' ? FORM : COMMENT, at) ?? [];
  // "We received the comment 3 days later" cites nothing.
  if (whole === undefined || label === undefined || (/^\d+$/.test(whole) && passage.mentions.length === 0))
    return null;
  const pinpoints = (within?.split('.') ?? []).map((one): Step => ({ level: 'pinpoint', label: one }));
  return { steps: [{ level, label }, ...pinpoints], end: at + whole.length };
}

/** What a headed group of an appendix or a supplement is cited as, if it is a comment or a form. */
export function interpretationOf({ eid, num }: UnitOutline): Step | null {
  if (/^[A-Z]-\d/.test(num ?? '')) return { level: 'form', label: num ?? '' };
  if (!eid.startsWith('annex_supp')) return null;
  const [, paragraph, appendix] =
    /^(?:Paragraph |Section \d+\.)?(\d\S*)$|^Appendix (\S+)$/.exec(num ?? '') ?? [];
  const label = appendix ? `app. ${appendix}` : paragraph;
  return label ? { level: 'comment', label } : null;
}
