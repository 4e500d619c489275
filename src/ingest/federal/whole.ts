import { draft, type Draft } from '../draft.js';
import type { Ledger } from '../ledger.js';

/** The units of a level that is the work itself, such as a title. Its notes go to its first unit, under its name. */
export function unitsOfWhole(whole: Draft, ledger: Ledger): Draft[] {
  ledger.discard('title', `${whole.num ?? ''} ${whole.heading ?? ''}`);
  const units = [
    ...(whole.text ? [draft('paragraph', 'intro', { text: whole.text })] : []),
    ...whole.children,
    ...(whole.closingText ? [draft('paragraph', 'wrapup', { text: whole.closingText })] : []),
  ];
  const [first] = units;
  const prefix = whole.num === null ? '' : `${whole.num}: `;
  ledger.add(prefix.repeat(whole.notes.length));
  if (first) first.notes = [...whole.notes.map((note) => prefix + note), ...first.notes];
  else ledger.discard('editorial_note', `${prefix.repeat(whole.notes.length)} ${whole.notes.join(' ')}`);
  return units;
}
