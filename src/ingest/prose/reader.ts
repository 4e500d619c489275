import { draft, type Draft } from '../draft.js';
import type { Ledger } from '../ledger.js';
import { nameUnits } from '../naming.js';
import type { Identity, Reading } from '../reading.js';
import type { Block } from './block.js';

const ARTICLE = /^((?:Article|Artikel|Art\.|Статья) (\d+[a-z]?(?:-\d+)?))\.?(?: (?=\p{Lu})|$)/u;

/** Reads numbered prose. The caller has entered the source in the ledger, and discarded the page furniture. */
export function readProse(
  blocks: readonly Block[],
  ledger: Ledger,
  stated: Partial<Identity> = {},
): Omit<Reading, 'reader'> {
  const articles: Draft[] = [];
  for (const { text, cells, marginal, notes = [] } of blocks) {
    const words = cells?.join(' | ') ?? text;
    const [opening = '', num, label] = ARTICLE.exec(words) ?? [];
    if (num && label) articles.push(draft('article', 'art', { num, label }));
    const own = [marginal, words.slice(opening.length), ...notes].filter(Boolean).join('\n');
    const article = articles.at(-1);
    if (article) article.text += `${own}\n`;
    else ledger.discard('preface', own);
  }
  const { units, warnings } = nameUnits(articles);
  return {
    title: null,
    language: null,
    document: 'act',
    work_iri: null,
    designation: null,
    jurisdiction: null,
    url: null,
    date: null,
    consolidated: false,
    ...stated,
    units,
    amendments: [],
    discards: ledger.close(units),
    warnings,
  };
}
