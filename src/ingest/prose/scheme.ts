import { bareSections } from './bare-numbers.js';
import { risingChain } from './chain.js';
import { divisionOf } from './divisions.js';
import type { ProseLine } from './lines.js';
import { type Family, type Opening, openingOf } from './openings.js';
import { endsSentence, isTitle, mayBeTitle } from './titles.js';

const NAMED: readonly Family[] = ['art', 'sign', 'sec', 'rule', 'reg', 'cl'];

export function openingsIn(lines: readonly ProseLine[]): Opening[] {
  return lines.flatMap((current, at) => {
    const opening = openingOf(current, at);
    // `1. Kapitel` is no section 1.
    return !opening || (opening.family === 'bare' && divisionOf(current)) ? [] : [opening];
  });
}

/** Which of the ways of numbering that a text shows is that of its own provisions. */
export function familyOf(openings: readonly Opening[], lines: readonly ProseLine[]): Family | undefined {
  const [best, ...others] = NAMED.map((family) => {
    const chain = chainOf(family, openings, lines);
    return { family, chain, holding: chain.filter((opening) => holdsText(opening, lines)).length };
  }).toSorted((a, b) => b.holding - a.holding);
  const bare = chainOf('bare', openings, lines);
  const first = best?.chain[0];
  if (!best || !first || best.holding === 0) {
    const decimal = chainOf('decimal', openings, lines);
    const hasTopLevel = bare.length > 0 && (bare[0]?.at ?? 0) < (decimal[0]?.at ?? Infinity);
    if (decimal.length >= 2 && !hasTopLevel) return 'decimal';
    return bare.length >= 2 ? 'bare' : undefined;
  }
  const onlyCites = (bare[0]?.at ?? Infinity) < first.at && first.label !== '1';
  if (onlyCites && bare.length > best.chain.length) return 'bare';
  // Sections that start again in each article are parts of it, as in a constitution or by-laws.
  const articles = others.find(({ family }) => family === 'art')?.chain ?? [];
  const restarts = openings.filter(({ family, label }) => family === best.family && label === '1').length > 1;
  return restarts && articles.length >= 2 && (articles[0]?.at ?? 0) < first.at ? 'art' : best.family;
}

/** The openings of one family that are provisions. */
export function chainOf(family: Family, all: readonly Opening[], lines: readonly ProseLine[]): Opening[] {
  const openings = all.filter((opening) => opening.family === family);
  if (family === 'bare') return bareSections(openings, lines);
  const chain = new Set(risingChain(openings, (opening) => weightOf(opening, lines)));
  // What the format marks as a heading is one, even out of order.
  return openings.filter(
    (opening) => chain.has(opening) || (family !== 'decimal' && lines[opening.at]?.level !== undefined),
  );
}

function weightOf({ at, rest }: Opening, lines: readonly ProseLine[]): number {
  if (lines[at]?.level !== undefined) return 8;
  const before = lines[at - 1]?.text ?? '.';
  const isAnnounced = before.endsWith(':') || !(endsSentence(before) || isTitle(before));
  return (rest === '' || isTitle(rest) ? 4 : 3) - (isAnnounced ? 2 : 0);
}

/** A `Section 2` with only its title before the next article groups provisions, and is not one. */
function holdsText({ at, rest }: Opening, lines: readonly ProseLine[]): boolean {
  if (rest !== '' && !mayBeTitle(rest)) return true;
  for (const next of lines.slice(at + 1, at + 4)) {
    const family = openingOf(next, 0)?.family;
    if ((family && NAMED.includes(family)) || divisionOf(next)) return false;
    if (!isTitle(next.text) || next.role === 'row') return true;
  }
  return rest.endsWith('.');
}
