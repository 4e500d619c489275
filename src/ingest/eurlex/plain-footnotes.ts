import type { Ledger } from '../ledger.js';
import { isClosingFormula, isPlaceAndDate } from '../numbering/formulas.js';
import type { Line } from '../numbering/line.js';
import type { Content } from './walk.js';

const FOOTNOTE = /^[([](\d{1,3})[)\]] ?(.+)/;
const JOURNAL = /^(OJ|JO|ABl|GU|DO|PB|EFT|EGT|EYVL|ΕΕ)\b/;
const MARK = /(?<=\p{L}{3}|\/E[CU]|\d\/\d{2,4}|\p{L}[)"']|\p{L} \d{4}) ?[([](\d{1,3})[)\]]/gu;
const REFERENCE = /\b(paragraphs?|points?|recitals?|and|und|absatz|paragraphes?|apartados?|\d+ ?\(\w+\))$/i;

/**
 * Takes the footnotes out of an untagged page. They follow the signatures, or stand where the printed page
 * ended. A mark looks like a reference to a paragraph, so marks are matched to footnotes in order.
 */
export function liftFootnotes({ lines, footnotes }: Content, ledger: Ledger): Line[] {
  const numbers: string[] = [];
  let isSigned = false;
  let inAnnex = false;
  const kept = lines.filter(({ role, text }) => {
    isSigned ||= isPlaceAndDate(text) || isClosingFormula(text);
    inAnnex ||= isSigned && role === 'annex';
    const [, number, body] = FOOTNOTE.exec(text) ?? [];
    if (number === undefined || body === undefined) return true;
    if (!JOURNAL.test(body) && (!isSigned || inAnnex)) return true;
    ledger.discard('footnote_mark', number);
    footnotes.set(String(numbers.push(number) - 1), body);
    return false;
  });
  let next = 0;
  for (const current of kept) {
    current.text = current.text.replaceAll(MARK, (mark, number: string, offset: number, text: string) => {
      const skipped = numbers.slice(next, next + 2).indexOf(number);
      if (skipped < 0 || REFERENCE.test(text.slice(Math.max(0, offset - 16), offset))) return mark;
      next += skipped;
      ledger.discard('footnote_mark', number);
      current.footnotes.push(String(next++));
      return '';
    });
  }
  return kept;
}
