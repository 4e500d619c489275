import type { SourceStatus } from '../../law/unit.js';
import type { Draft } from '../draft.js';
import type { XmlElement } from '../xml/tree.js';
import { hasWords, type Wording } from '../hierarchy/wording.js';

const REPEALED =
  'repealed|revoked|deleted|omitted|aufgehoben|weggefallen|abrogée?s?|supprimée?s?|abrogat[oaie]|abrogazione|soppress[oaie]|derogad[oa]|revogad[oa]|vervallen';
const SPEAKS_OF_REPEAL = new RegExp(`(?<!\\p{L})(?:${REPEALED})(?!\\p{L})`, 'iu');
/** The word alone, or a bracket that opens with it. `Repealed laws continue to…` is law. */
const NOTICE = new RegExp(`^(?:(?:${REPEALED})|[[(](?:${REPEALED})(?: [^\\]\\n]{0,300})?[\\])])[.;]?$`, 'iu');
const ITALIAN_NOTICE =
  /\b(?:(?:ARTICOLO|COMMA|LETTERA|NUMERO|PERIODO|CAPO|PROVVEDIMENTO) (?:ABROGAT|SOPPRESS)[OA][^a-z]{0,300}(?:\bN\. ?\d+\.?|$)|^(?:IL|LA) [^a-z]{0,200}L'ABROGAZIONE DEL(?:LA)? PRESENTE[^a-z]{0,100}$)/g;
const DOTTED_OUT = /^(?:\. ){4}[. ]*$/;

const STATUSES = new Map<string, SourceStatus>([
  ['removed', 'repealed'],
  ['temporarilyremoved', 'repealed'],
  ['repealed', 'repealed'],
  ['prospective', 'not_yet_in_force'],
]);

export function statusOf({ attributes }: XmlElement): SourceStatus {
  return STATUSES.get((attributes.status ?? attributes['ukl:Status'] ?? '').toLowerCase()) ?? 'in_force';
}

/** A notice that stands where repealed words stood is the publisher's note, not the law's text. */
export function withoutRepealNotice(wording: Wording): Wording {
  if (NOTICE.test(wording.text)) {
    wording.notes.push(wording.text);
    wording.text = '';
  } else if (/ABROGA|SOPPRESS/.test(wording.text) && !wording.text.includes('\n')) {
    const rest = wording.text.replace(ITALIAN_NOTICE, (notice) => {
      wording.notes.push(notice);
      return '';
    });
    wording.text = hasWords(rest) ? rest.replace(/ {2,}/g, ' ').trim() : '';
  }
  return wording;
}

/** A note may speak of any repeal, so it counts only on a unit that has no words left. */
export function settleStatus(unit: Draft, hasDeletion: boolean): void {
  if (unit.status !== 'in_force') return passDown(unit);
  if (hasWords(unit.text) || hasWords(unit.closingText)) return;
  const isRepealed =
    unit.children.length > 0
      ? unit.children.every((child) => child.status === 'repealed')
      : hasDeletion || DOTTED_OUT.test(unit.text) || unit.notes.some((note) => SPEAKS_OF_REPEAL.test(note));
  if (!isRepealed) return;
  unit.status = 'repealed';
  unit.text = '';
}

function passDown(unit: Draft): void {
  for (const child of unit.children) {
    if (child.status !== 'in_force') continue;
    child.status = unit.status;
    passDown(child);
  }
}
