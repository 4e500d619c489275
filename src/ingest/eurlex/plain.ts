import type { Ledger } from '../ledger.js';
import { namesKindOfAct } from '../european-union/designation.js';

import { parseHeading } from '../numbering/headings.js';
import { isConsolidation } from './identity.js';
import { splitLabel } from '../numbering/labels.js';
import { line, type Line } from '../numbering/line.js';
import { liftFootnotes } from './plain-footnotes.js';
import type { Content } from './walk.js';

/** The old pages are bare paragraphs, so the words alone must show what each one is. */
export function inferRoles(content: Content, ledger: Ledger): Line[] {
  const lines = splitRunInArticles(content.lines);
  // A consolidation opens with front matter, and its title is the first line to name a kind of act.
  const titleStart = isConsolidation(lines)
    ? lines.findIndex(({ role, text }) => role === 'text' && namesKindOfAct(text))
    : 0;
  let inTitle = titleStart >= 0;

  for (const [index, current] of lines.entries()) {
    if (index < titleStart || current.role !== 'text' || current.label !== null) continue;
    const role = headingRole(current, lines[index + 1]);
    inTitle &&=
      role === undefined && index < titleStart + 6 && (index === titleStart || !/[,:;]$/.test(current.text));
    if (role) current.role = role;
    else if (inTitle) current.role = 'title';
    else if (isHeadingOf(lines[index - 1], current)) current.role = 'heading';
  }
  return liftFootnotes({ ...content, lines }, ledger);
}

function headingRole({ text }: Line, next: Line | undefined): Line['role'] | undefined {
  const heading = parseHeading(text.replace(/^["'‘“«„] ?/, ''));
  if (!heading) {
    const isCrossHeading =
      isCapitals(text) && !/[:,.]$/.test(text) && parseHeading(next?.text ?? '')?.element === 'art';
    return isCrossHeading && /^(FINAL|GENERAL|TRANSITIONAL|DISPOSI|SCHLUSS)/.test(text) ? 'group' : undefined;
  }
  const { element, rest, num } = heading;
  // A sentence can begin with `Article 5` or `Chapter II` too.
  if (rest !== '' && (/[.,;:]$/.test(rest) || !/^\p{Lu}/u.test(rest))) return undefined;
  if (element === 'art') return rest === '' ? 'article' : undefined;
  if (element === 'annex') return rest === '' || isCapitals(num) ? 'annex' : undefined;
  return 'division';
}

function isHeadingOf(previous: Line | undefined, current: Line): boolean {
  if (!previous || !['article', 'division', 'annex'].includes(previous.role)) return false;
  if (parseHeading(previous.text)?.rest) return false;
  return current.text.length < 250 && !/[.,;:]$/.test(current.text) && splitLabel(current)[0]?.label === null;
}

function isCapitals(text: string): boolean {
  return text === text.toUpperCase() && /\p{Lu}/u.test(text);
}

/** Some pages run an article's words on from its number. Only the next number in turn is taken for a heading. */
function splitRunInArticles(lines: readonly Line[]): Line[] {
  let next = 1;
  return lines.flatMap((current) => {
    const heading =
      current.role === 'text' && current.label === null ? parseHeading(current.text) : undefined;
    if (heading?.element !== 'art' || heading.label !== String(next)) return [current];
    if (!/^($|\p{Lu}|1\. )/u.test(heading.rest)) return [current];
    next += 1;
    if (heading.rest === '') return [current];
    return [line({ text: heading.num, keys: current.keys }), { ...current, text: heading.rest }];
  });
}
