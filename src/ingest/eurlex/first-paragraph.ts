import type { Ledger } from '../ledger.js';
import { type Line, markRenumbered } from '../numbering/line.js';

/**
 * When an amendment numbers an article's only paragraph and adds a second, the consolidated page loses the
 * inserted `1.`, though the Formex that it is made from has it. This puts it back.
 */
export function numberFirstParagraphs(terms: readonly Line[], ledger: Ledger): void {
  let opening: Line | undefined;
  let isAtStart = false;
  let article = 0;
  for (const [index, current] of terms.entries()) {
    const { role, label, depth, boxed, quoted, keys } = current;
    if (quoted || depth > 0 || role === 'heading' || role === 'row') continue;
    if (role === 'article') article = index;
    if (role !== 'text') [opening, isAtStart] = [undefined, role === 'article'];
    else if (isAtStart)
      [opening, isAtStart] = [label === null && !current.text.startsWith('1.') ? current : undefined, false];
    else if (opening && !boxed && /^\d/.test(label ?? '')) {
      if (label === '2.' && keys.length > 0 && !terms[index - 1]?.text.endsWith(':')) {
        opening.label = '1.';
        markRenumbered(terms.slice(article, index), keys);
        ledger.add(opening.label);
      }
      opening = undefined;
    }
  }
}
