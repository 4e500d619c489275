import type { IsoDate } from '../../law/dates.js';
import type { SourceStatus } from '../../law/unit.js';
import { hasWords } from '../hierarchy/wording.js';
import { type Draft, flatten } from '../draft.js';
import type { XmlElement } from '../xml/tree.js';

const DOTS = /\. ?\. ?\.|…/;

/** `Match="false"` marks what is not valid on the file's date. `Status`, or else the end date, says why. */
export function statusOf({ attributes }: XmlElement, date: IsoDate | null): SourceStatus {
  const { Status, Match, RestrictEndDate: end } = attributes;
  if (Status === 'Repealed' || Status === 'Discarded' || Status === 'Dead') return 'repealed';
  if (Status === 'Prospective') return 'not_yet_in_force';
  if (Match !== 'false') return 'in_force';
  return end !== undefined && date !== null && end <= date ? 'repealed' : 'not_yet_in_force';
}

export function isDottedOut(text: string): boolean {
  return !hasWords(text) && DOTS.test(text);
}

/** Dots stand where repealed words stood, even in a provision that never commenced and is still marked so. */
export function settleStatus(unit: Draft, stated: SourceStatus): void {
  const { text, closingText, children } = unit;
  const isEmpty = !hasWords(text) && !hasWords(closingText);
  const isGone =
    children.length > 0 ? children.every(({ status }) => status === 'repealed') : isDottedOut(text);
  if (isEmpty && isGone) {
    unit.text = unit.closingText = '';
    unit.status = 'repealed';
  }
  passDown([unit], stated);
}

export function passDown(units: readonly Draft[], status: SourceStatus): void {
  if (status === 'in_force') return;
  for (const unit of flatten(units)) if (unit.status !== 'repealed') unit.status = status;
}
