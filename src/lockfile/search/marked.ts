import { parseCitation } from '../../law/citations/parse.js';
import type { Law } from '../law.js';
import { blanked, type Mention, mentionsIn, shifted } from './mention.js';

const LONGEST = 5000;
const EID = String.raw`[a-z]{2,12}_[\w.-]{0,200}\w`;
const BY_PACK = new RegExp(
  String.raw`(?<![^\s,;])([a-z][a-z\d-]{0,63})(?:[:/#] ?| )(${EID}(?:,? ${EID})*)`,
  'gi',
);
/** `Artcle 6`, or a number alone: what is left of an item in a list that could not be read. */
const STRAY_ITEM = /^(?:[\p{L}§]{1,20}\.? ?)?\d[\w.-]*(?:\(\w*\)?)*$|^\(\w{1,4}$/u;
const EXPLANATION = /: | [-–—]{1,2} /;

/** What follows a marker: one citation, several, or `PACK eId`, and perhaps words of explanation. */
export function readMarked(raw: string, law: Law): Mention[] {
  if (raw.length > LONGEST)
    return [{ start: 0, end: raw.length, written: `${raw.slice(0, 40)}…`, isMarked: true }];
  const origins = [...raw.matchAll(/\S|(?<=\S)\s(?=\s*\S)/g)].map(({ index }) => index);
  const text = origins.map((at) => raw.charAt(at).replace(/\s/, ' ')).join('');
  return read(text, law).map((mention) => ({
    ...mention,
    isMarked: true,
    start: origins[mention.start] ?? 0,
    end: (origins[mention.end - 1] ?? -1) + 1,
  }));
}

/** Whether words after something that may or may not be a marker are meant as a citation. */
export function looksCited(text: string, law: Law): boolean {
  const acts = law.library.acts.find(text);
  if (acts.length > 0 && /\d/.test(blanked(text, acts))) return true;
  return readMarked(text, law).some(({ citation, pack }) => citation ?? (pack && /_\d/.test(text)));
}

function read(text: string, law: Law): Mention[] {
  const whole = { start: 0, end: text.length, written: text, isMarked: true };
  const packs = byPack(text, law);
  const citation = packs.length === 0 && !text.endsWith(',') ? parseCitation(text, law.library.acts) : null;
  if (citation) return [{ ...whole, citation, mayOmitAct: true }];
  const cited = [...packs, ...mentionsIn(blanked(text, packs), law)];
  if (cited.length === 0) return [whole];
  const rest = blanked(text, cited);
  // A list that ends in a comma goes on in the next line, where no marker would find it.
  if (/^[\s,;]*(?:,|\band)$/.test(rest)) return [{ ...whole, written: `${text} …` }];
  const mayOmitAct = !/\p{L}/u.test(rest.split(EXPLANATION)[0]?.replaceAll(/\band\b/g, '') ?? '');
  return [...cited.map((mention) => ({ ...mention, mayOmitAct })), ...strays(rest, law)];
}

function byPack(text: string, { library }: Law): Mention[] {
  return [...text.matchAll(BY_PACK)].flatMap(({ 0: all, 1: name = '', 2: eids = '', index }) => {
    const pack = name.toLowerCase();
    const isInstalled = library.releases.some((release) => release.pack === pack);
    // In `AI Act art_4` the word before the eId ends an act's name, and in an explanation it is any word.
    const endsAName =
      library.acts.find(text.slice(0, index + name.length)).at(-1)?.end === index + name.length;
    if (!isInstalled && (endsAName || (index > 0 && !/^\w+-.*_\d/.test(all)))) return [];
    return eids
      .split(/,? /)
      .map((written) => ({ start: index, end: index + all.length, written, pack, isMarked: true }));
  });
}

/** The stretches between the citations that look like one too. A mistyped item must not pass for an explanation. */
function strays(rest: string, { library }: Law): Mention[] {
  return [...rest.matchAll(/[^\s,;](?:[^\s,;]| (?=[^\s,;]))*/g)].flatMap(({ 0: written, index }) => {
    const words = written.replace(/^(?:and|or|&) /, '');
    const numbersAnAct = library.acts
      .find(words)
      .some(
        ({ start, end }) =>
          /[\d)] $/.test(words.slice(0, start)) || /^ (?:\S+ )?\d\S*$/.test(words.slice(end)),
      );
    const isStray = numbersAnAct || STRAY_ITEM.test(words);
    return isStray ? shifted({ start: 0, end: written.length, written: words, isMarked: true }, index) : [];
  });
}
