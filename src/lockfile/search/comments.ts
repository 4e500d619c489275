import type { Law } from '../law.js';
import { looksCited, readMarked } from './marked.js';
import { type Mention, shifted } from './mention.js';

export type Syntax = 'code' | 'markdown' | 'yaml';

/** The group holds near misses, which have other uses too: `@cite{…}`, `cites:`, `lexpin` without its colon. */
const MARKER =
  /(?<![\w@.]|\w[/-])(?:@(?:lexpin|law|cite)(?:\s?:|(?=\s|$))|(?:lexpin|law)\s?:(?!:)|(@(?:lexpin|law|cites?)(?=[({ ])|cites?:|lexpin(?= )))/gi;
/** How a comment opens, or goes on. A quotation mark opens one in Vim and Basic, but only with a space after it. */
const OPENER =
  /(?:(?<!:)\/\/[/!]?|\/\*[*!]?|#[#'!]?|(?:^|\s)(?:--|[;%!]|rem\s|'\s)[;%|]*|^\s*(?:\*|\.\.|"\s)|<!--|[({]\*|\{-|"""|'{3})\s*$/i;
const OPENERS: Record<Syntax, RegExp> = {
  code: OPENER,
  yaml: /(?:#|\s\/\/)\s*$/,
  markdown: /(?<!`)(?:<!--|\{\/\*)\s*$/,
};
const CLOSER = /\*[/)}]|--+>|-\}|#[}>]|-*%>|\?>|"""|'''|\]\]/;
const IGNORE = /(?<![\w`])lexpin(?:-|: ?)(?:ignore|disable)(?:-(next-line|file))?/i;

/** The citations that follow a marker. No language is parsed, so a marker counts wherever a comment could open. */
export function markedIn(text: string, syntax: Syntax, law: Law): Mention[] {
  const markers = [...text.matchAll(MARKER)];
  return markers.flatMap(({ 0: marker, 1: nearMiss, index }, position) => {
    const start = index + marker.length;
    const next = markers.slice(position + 1, position + 9).find((later) => later[1] === undefined);
    const line = text.slice(start, next?.index).split('\n', 1)[0] ?? '';
    const words = (line.split(CLOSER, 1)[0] ?? '').replace(/\s(?:\/\/|#|<!--)\s*$/, '');
    const lead = text.slice(Math.max(0, index - 200), index);
    const before = lead.slice(lead.lastIndexOf('\n') + 1);
    // `#law: Law` is a private field in TypeScript.
    const mayBeField = syntax === 'code' && before.endsWith('#') && marker === 'law:';
    const opensComment = OPENERS[syntax].test(before);
    const isSure = opensComment && !mayBeField && !nearMiss;
    const isPossible = opensComment || (!nearMiss && mayMark(marker, before, syntax));
    if (!isSure && !(isPossible && looksCited(words, law))) return [];
    return readMarked(words, law).map((mention) => shifted(mention, start));
  });
}

/** In a docstring or amid a comment, no sign tells a marker from a key or a word. What follows it has to. */
function mayMark(marker: string, before: string, syntax: Syntax): boolean {
  if (/\S$/.test(before)) return false;
  if (syntax === 'yaml') return marker.startsWith('@');
  return before.trim() === '' || (syntax === 'code' && !/^law/i.test(marker));
}

/** The numbers of the lines that a comment exempts, or `all`. */
export function ignoredLines(text: string): Set<number> | 'all' {
  const ignored = new Set<number>();
  for (const [index, line] of text.split('\n').entries()) {
    const match = IGNORE.exec(line);
    const reach = match?.[1]?.toLowerCase();
    if (match && reach === 'file' && OPENER.test(line.slice(0, match.index).slice(-200))) return 'all';
    if (match && reach !== 'file') ignored.add(index + 1);
    if (reach === 'next-line') ignored.add(index + 2);
  }
  return ignored;
}
