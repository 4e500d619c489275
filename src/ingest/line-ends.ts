/** What the words at the two ends of a line say about where paragraphs begin. */

const NUMBER = String.raw`\d{1,4}[a-zA-Z]?(?:[.-]\d{1,3}){0,5}`;
const ITEM = String.raw`(?:${NUMBER}|\p{L}|[a-z]{2}|[ivxl]{1,7}|[IVXL]{1,7})`;
const LABEL = new RegExp(
  String.raw`^[‘“"«]?(?:\(${ITEM}\)|${ITEM}[.)]|\d{1,3}(?:\.\d{1,3}){1,5}|[•▪◦·*–—\p{Co}-])(?: |$)`,
  'u',
);
const NAMED_NUMBER = new RegExp(
  String.raw`^(?:\p{Lu}\p{L}{2,11}\.?|§) ?(?:${NUMBER}|[IVXL]{1,7})(?:[.:]?$|[.:]? [\p{Lu}–—-])`,
  'u',
);
const CLOSED = /(?:[.;:!?—]|––)[)"”’»]{0,2}[⁰¹²³⁴-⁹]{0,3}$|[;,] (?:and|or|und|oder|et|ou|и|или)$/u;

/** `(a)`, `3.`, `4.2` or a bullet, first in the text. */
export function opensWithLabel(text: string): boolean {
  return LABEL.test(text);
}

/** `Article 5`, or `§ 5 Scope`, but not `Article 5 applies`. */
export function opensProvision(text: string): boolean {
  return NAMED_NUMBER.test(text);
}

export function endsClause(text: string): boolean {
  return CLOSED.test(text.slice(-12));
}

/** A sentence that plainly goes on in the next line. */
export function runsOn(text: string, next: string): boolean {
  return !endsClause(text) && /^[\p{Ll},;]/u.test(next) && !opensWithLabel(next);
}
