import type { Ledger } from '../ledger.js';
import { opensWithLabel } from '../line-ends.js';
import type { Page } from './line.js';

/** The words that end the masthead of a gazette. Above them, old fonts draw Hindi with Latin letters. */
const END_OF_MASTHEAD =
  /^(?:published by authority|separate paging is given)\b|\bfor general information\W*$/i;
const SCRIPTS = [/\p{sc=Latin}/u, /\p{sc=Cyrillic}/u, /\p{sc=Greek}/u];

/** Takes out what the first page prints above the act: a gazette's masthead, and lines in a script of their own. */
export function withoutMasthead(pages: readonly Page[], ledger: Ledger): readonly Page[] {
  const [first, ...others] = pages;
  if (!first) return pages;
  const firstProvision = first.lines.findIndex(({ text }) => opensWithLabel(text));
  const front = first.lines.slice(0, firstProvision < 0 ? undefined : firstProvision);
  const end = front.findLastIndex(({ text }) => END_OF_MASTHEAD.test(text));
  const rest = [...first.lines.slice(front.length), ...(others[0]?.lines ?? [])];
  const used = SCRIPTS.filter((script) => rest.some(({ text }) => script.test(text)));
  const isForeign = (text: string): boolean =>
    used.length > 0 && /\p{L}/u.test(text) && !used.some((script) => script.test(text));

  const masthead = new Set(front.filter(({ text }, at) => at <= end || isForeign(text)));
  for (const { text } of masthead) ledger.discard('masthead', text);
  return [{ ...first, lines: first.lines.filter((line) => !masthead.has(line)) }, ...others];
}
