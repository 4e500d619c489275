import type { Opening } from './openings.js';

interface Link {
  readonly opening: Opening;
  readonly score: number;
  readonly before: Link | undefined;
}

function compareKeys(a: readonly number[], b: readonly number[]): number {
  const index = a.findIndex((part, at) => part !== b[at]);
  return index < 0 ? a.length - b.length : (a[index] ?? 0) - (b[index] ?? -1);
}

/** The openings of greatest total weight whose numbers rise. The others are references, quotations or lists. */
export function risingChain(openings: readonly Opening[], weightOf: (opening: Opening) => number): Opening[] {
  const sorted = openings.toSorted((a, b) => compareKeys(a.key, b.key));
  const ranks = new Map<Opening, number>();
  for (const [index, opening] of sorted.entries()) {
    const before = sorted[index - 1];
    const repeats = before && compareKeys(before.key, opening.key) === 0;
    ranks.set(opening, (repeats && ranks.get(before)) || index + 1);
  }
  // A Fenwick tree of the best chain that ends at or below each rank.
  const tree = Array.from<Link | undefined>({ length: sorted.length + 1 });
  const bestUpTo = (rank: number): Link | undefined => {
    let best: Link | undefined;
    for (let at = rank; at > 0; at -= at & -at) best = better(best, tree[at]);
    return best;
  };
  for (const opening of openings) {
    const rank = ranks.get(opening) ?? 1;
    const before = bestUpTo(rank - 1);
    const link = { opening, before, score: (before?.score ?? 0) + weightOf(opening) };
    for (let at = rank; at < tree.length; at += at & -at) tree[at] = better(tree[at], link);
  }
  const chain: Opening[] = [];
  for (let link = bestUpTo(sorted.length); link; link = link.before) chain.push(link.opening);
  return chain.toReversed();
}

function better(a: Link | undefined, b: Link | undefined): Link | undefined {
  return b && (!a || b.score > a.score) ? b : a;
}

/** Says where whole numbers are missing. Codes that number by chapter (`101`, `201`) skip on purpose. */
export function gapsIn(chain: readonly Opening[]): string[] {
  const gaps = chain.flatMap((opening, index) => {
    const before = chain[index - 1];
    if (!before || !/^\d+(?:\p{L}*|-\d)$|^[IVXLC]+$/u.test(opening.label)) return [];
    const [from, to] = [before.through ?? before.key[0] ?? 0, opening.key[0] ?? 0];
    return to - from > 1 && !(to > 100 && to % 100 <= 1) ? [`\`${before.num}\` to \`${opening.num}\``] : [];
  });
  return gaps.length === 0
    ? []
    : [`The numbering jumps from ${listed(gaps)}. Check that nothing is missing.`];
}

export function listed(items: readonly string[]): string {
  const more = items.length > 5 ? ` and ${items.length - 5} more` : '';
  return items.slice(0, 5).join(', ') + more;
}
