import type { ProseLine } from './lines.js';
import type { Opening } from './openings.js';
import { isTitle, runIn } from './titles.js';

/** A larger step is a year or an amount that happens to begin a line. */
const LONGEST_STEP = 30;

/** Tells the sections that have only a number (`12.`) from the numbered lists inside them. */
export function bareSections(openings: readonly Opening[], lines: readonly ProseLine[]): Opening[] {
  const marked = openings.filter(({ at }) => lines[at]?.level !== undefined);
  if (marked.length >= 2) return atTopLevel(marked, lines);
  const shapeOf = (opening: Opening): string => shape(opening, lines);
  const sections: Opening[] = [];
  let item: Opening | undefined;
  for (const [index, opening] of openings.entries()) {
    const section = sections.at(-1);
    const [number, last] = [numberOf(opening), numberOf(section)];
    const continuesList = item !== undefined && number === numberOf(item) + 1;
    const isInserted = number === last && opening.key.length > 1;
    const follows = isInserted || (number > last && number - last <= (section ? LONGEST_STEP : 999));
    let isSection = follows && !continuesList;
    if (follows && continuesList && item && section && number === last + 1) {
      const [likeItem, likeSection] = [item, section].map((other) => shapeOf(other) === shapeOf(opening));
      const comesAgain = recurs(number, openings.slice(index + 1, index + 50));
      isSection = likeItem === likeSection ? !comesAgain : likeSection === true;
    }
    if (isSection) sections.push(opening);
    item = isSection ? undefined : opening;
  }
  return sections;
}

function numberOf(opening: Opening | undefined): number {
  return opening?.key[0] ?? -1;
}

function atTopLevel(marked: readonly Opening[], lines: readonly ProseLine[]): Opening[] {
  const levelOf = ({ at }: Opening): number => lines[at]?.level ?? 0;
  const top = marked.reduce((level, opening) => Math.min(level, levelOf(opening)), Infinity);
  const highest = marked.filter((opening) => levelOf(opening) === top);
  // Sections stand at several levels where only some of them are inside a chapter.
  const restarts = marked.filter((opening) => opening.label === '1').length > 1;
  return restarts && highest.length >= 2 ? highest : [...marked];
}

/** Whether the count, going on from a number, comes back to it without starting again at 1. */
function recurs(number: number, later: readonly Opening[]): boolean {
  const drop = later.find((opening, index) => numberOf(opening) !== number + index + 1);
  return numberOf(drop) > 1 && numberOf(drop) >= number && numberOf(drop) <= number;
}

function shape({ at, rest, num }: Opening, lines: readonly ProseLine[]): string {
  const own = lines[at];
  const isHeaded = own?.marginal !== undefined || runIn(rest) !== undefined || rest.startsWith('(1)');
  const leadsText = !/^\d+\.? /.test(lines[at + 1]?.text ?? '1 ');
  const form = isHeaded ? 'headed' : isTitle(rest) && `title ${leadsText}`;
  return `${form} ${num.endsWith('.')} ${own?.indent}`;
}
