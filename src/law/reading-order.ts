/** Orders eIds as an act does, `art_9` before `art_10`, and the same in every locale. */
export function readingOrder(left: string, right: string): number {
  const [first, second] = [readingKey(left), readingKey(right)];
  return first === second ? 0 : first < second ? -1 : 1;
}

/** For a long list: these compare as plain strings. */
export function readingKey(name: string): string {
  // A part's own children come before an inserted sibling: `art_5__para_1`, then `art_5-1` and `art_5a`.
  return name.replaceAll('__', ' ').replaceAll(/\d+/g, (digits) => digits.padStart(8, '0'));
}
