import { decodeHTMLStrict } from 'entities/decode';
import { remembered } from '../../law/remembered.js';

/** A text in which every character outside ASCII is a letter or a zero-width space. Letter case is kept. */
export interface Folded {
  readonly text: string;
  /** For each of its UTF-16 units, the span of the original. `null` when nothing changed. */
  readonly origins: { readonly starts: readonly number[]; readonly ends: readonly number[] } | null;
}

/** It is kept, since it may hide inside a word or stand between two. */
export const ZERO_WIDTH_SPACE = '\u200b';

const LOOK_ALIKES: Readonly<Record<string, string>> = {
  a: 'аАαΑɑᴀ',
  b: 'вВΒβʙ',
  c: 'сСᴄ',
  d: 'ԁԀᴅđĐ',
  e: 'еЕΕεᴇ',
  f: 'ꜰ',
  g: 'ɡɢ',
  h: 'нНһҺΗʜ',
  i: 'іІιΙıɪ',
  j: 'јЈᴊ',
  k: 'кКκΚᴋ',
  l: 'ӏӀʟłŁ',
  m: 'мМΜᴍ',
  n: 'Νηɴո',
  o: 'оОοΟᴏøØօ',
  p: 'рРρΡᴘ',
  q: 'ԛԚ',
  r: 'ʀ',
  s: 'ѕЅꜱ',
  t: 'тТτΤᴛ',
  u: 'υᴜս',
  v: 'νѵѴᴠ',
  w: 'ԝԜᴡ',
  x: 'хХχΧ',
  y: 'уУΥγʏ',
  z: 'Ζᴢ',
};
const LATIN = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([latin, others]) =>
    others.split('').map((other) => [other, other === other.toLowerCase() ? latin : latin.toUpperCase()]),
  ),
);

/** The first that fits stands in for a character, before any decomposition. */
const STAND_INS: readonly (readonly [RegExp, string])[] = [
  [/\u200b/, ZERO_WIDTH_SPACE],
  [/[\p{M}\p{Default_Ignorable_Code_Point}\p{Cf}]/u, ''],
  [/[‘’‛ʼ´′]/, "'"],
  [/[–—―]/, '--'],
  [/[•‣⁃∙\u25a0-\u25ff★☆✓✔✅➢➤]/, '|'],
  [/[\u0085\u2028]/, '\n'],
  [/[\u2029。]/, '!'],
  [/[™℠]/, ' '],
  [/\p{Sc}/u, '$'],
  [/\p{Pd}/u, '-'],
];

const foldCharacter = remembered((character): string => {
  if (character < '\x80') return character;
  const standIn = STAND_INS.find(([kind]) => kind.test(character));
  if (standIn) return standIn[1];
  const parts = character.normalize('NFKD');
  if (parts !== character) return Array.from(parts, foldCharacter).join('');
  return LATIN.get(character) ?? (/[\p{L}\p{N}]/u.test(character) ? character : ' ');
});

/** A character outside ASCII, or one that a web editor wrote as `&nbsp;` or `&#39;`, or a tag that only styles words. */
const TO_FOLD =
  /[\x80-\u{10ffff}]|&#?\w{2,8};|<\/?(?:[biu]|em|strong|span|font)(?: (?:style|class|color)="[^"<>]*")*>/gu;

function shownFor(html: string): string {
  return html.startsWith('<') ? ZERO_WIDTH_SPACE : decodeHTMLStrict(html);
}

export function fold(original: string): Folded {
  if (original.search(TO_FOLD) < 0) return { text: original, origins: null };
  const starts: number[] = [];
  const ends: number[] = [];
  let copied = 0;
  const copyUpTo = (end: number): void => {
    for (; copied < end; copied += 1) {
      starts.push(copied);
      ends.push(copied + 1);
    }
  };
  const text = original.replace(TO_FOLD, (written, start: number) => {
    const character = written < '\x80' ? shownFor(written) : written;
    // As in `pets&kids;`, which is no reference.
    if (character.length > 2) return written;
    copyUpTo(start);
    copied += written.length;
    const folded = foldCharacter(character);
    // An accent belongs to the letter before it, so a finding must not cut it off.
    if (folded === '' && ends.length > 0 && /\p{M}/u.test(character)) ends[ends.length - 1] = copied;
    for (let unit = 0; unit < folded.length; unit += 1) {
      starts.push(start);
      ends.push(copied);
    }
    return folded;
  });
  copyUpTo(original.length);
  return { text, origins: { starts, ends } };
}
