const CODE_UNITS = 0x10000;
const ASTRAL = /[\u{10000}-\u{10ffff}]/gu;
const WORTH_COPYING = 24;

// Every character of a source is counted twice, and a typed array is several times faster to walk than a string.
const scratch = new Uint16Array(1 << 15);
const scratchBytes = Buffer.from(scratch.buffer);

/** By code point: how many more times a character is in the first texts than in the second. */
export function characterBalance(first: readonly string[], second: readonly string[]): Map<number, number> {
  const counts = new Int32Array(CODE_UNITS);
  count(first, 1, counts);
  const hasAstral = counts.subarray(0xd800, 0xdc00).some((times) => times > 0);
  count(second, -1, counts);

  const balance = new Map<number, number>();
  for (let code = 0; code < CODE_UNITS; code++) if (counts[code] !== 0) balance.set(code, counts[code]!);
  if (!hasAstral) return balance;
  for (const [texts, sign] of [
    [first, 1],
    [second, -1],
  ] as const) {
    for (const [pair] of texts.join(' ').matchAll(ASTRAL)) {
      const code = pair.codePointAt(0)!;
      balance.set(code, (balance.get(code) ?? 0) + sign);
    }
  }
  return balance;
}

function count(texts: readonly string[], sign: 1 | -1, counts: Int32Array): void {
  for (const text of texts) {
    if (text.length < WORTH_COPYING) {
      for (let at = 0; at < text.length; at++) counts[text.charCodeAt(at)]! += sign;
      continue;
    }
    for (let start = 0; start < text.length; start += scratch.length) {
      const length = scratchBytes.write(start === 0 ? text : text.slice(start), 'utf16le') / 2;
      tally(scratch, length, sign, counts);
    }
  }
}

/** Four at a step, because the loop's own checks cost more than the counting. */
function tally(codes: Uint16Array, length: number, sign: number, counts: Int32Array): void {
  let at = 0;
  for (; at + 3 < length; at += 4) {
    counts[codes[at]!]! += sign;
    counts[codes[at + 1]!]! += sign;
    counts[codes[at + 2]!]! += sign;
    counts[codes[at + 3]!]! += sign;
  }
  for (; at < length; at++) counts[codes[at]!]! += sign;
}
