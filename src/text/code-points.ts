/** Turns an offset in UTF-16 code units into one in code points. */
export function codePointsBefore(text: string): (offset: number) => number {
  if (!/[\ud800-\udbff]/.test(text)) return (offset) => offset;
  const counts = new Uint32Array(text.length + 1);
  let [offset, count] = [0, 0];
  for (const character of text) counts[(offset += character.length)] = count += 1;
  return (at) => counts[at] ?? 0;
}
