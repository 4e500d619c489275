import { Ledger } from '../ledger.js';
import { finishUnits } from '../numbering/finish.js';
import type { Reader, Reading } from '../reading.js';
import { doubtsAboutOriginal } from '../european-union/doubts.js';
import { takeOutChrome } from './chrome.js';
import { numberFirstParagraphs } from './first-paragraph.js';
import { amendmentsOf, identify } from './identity.js';
import { readOutline } from '../numbering/outline.js';
import { eachText, parsePage } from './page.js';
import { divide } from './parts.js';
import { inferRoles } from './plain.js';
import { readPreamble } from '../european-union/preamble.js';
import { markQuotations } from '../numbering/quotations.js';
import { notAnAct, refuseIfCutOff } from './refusals.js';
import { Scribe } from '../numbering/scribe.js';
import { walk } from './walk.js';

const HTML = /<(?:!doctype html|html)[\s>]/i;
const EUR_LEX =
  /eur-lex|CONVEX|fmx2xhtml|class="(?:eli-container|(?:oj-)?(?:hd-date|doc-ti|ti-art)|title-doc-first|title-article-norm)"/i;

/** EUR-Lex HTML: the Official Journal and consolidations, with ELI ids, with classes only, or plain. */
export const eurlexReader: Reader = {
  name: 'eurlex-html',
  recognises: (head) => HTML.test(head) && EUR_LEX.test(head),
  read,
};

function read(source: string): Omit<Reading, 'reader'> {
  refuseIfCutOff(source);
  const page = parsePage(source);
  const ledger = new Ledger();
  eachText(page.document, (text) => ledger.source(text));
  eachText(page.document, (text) => ledger.discard('site_chrome', text), page.act);
  for (const node of takeOutChrome(page.act)) eachText(node, (text) => ledger.discard('site_chrome', text));

  const content = walk(page.act, ledger);
  const isTagged = content.lines.some(({ role }) => role === 'article' || role === 'title');
  // The site's page about an act that it holds only as a PDF has words, but none of the act's.
  if (!isTagged && page.act === page.document && page.name.trim().endsWith('- EUR-Lex'))
    throw notAnAct(source);
  const lines = isTagged ? content.lines : inferRoles(content, ledger);
  markQuotations(lines, content.footnotes);
  const scribe = new Scribe(ledger, content.footnotes);
  const parts = divide(lines, scribe);
  const identity = identify(page, lines, parts);

  const isAct = identity.document === 'act';
  const rest = [...parts.preamble, ...parts.terms];
  if (!isAct) for (const current of rest) scribe.discard(identity.document, current);
  if (isAct && identity.consolidated) numberFirstParagraphs(parts.terms, ledger);
  const drafts = isAct ? [...readPreamble(parts.preamble, scribe), ...readOutline(parts.terms, scribe)] : [];
  const { units, deletions, warnings } = finishUnits(drafts, scribe);
  if (isAct && !units.some(({ kind }) => kind === 'article')) throw notAnAct(source);

  return {
    ...identity,
    units,
    amendments: amendmentsOf(parts.front, identity.language),
    deletions,
    discards: ledger.close(units),
    warnings: [...warnings, ...(isAct && !identity.consolidated ? doubtsAboutOriginal(units) : [])],
  };
}
