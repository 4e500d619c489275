import { isInForce, type Lookup, type Provision, type Sources } from '../../claims/law/sources.js';
import type { IsoDate } from '../../law/dates.js';
import { LexpinError } from '../../law/errors.js';
import type { HeldWork, Library } from '../../release/library/library.js';
import { coverageOn, editionOn, editionsIn, languagesOf } from '../../release/time/editions.js';
import { rank } from '../../search/rank.js';
import {
  findUnits,
  nearestCitations,
  type Pinpoint,
  preferringTexts,
  type Text,
} from '../regulation/pinpoint.js';
import { liesOutside } from '../regulation/portions.js';
import type { Reach } from '../regulation/works.js';

const HITS = 8;

/** The served law, looked up as get_unit does and searched as search_regulation does. */
export function claimSources(library: Library, { works, unnamed }: Reach, day: IsoDate): Sources {
  const articles = new Map<HeldWork, Provision[]>();
  const articlesOf = (held: HeldWork): Provision[] => {
    const known = articles.get(held) ?? articlesIn(textOf(held), day);
    articles.set(held, known);
    return known;
  };
  return {
    day,
    acts: library.acts,
    works,
    unnamed,
    lookUp: (among, pinpoint) => lookUp(among.map(textOf), pinpoint, day),
    articlesOf: (among) => among.flatMap(articlesOf),
    search: (among, words) => search(among.map(textOf), words, day),
  };
}

function textOf(held: HeldWork): Text {
  return {
    held,
    editions: editionsIn(
      held.work,
      languagesOf(held.work).find((language) => language === 'en'),
    ),
  };
}

function lookUp(texts: readonly Text[], pinpoint: Pinpoint, day: IsoDate): Lookup {
  try {
    const [found, ...others] = preferringTexts(texts.flatMap((text) => findUnits(text, pinpoint, day)));
    if (found) return others.length === 0 ? { found } : { unknown: 'It can mean several units.' };
  } catch (error) {
    if (error instanceof LexpinError && error.code === 'date_not_covered') return { unknown: error.message };
    throw error;
  }
  const isRecital = typeof pinpoint !== 'string' && pinpoint.steps[0]?.level === 'recital';
  const mayExist = texts.some(
    (text) =>
      text.editions[0].partial ??
      ((isRecital && text.editions[0].consolidated) || liesOutside(text, pinpoint, day)),
  );
  if (mayExist)
    return {
      unknown: 'It is outside the part of the act that is held, and may well exist.',
      outside: texts.map(({ held }) => held),
    };
  return {
    absent: texts.flatMap((text) => nearestCitations(text, pinpoint, day)).slice(0, 3),
    act: texts[0]?.held,
  };
}

function articlesIn(text: Text, day: IsoDate): Provision[] {
  const { units } = text.held.release.corpus.textOf(editionOn(text.editions, day)).outline;
  return units
    .filter(({ kind }) => kind === 'article' || kind === 'section')
    .flatMap(({ eid }) => inForce(text, eid, day));
}

function search(texts: readonly Text[], words: string, day: IsoDate): Provision[] {
  const covered = texts.filter(({ held, editions }) => coverageOn(held.work, editions, day) === 'covered');
  const editions = covered.map(({ held, editions }) => held.release.corpus.textOf(editionOn(editions, day)));
  const { hits, weak } = rank(
    words,
    editions.map(({ index }) => index),
    HITS,
  );
  return (weak ? [] : hits).flatMap(({ index, position }) => {
    const [text, unit] = [covered[index], editions[index]?.unitAt(position)];
    return text && unit ? inForce(text, unit.eid, day) : [];
  });
}

function inForce(text: Text, eid: string, day: IsoDate): Provision[] {
  const lookup = lookUp([text], eid, day);
  return 'found' in lookup && isInForce(lookup.found) ? [lookup.found] : [];
}
