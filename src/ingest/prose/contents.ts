import type { Scribe } from '../numbering/scribe.js';
import { divisionOf } from './divisions.js';
import { discard } from './front.js';
import type { ProseLine } from './lines.js';
import type { Opening } from './openings.js';
import { openingsIn } from './scheme.js';
import { endsSentence, isInCapitals, mayBeTitle } from './titles.js';

const CONTENTS =
  /^(?:(?:table of )?contents|arrangement of (?:sections|regulations|rules|clauses)|inhalt(?:sverzeichnis|sübersicht)?|sommaire|table des matières|содержание|оглавление):?$/iu;
const LEADER = /(?:\.{4}|(?:\. ){4}|…{2}|_{4}) ?\d{1,4}$/;
const LONGEST_ENTRY = 400;

/** Sets a table of contents aside: by its dotted leaders, its title, or as a run of numbers that come again. */
export function withoutContents(lines: readonly ProseLine[], scribe: Scribe): ProseLine[] {
  const entries = new Set([...leadingRun(lines), ...titled(lines)]);
  return lines.filter((current) => {
    const isEntry = entries.has(current) || LEADER.test(current.text.slice(-20));
    if (isEntry) discard('contents', current, scribe);
    return !isEntry;
  });
}

/** The lines under the title `Contents` that stand elsewhere too. */
function titled(lines: readonly ProseLine[]): ProseLine[] {
  const start = lines.findIndex(({ text }) => CONTENTS.test(text));
  if (start < 0) return [];
  const uses = new Map<string, number>();
  const count = (text: string): void => void uses.set(wordsOf(text), (uses.get(wordsOf(text)) ?? 0) + 1);
  for (const [at, { text }] of lines.entries()) {
    if (text.length > LONGEST_ENTRY) continue;
    count(text);
    // The body may print a number and its title on two lines.
    const next = lines[at + 1]?.text ?? '';
    if (text.length < 30 && next.length <= LONGEST_ENTRY && wordsOf(next) && wordsOf(text))
      count(`${text} ${next}`);
  }
  let end = start + 1;
  for (let next = lines[end]; next && next.text.length <= LONGEST_ENTRY; next = lines[++end]) {
    const left = uses.get(wordsOf(next.text)) ?? 0;
    const startsAgain = end > start + 1 && sameEntry(next, lines[start + 1]);
    if (left < 2 || startsAgain) break;
    uses.set(wordsOf(next.text), left - 1);
  }
  // A policy may have a section of its own that is called `Contents`.
  const isOwnSection = end === start + 1 && endsSentence(lines[end]?.text ?? '');
  return isOwnSection ? [] : lines.slice(start, end);
}

function sameEntry(a: ProseLine, b: ProseLine | undefined): boolean {
  return a.text.replace(/ \d+$/, '') === b?.text.replace(/ \d+$/, '');
}

function wordsOf(text: string): string {
  return text.toLowerCase().replaceAll(/\P{L}+/gu, '');
}

/** The first numbered lines, if they have no text under them and the numbering then starts again. */
function leadingRun(lines: readonly ProseLine[]): ProseLine[] {
  const openings = openingsIn(lines);
  const nameOf = ({ family, label }: Opening): string => `${family} ${label}`;
  const last = new Map(openings.map((opening) => [nameOf(opening), opening.at]));
  const first = openings.find((opening) => last.get(nameOf(opening)) !== opening.at);
  if (!first || openings.indexOf(first) > 3) return [];
  const isProse = ({ text }: ProseLine): boolean => {
    const words = text.replace(/^\S*\d\S* /, '');
    return text.length > LONGEST_ENTRY || (endsSentence(words) && words.length > 120 && !mayBeTitle(words));
  };
  const again = openings.find((opening) => opening.at > first.at && nameOf(opening) === nameOf(first));
  // Where the format marks the first as a heading and not the second, the second is an item of a list.
  if (lines[first.at]?.level !== undefined && lines[again?.at ?? 0]?.level === undefined) return [];
  const listed = openings.filter(({ at }) => at >= first.at && at < (again?.at ?? 0));
  const entries = listed.filter(({ family }) => family === first.family);
  const end = entries.at(-1)?.at ?? 0;
  const run = lines.slice(first.at, end + 1);
  const numbered = new Set(listed.map(({ at }) => lines[at]));
  // A short sentence looks like a heading, but a heading among the entries comes again in the text.
  const later = new Set(lines.slice(end + 1).map(({ text }) => text));
  const isHeadingOfEntries = ({ text }: ProseLine): boolean =>
    mayBeTitle(text) && (isInCapitals(text) || later.has(text) || later.has(text.slice(0, -1)));
  const sentences = run.filter(
    (current) =>
      isProse(current) ||
      (!numbered.has(current) &&
        endsSentence(current.text) &&
        !isHeadingOfEntries(current) &&
        !divisionOf(current)),
  );
  const recurring = entries.filter((entry) => (last.get(nameOf(entry)) ?? 0) > end);
  const isContents =
    entries.length >= 2 &&
    sentences.length <= entries.length / 10 &&
    recurring.length >= entries.length * 0.6 &&
    entries.filter(({ rest }) => rest === '' || mayBeTitle(rest)).length >= entries.length * 0.6;
  return isContents ? lines.slice(startOfRun(lines, first.at), end + 1) : [];
}

/** The divisions above the first entry are entries too. */
function startOfRun(lines: readonly ProseLine[], first: number): number {
  let start = first;
  for (let at = first - 1; at >= 0 && start - at <= 2; at--) {
    if (divisionOf(lines[at]!) || CONTENTS.test(lines[at]!.text)) start = at;
  }
  return start;
}
