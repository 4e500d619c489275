import type { Draft } from '../draft.js';
import type { Ledger } from '../ledger.js';

/** Each volume of a title opens again the chapter and the part that it goes on with. They are made one. */
export function joinVolumes(level: Draft, ledger: Ledger): void {
  const joined: Draft[] = [];
  for (const child of level.children) {
    const open = joined.at(-1);
    if (!open || !continues(child, open)) {
      joined.push(child);
      continue;
    }
    ledger.discard('title', `${child.num ?? ''} ${child.heading ?? ''}`);
    open.children = [...open.children, ...child.children];
    open.notes = [...open.notes, ...child.notes];
    open.warnings = [...open.warnings, ...child.warnings];
  }
  level.children = joined;
  for (const child of joined) if (child.kind === 'division') joinVolumes(child, ledger);
}

function continues({ kind, element, label, text, closingText }: Draft, open: Draft): boolean {
  const isSame = element === open.element && label !== null && label === open.label;
  return kind === 'division' && isSame && text === '' && closingText === '';
}
