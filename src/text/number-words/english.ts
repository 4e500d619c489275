import { Fraction } from 'fraction.js';
import { type NumberWords, type Read, wordsOf } from './reading.js';

export const CARDINALS = new Map([
  ...wordsOf('zero one two three four five six seven eight nine ten eleven twelve', (at) => at),
  ...wordsOf('thirteen fourteen fifteen sixteen seventeen eighteen nineteen', (at) => at + 13),
  ...wordsOf('twenty thirty forty fifty sixty seventy eighty ninety', (at) => at * 10 + 20),
]);
const ORDINALS = new Map([
  ...wordsOf('first second third fourth fifth sixth seventh eighth ninth tenth', (at) => at + 1),
  ...wordsOf('eleventh twelfth thirteenth fourteenth fifteenth sixteenth', (at) => at + 11),
  ...wordsOf('seventeenth eighteenth nineteenth', (at) => at + 17),
  ...wordsOf('twentieth thirtieth fortieth fiftieth sixtieth', (at) => at * 10 + 20),
]);
const SCALES = new Map(wordsOf('thousand million billion', (at) => 1000 ** (at + 1)));
const PARTS = new Map(Object.entries({ half: 2, third: 3, quarter: 4, fifth: 5, tenth: 10 }));
const ALONE = new Map(Object.entries({ half: 0.5, once: 1, twice: 2, double: 2 }));
const COUNTED_BY_ORDINALS = /^(?:hour|day|week|month|year|working|business|calendar|birthday)$/;

export const english: NumberWords = { read: inWords, scaleOf: (word) => SCALES.get(word) };

function inWords(tokens: readonly string[], at: number): Read | undefined {
  const whole = wholeInWords(tokens, at);
  if (!whole) {
    const alone = ALONE.get(tokens[at] ?? '');
    return alone === undefined ? undefined : { value: new Fraction(alone), end: at + 1 };
  }
  const { value, end } = whole;
  // "The twentieth day" counts, and "a third country" does not.
  if (ORDINALS.has(tokens[end - 1] ?? '') && !COUNTED_BY_ORDINALS.test(tokens[end] ?? '')) return undefined;
  const part = PARTS.get(tokens[end]?.replace(/s$/, '') ?? '');
  if (part) return { value: value.div(part), end: end + 1 };
  return tokens.slice(end, end + 3).join(' ') === 'and a half'
    ? { value: value.add(0.5), end: end + 3 }
    : whole;
}

function wholeInWords(tokens: readonly string[], at: number): Read | undefined {
  // `room` is what the next word must stay under: "twenty four" is one number, and "four twenty" is two.
  let [total, group, room, end] = [0, 0, 100, at];
  for (let next = at; next < tokens.length; next += 1) {
    const word = tokens[next] ?? '';
    const [small, scale] = [CARDINALS.get(word) ?? ORDINALS.get(word), SCALES.get(word)];
    if (small !== undefined && small < room) {
      group += small;
      room = small >= 20 && CARDINALS.has(word) ? 10 : 0;
    } else if (word === 'hundred' && group < 100) [group, room] = [(group || 1) * 100, 100];
    else if (scale && group > 0) [total, group, room] = [total + group * scale, 0, 100];
    else if (word === 'and' && room === 100 && next === end && next > at) continue;
    else break;
    end = next + 1;
  }
  return end === at ? undefined : { value: new Fraction(total + group), end };
}
