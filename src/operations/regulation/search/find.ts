import type { Citation } from '../../../law/citations/parse.js';
import type { IsoDate } from '../../../law/dates.js';
import type { HeldWork } from '../../../release/library/library.js';
import { coverageOn, editionOn, editionsIn, languagesOf, notHeld } from '../../../release/time/editions.js';
import { chooseLanguage } from '../../../search/rank.js';
import { findUnits, type Found, nearestCitations, preferringTexts, type Text } from '../pinpoint.js';
import { liesOutside } from '../portions.js';
import { heldIn, languageOfName } from '../works.js';
import { laterEditions, unknownNames, unknownWords } from './blind-spots.js';
import type { Query } from './query.js';
import { type Hit, indexOf, rankedHits } from './ranked.js';

interface Findings {
  readonly hits: readonly Hit[];
  readonly searched: readonly Text[];
  /** Nothing matched, or nothing well. */
  readonly isWeak: boolean;
  readonly warnings: readonly string[];
}

/** The units that a query cites, then those that its words match best. */
export function findHits(
  query: Query,
  options: { day: IsoDate; language: string | undefined; limit: number },
): Findings {
  const { day, language, limit } = options;
  const warnings: string[] = [];
  const texts = heldIn(query.works, language).map((held) => ({
    held,
    editions: editionsIn(held.work, language ?? languageOf(query, held, day)),
  }));
  const untranslated = query.works.filter((work) => !texts.some(({ held }) => held === work));
  if (untranslated.length > 0)
    warnings.push(
      `No text is held in \`${language}\`, and so none was searched, for ${untranslated
        .map(({ work }) => work.designation)
        .slice(0, 10)
        .join(', ')}.`,
    );
  const coverage = ({ held, editions }: Text): ReturnType<typeof coverageOn> =>
    coverageOn(held.work, editions, day);
  const covered = texts.filter((text) => coverage(text) === 'covered');
  const citable = texts.filter((text) => coverage(text) !== 'not_held');
  // An act that is not yet in force is searched only when there is no other, since its matches have no text.
  const searched = covered.length > 0 ? covered : citable;
  for (const text of texts.filter((other) => !covered.includes(other))) {
    const { work } = text.held;
    const skipped = searched.includes(text) ? '' : ', so its words were not searched';
    warnings.push(
      citable.includes(text)
        ? `${work.designation} was not yet in force on ${day}${skipped}.`
        : notHeld(work, text.editions, day).message,
    );
  }

  // `Rule 4.2` may name no unit and still be in the texts, as in a corpus of passages with ids of their own.
  const onlyWords: Citation[] = [];
  const cited = query.citations.flatMap((citation) => {
    const within = citable.filter(({ held }) => citation.act?.keys.includes(held.key) ?? true);
    const found = preferringTexts(within.flatMap((text) => findUnits(text, citation, day)));
    const nearest =
      found.length === 0 ? within.flatMap((text) => nearestCitations(text, citation, day)).slice(0, 3) : [];
    // An act whose text is not held for the day has a warning of its own, and may well have the unit.
    const absence = within.some((text) => text.editions[0].partial ?? liesOutside(text, citation, day))
      ? 'is not held, though it may exist'
      : 'does not exist';
    if (found.length === 0 && within.length > 0)
      warnings.push(
        `A unit that the query cites ${absence}.${nearest.length > 0 ? ` Nearest: ${nearest.join('; ')}.` : ''}`,
      );
    if (found.length === 0 && !citation.act) onlyWords.push(citation);
    if (found.length > 1) warnings.push('A citation in the query can mean several units; each is given.');
    return found;
  });
  const hasWords = /[\p{L}\p{N}]/u.test(query.words);
  const onlyNamed =
    !hasWords && query.citations.length === 0 && query.names.size > 0 && query.warnings.length === 0;
  const ranked = hasWords
    ? rankedHits(query.wordsWith(onlyWords), searched, day, limit)
    : { hits: [], weak: false };
  const top = Math.max(1, ranked.hits[0]?.score ?? 0);
  const pinned = [...cited, ...(onlyNamed ? searched.flatMap((text) => openingOf(text, day)) : [])];
  const hits = distinct([...pinned.map((found) => ({ ...found, score: top })), ...ranked.hits]).slice(
    0,
    limit,
  );

  const [best] = ranked.hits;
  if (best) {
    const indexes = searched.map((text) => indexOf(text, day));
    warnings.push(...unknownNames(query, indexes));
    if (!ranked.weak && pinned.length === 0) warnings.push(...unknownWords(query, indexes, best.score));
  }
  if (hasWords) warnings.push(...covered.flatMap((text) => laterEditions(text, day)));
  const isWeak = hits.length === 0 || (ranked.weak && pinned.length === 0);
  if (hits.length === 0)
    warnings.push('Nothing matched. That does not show that the law is silent: try other words.');
  else if (isWeak)
    warnings.push('The matches are weak. That does not show that the law is silent: try other words.');
  return { hits, searched, isWeak, warnings: [...new Set(warnings)] };
}

function languageOf(query: Query, held: HeldWork, day: IsoDate): string | undefined {
  const languages = languagesOf(held.work);
  if (languages.length === 1) return languages[0];
  const named = languageOfName(held, query.names.get(held));
  if (named !== undefined && named !== languages[0]) return named;
  return languages[
    chooseLanguage(
      query.words,
      languages.map((language) => indexOf({ held, editions: editionsIn(held.work, language) }, day)),
    )
  ];
}

/** A query that only names an act gets that act's first provision. */
function openingOf(text: Text, day: IsoDate): Found[] {
  const { units } = text.held.release.corpus.textOf(editionOn(text.editions, day)).outline;
  const first = units.find(({ kind }) => kind === 'article' || kind === 'section') ?? units[0];
  return first ? findUnits(text, first.eid, day) : [];
}

function distinct(hits: readonly Hit[]): Hit[] {
  const seen = new Set<string>();
  return hits.filter(({ held, standing }) => seen.size < seen.add(`${held.key} ${standing.unit.eid}`).size);
}
