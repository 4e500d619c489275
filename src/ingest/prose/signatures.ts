import { isClosingFormula, isPlaceAndDate } from '../numbering/formulas.js';
import type { ProseLine } from './lines.js';
import { endsSentence, isDocumentControl } from './titles.js';

const MOST_LINES = 20;
const LONGEST_LINE = 200;
const APPROVAL = /^(?:Approved|Signed|Authori[sz]ed) by: /;
const RECORD = /^\p{L}[^:.]{1,30}:|\b(?:19|20)\d\d\b/u;
const SIGNS =
  /^(?:(?:Президент|Председатель Правительства|Премьер-Министр)(?:$| (?:Республики|Российской) \p{L}+(?:$|[ |]+\p{Lu}\.)| \|)|©|La présente loi sera exécutée|Der Bundespräsident$|Par le Président de la République|(?:DR|Dr)\. [A-Z. ]+,(?:$| Secretary)|[A-Z. ]+, (?:\w+ )?Secretary to the Gov|UPLOADED BY THE MANAGER)/u;

/** Where the closing formula, the signatures and the publisher's imprint begin, if the lines end with them. */
export function signaturesIn(lines: readonly ProseLine[]): number {
  let start = lines.length;
  let onlyRecords = true;
  for (let at = lines.length - 1; at > 0 && lines.length - at <= MOST_LINES; at--) {
    const { text, quoted, role } = lines[at]!;
    if (quoted || text.length > LONGEST_LINE || /^\(?\w{1,3}[.)] \S+ \S+ \S+ /.test(text)) break;
    if (SIGNS.test(text) || isPlaceAndDate(text) || isClosingFormula(text)) start = at;
    // A policy's approval and its versions may also stand above its rules, so they end it only if no rule follows.
    if (onlyRecords && (APPROVAL.test(text) || (isDocumentControl(text) && at < lines.length - 1)))
      start = at;
    onlyRecords &&= role === 'row' || (RECORD.test(text) && !endsSentence(text));
  }
  return start;
}
