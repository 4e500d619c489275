/** A number as it stands in an eId, whole: `3614–1` is `3614-1`, `240.10b-5` stays, `1.401(k)-1` is `1.401-k-1`. */
export function labelOfNumber(number: string): string | null {
  return number.match(/[\p{L}\p{N}]+(?:\.[\p{L}\p{N}]+)*/gu)?.join('-') ?? null;
}

/** A heading without the full stop, colon or dash that sets it off from the text. `U.S.` keeps its stop. */
export function bareHeading(heading: string): string | null {
  // A pattern that is anchored only at its end is tried at every letter.
  const ending = /(?:(?<!\.\p{L})\.)? ?[:—]?$/u.exec(heading.slice(-5))?.[0] ?? '';
  return heading.slice(0, heading.length - ending.length).trim() || null;
}
