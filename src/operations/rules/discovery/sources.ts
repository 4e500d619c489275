import type { IsoDate } from '../../../law/dates.js';
import type { HeldWork } from '../../../release/library/library.js';
import { coverageOn, editionsIn, languagesOf } from '../../../release/time/editions.js';
import { chooseLanguage } from '../../../search/rank.js';
import { opening } from '../../envelope/paging.js';
import { matchOf, textOf } from '../../regulation/match.js';
import { findUnits, type Found, type Text } from '../../regulation/pinpoint.js';
import type { Query } from '../../regulation/search/query.js';
import { indexOf, rankedHits } from '../../regulation/search/ranked.js';
import { type Candidate, type Findings, NAMED_SCORE, type Search, STANDING } from './candidates.js';

const FRAGMENT_LENGTH = 600;

/** The acts that a query reaches, as they read on a day, and the units of them that it cites. */
export interface Sources {
  readonly day: IsoDate;
  readonly texts: readonly Text[];
  readonly cited: readonly Found[];
}

export function sourcesOf(query: Query, language: string | undefined, day: IsoDate): Sources {
  const texts = query.works
    .map((held) => textFor(held, query.words, language, day))
    .filter(({ held, editions }) => coverageOn(held.work, editions, day) !== 'not_held');
  const cited = query.citations.flatMap((citation) =>
    texts
      .filter(({ held }) => citation.act?.keys.includes(held.key) ?? true)
      .flatMap((text) => findUnits(text, citation, day)),
  );
  return { day, texts, cited };
}

export function findSources({ day, texts, cited }: Sources, search: Search): Findings {
  const { hits, weak } = rankedHits(search.words, texts, day, search.limit);
  const matched = hits.map((hit) => fragment(hit, hit.score, day));
  return {
    candidates: [...cited.map((found) => fragment(found, NAMED_SCORE, day)), ...matched],
    weak: weak && cited.length === 0,
  };
}

/** In the language asked for if the act is held in it, and otherwise in the query's. */
function textFor(held: HeldWork, words: string, language: string | undefined, day: IsoDate): Text {
  const languages = languagesOf(held.work);
  const inLanguage = (code?: string): Text => ({ held, editions: editionsIn(held.work, code) });
  if (language !== undefined && languages.includes(language)) return inLanguage(language);
  const indexes = languages.map((code) => indexOf(inLanguage(code), day));
  return inLanguage(languages[chooseLanguage(words, indexes)]);
}

function fragment(found: Found, score: number, day: IsoDate): Candidate {
  const match = matchOf(found, textOf(found).subtreeOf(found.standing.unit));
  const { eid, work_iri, language, release, citation, text } = match;
  return {
    kind: 'source',
    id: `${work_iri}#${eid}`,
    name: eid,
    signature: citation,
    label: match.heading ?? citation,
    package: match.pack_id,
    score: score * STANDING.source,
    citations: [citation],
    status: match.status,
    summary: match.summary,
    ...(text !== null && {
      text: opening(text, FRAGMENT_LENGTH),
      textIsPartial: text.length > FRAGMENT_LENGTH,
    }),
    next: { tool: 'get_unit', arguments: { eid, as_of: day, work_iri, language, release } },
  };
}
