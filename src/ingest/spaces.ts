const OTHER_SPACE = /[^\S ]/;

/** Each run of white space becomes one space. Most texts have single plain spaces only, and looking is quicker than replacing. */
export function foldSpaces(text: string): string {
  return text.includes('  ') || OTHER_SPACE.test(text) ? text.replaceAll(/\s\s+|[^\S ]/g, ' ') : text;
}

/** As `foldSpaces`, with none at either end. */
export function fold(text: string): string {
  return foldSpaces(text).trim();
}
