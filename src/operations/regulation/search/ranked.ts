import type { IsoDate } from '../../../law/dates.js';
import { editionOn } from '../../../release/time/editions.js';
import type { SearchIndex } from '../../../search/open.js';
import { rank } from '../../../search/rank.js';
import { findUnits, type Found, type Text } from '../pinpoint.js';

export interface Hit extends Found {
  readonly score: number;
}

export function indexOf({ held, editions }: Text, day: IsoDate): SearchIndex {
  return held.release.corpus.textOf(editionOn(editions, day)).index;
}

/** The units that words match best, in the editions of a day. */
export function rankedHits(
  words: string,
  texts: readonly Text[],
  day: IsoDate,
  limit: number,
): { hits: Hit[]; weak: boolean } {
  const { hits, weak } = rank(
    words,
    texts.map((text) => indexOf(text, day)),
    limit,
  );
  const found = hits.flatMap(({ index, position, score }) => {
    const text = texts[index];
    const unit = text?.held.release.corpus.textOf(editionOn(text.editions, day)).unitAt(position);
    return text && unit ? findUnits(text, unit.eid, day).map((match) => ({ ...match, score })) : [];
  });
  return { hits: found, weak };
}
