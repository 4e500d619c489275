import { Fraction } from 'fraction.js';
import { type NumberWords, type Read, wordsOf } from './reading.js';

export const SMALL = new Map([
  ...wordsOf('null ein zwei drei vier fünf sechs sieben acht neun zehn elf zwölf', (at) => at),
  ...wordsOf('dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn', (at) => at + 13),
  ...wordsOf('zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig', (at) => at * 10 + 20),
  ['dreissig', 30],
]);
/** Below a million, a number is one word, whose parts these join. */
const JOINTS = Object.entries({ tausend: 1000, hundert: 100, und: 1 });
const IRREGULAR_ORDINALS = new Map(Object.entries({ ers: 1, drit: 3, sieb: 7, ach: 8 }));
const SCALES = new Map(Object.entries({ million: 1e6, millionen: 1e6, milliarde: 1e9, milliarden: 1e9 }));
const PARTS = new Map(Object.entries({ halb: 2, drittel: 3, viertel: 4, fünftel: 5, zehntel: 10 }));
const ALONE = new Map(Object.entries({ halb: 0.5, hälfte: 0.5, anderthalb: 1.5, doppelt: 2 }));
const ENDING = /e[mnrs]?$/;
const COUNTED_BY_ORDINALS = /tag|stunde|woche|monat|jahr/;
const LONGEST_WORD = 80;

/** `zweiwöchig` and `Zweiwochenfrist` are two weeks. */
const COMPOUND =
  /(?<!\p{L})(\p{L}{3,40}?)(?:(minüt|stünd|täg|wöch|monat|jähr)(?:ig|lich|entlich)|(tage|wochen|monat|jahr)e?s?frist|(mal|fach|einhalb))\p{L}{0,3}(?!\p{L})/gu;
const NOUNS = new Map(
  Object.entries({ minüt: 'minuten', stünd: 'stunden', täg: 'tage', wöch: 'wochen', jähr: 'jahre' }),
);

export const german: NumberWords = {
  parted: (text) =>
    text.replaceAll(COMPOUND, (whole, count: string, adjective?: string, period?: string, times?: string) => {
      const noun = adjective ?? period ?? times ?? '';
      return read([count], 0) ? `${count} ${NOUNS.get(noun) ?? noun}` : whole;
    }),
  read,
  scaleOf,
};

function scaleOf(word: string): number | undefined {
  return SCALES.get(word);
}

function read(tokens: readonly string[], at: number): Read | undefined {
  const [word = '', next = ''] = tokens.slice(at, at + 2);
  const single = ALONE.get(word) ?? ALONE.get(word.replace(ENDING, ''));
  if (single) return { value: new Fraction(single), end: at + 1 };
  const cardinal = cardinalOf(word);
  if (cardinal === undefined) {
    // The third working day counts, and a third party does not.
    const ordinal = COUNTED_BY_ORDINALS.test(next) ? ordinalOf(word) : undefined;
    return ordinal ? { value: new Fraction(ordinal), end: at + 1 } : undefined;
  }
  const value = new Fraction(cardinal);
  if (next === 'einhalb') return { value: value.add(0.5), end: at + 2 };
  const [scale, part] = [scaleOf(next), PARTS.get(next.replace(/(?:e[mnrs]?|n)$/, ''))];
  if (scale ?? part) return { value: value.mul(scale ?? 1).div(part ?? 1), end: at + 2 };
  return { value, end: at + 1 };
}

function cardinalOf(word: string): number | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const small = SMALL.get(word.replace(/^ein(?:s|e[mnrs]?)$/, 'ein'));
  if (small !== undefined) return small;
  const [joint, factor] = JOINTS.find(([part]) => word.includes(part)) ?? [];
  if (!joint || !factor) return undefined;
  const [before, after] = [
    word.slice(0, word.indexOf(joint)),
    word.slice(word.indexOf(joint) + joint.length),
  ];
  if (factor === 1 && !(before && after)) return undefined;
  const times = before ? cardinalOf(before) : 1;
  const rest = after ? cardinalOf(after.replace(/^und/, '')) : 0;
  return times === undefined || rest === undefined ? undefined : times * factor + rest;
}

export function ordinalOf(word: string): number | undefined {
  const stem = /^(.+)te[mnrs]?$/.exec(word)?.[1] ?? '';
  return IRREGULAR_ORDINALS.get(stem) ?? cardinalOf(stem) ?? cardinalOf(stem.replace(/s$/, ''));
}
