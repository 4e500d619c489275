import { looksLikeAct } from '../../../law/citations/unknown-acts.js';
import type { IsoDate } from '../../../law/dates.js';
import { isForeign, placesIn } from '../../../law/places.js';
import type { HeldWork, Library } from '../../../release/library/library.js';
import type { ServedRelease } from '../../../release/library/served-release.js';
import type { SearchIndex } from '../../../search/open.js';
import { tokensOf } from '../../../search/query.js';
import type { Text } from '../pinpoint.js';
import { designations } from '../works.js';
import type { Query } from './query.js';

// What a search could not see. Its matches look as sure either way.

const WORD = /[\p{L}\p{N}]+/gu;
const ABBREVIATION = /^\p{Lu}\p{L}{0,4}\p{Lu}{2}[\p{L}\p{N}]{0,4}$/u;
const COMMON_WORD = /^\p{Ll}{4,}$/u;
/** From here on a match is good enough without the words that it lacks. */
const GOOD_SCORE = 0.6;
const MOST_NAMED = 3;
const MOST_LISTED = 12;

/** A question on HIPAA is matched by its other words, and so gets the GDPR. */
export function unknownNames({ words, warnings }: Query, indexes: readonly SearchIndex[]): string[] {
  const names = [...new Set(words.match(WORD))]
    .filter((word) => ABBREVIATION.test(word) || looksLikeAct(word))
    .filter((word) => !warnings.some((warning) => warning.includes(word)))
    .filter((word) => !indexes.some((index) => knows(index, word, words)));
  return names
    .slice(0, MOST_NAMED)
    .map(
      (name) => `No text searched has the word \`${name}\`. If it names an act, no match is from that act.`,
    );
}

/** A question on landlords is matched by `family` and `child`. A lay word that the law lacks looks the same. */
export function unknownWords({ words }: Query, indexes: readonly SearchIndex[], bestScore: number): string[] {
  if (bestScore >= GOOD_SCORE) return [];
  const hasKin = (index: SearchIndex, word: string): boolean =>
    tokensOf(word, index.language).some(({ stem }) => index.kinOf(stem).length > 0);
  const unknown = [...new Set(words.match(WORD))]
    .filter((word) => COMMON_WORD.test(word))
    .slice(0, MOST_LISTED)
    .filter((word) => !indexes.some((index) => knows(index, word, words) || hasKin(index, word)))
    .slice(0, MOST_NAMED);
  return unknown.length > 0
    ? [
        `No text searched has \`${unknown.join('` or `')}\`. The matches rest on the other words, and may be on another subject.`,
      ]
    : [];
}

function knows(index: SearchIndex, word: string, words: string): boolean {
  return tokensOf(word, index.language).every(
    ({ stem, stop }) =>
      stop ||
      index.occurrencesOf(stem).length > 0 ||
      index.phrasebook.mentionsIn(tokensOf(words, index.language)).some(({ stems }) => stems.includes(stem)),
  );
}

/** A question on the UK is matched by its other words too, and so gets the Union's answer. */
export function otherPlaces(
  { words, names }: Query,
  answering: readonly ServedRelease[],
  library: Library,
): string[] {
  const places = names.size > 0 ? [] : placesIn(words).slice(0, MOST_NAMED);
  const isAbroad = ({ catalogue }: ServedRelease): boolean => isForeign(catalogue.jurisdiction, places);
  const foreign = answering
    .filter(isAbroad)
    .map(({ pack, catalogue }) => `${pack} (${catalogue.jurisdiction})`);
  if (foreign.length === 0) return [];
  const own = library.releases
    .filter((release) => release.catalogue.jurisdiction !== null && !isAbroad(release))
    .map(({ pack }) => pack);
  const named = [...new Set(places.map(({ written }) => `\`${written}\``))].join(', ');
  return [
    `The question names ${named}, but matches from ${foreign.join(', ')} are the law of another place. ${
      own.length > 0
        ? `Of its own law only this is served: ${own.slice(0, MOST_LISTED).join(', ')}.`
        : 'None of its own law is served.'
    }`,
  ];
}

/** Why else the words may have missed: no query is translated, and a pack of screening rules has no text. */
export function outOfSight(searched: readonly Text[], releases: readonly ServedRelease[]): string[] {
  const byLanguage = new Map<string, HeldWork[]>();
  for (const { held, editions } of searched)
    byLanguage.set(editions[0].language, [...(byLanguage.get(editions[0].language) ?? []), held]);
  const languages = [...byLanguage].map(
    ([language, works]) =>
      `\`${language}\` (${works.length > MOST_NAMED ? `${works.length} acts` : designations(works)})`,
  );
  const textless = releases
    .filter(({ catalogue }) => catalogue.screening && catalogue.works.length === 0)
    .map(({ pack }) => pack);
  return [
    ...(languages.length > 0 ? [`Ask in the language of the text: ${languages.join(', ')}.`] : []),
    ...(textless.length > 0
      ? [`The rules of ${textless.join(', ')} have no text to search: use check_listing.`]
      : []),
  ];
}

/** Words are matched in the day's edition alone. */
export function laterEditions({ held, editions }: Text, day: IsoDate): string[] {
  const later = editions.slice(1).find(({ date }) => date !== null && date > day);
  return later
    ? [`${held.work.designation} changes on ${later.date}; what is added from then was not searched.`]
    : [];
}
