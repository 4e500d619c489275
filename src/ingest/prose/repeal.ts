import type { Draft } from '../draft.js';

const REPEALED =
  'repealed|revoked|deleted|omitted|aufgehoben|weggefallen|abrogée?s?|supprimée?s?|abrogat[oa]|derogad[oa]|исключ[её]н[аоы]?|утратил[аои]? силу';
const BY =
  '(?:by|durch|mit Wirkung|par|Закон|Федеральн|Конституционн|Указ|Кодекс|постановлени|приказ|в соответствии|с \\d|от \\d|[-–—] |\\()';
/** The word alone, or with the act that did it. `Repealed laws continue to…` is law. */
const NOTICE = new RegExp(
  `^(?:[[(]? ?(?:${REPEALED})\\.?[\\])]?[.;,]?|[[(](?:${REPEALED})[ .,].*[\\])][.;]?|(?:${REPEALED})\\.? ${BY}.*|Repealed\\. Pub\\. L\\..*)$`,
  'iu',
);
const DOTTED_OUT = /^(?:…|(?:\. ?){3,})$/;
const SPEAKS_OF_REPEAL = new RegExp(`(?<!\\p{L})(?:${REPEALED})(?!\\p{L})`, 'iu');

export function isRepealNotice(text: string): boolean {
  return text.length < 1000 && NOTICE.test(text);
}

/** A unit with only a notice of repeal in place of its words is repealed, and the notice is a note. */
export function markRepealed(unit: Draft): void {
  for (const child of unit.children) markRepealed(child);
  // A German text prints a dash under the notice.
  if (isRepealNotice(unit.text || (unit.heading ?? '')) && unit.children.every(isLoneDash))
    unit.children = [];
  if (unit.children.length > 0) {
    const isBare = unit.text === '' && unit.closingText === '';
    if (isBare && unit.children.every(({ status }) => status === 'repealed')) unit.status = 'repealed';
    return;
  }
  if (unit.text === '' && isRepealNotice(unit.heading ?? ''))
    [unit.text, unit.heading] = [unit.heading ?? '', null];
  // An unnumbered item may be any word: `deleted;` can be one of the things that happen to a record.
  const isNotice = unit.num !== null && isRepealNotice(unit.text) && !isListedWord(unit);
  const isEmpty = unit.text === '' || DOTTED_OUT.test(unit.text);
  if (!isNotice && !(isEmpty && unit.notes.some((note) => SPEAKS_OF_REPEAL.test(note)))) return;
  if (isNotice) unit.notes.unshift(unit.text);
  unit.text = '';
  unit.status = 'repealed';
}

function isLoneDash({ element, text, notes, children }: Draft): boolean {
  return element === 'indent' && text === '' && notes.length + children.length === 0;
}

/** English lists the same words as fates of a thing: `(a) deleted;`, `(b) revoked by the Minister.` */
function isListedWord({ text, element }: Draft): boolean {
  return element === 'indent' || /^(?:repealed|revoked|deleted|omitted|supprimé)/.test(text);
}
