/** Each run of white space becomes one space. A lone space is not matched, so most texts are not copied. */
export function foldSpaces(text: string): string {
  return text.replace(/ \s+|[^\S ]\s*/g, ' ');
}
