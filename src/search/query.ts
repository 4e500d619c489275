import { remembered } from '../law/remembered.js';
import { analyserFor, termsOf, type Token } from '../text/analyser.js';
import { askingIn } from './asking.js';
import { definitionTerm } from './definitions.js';
import type { Frequencies } from './frequency.js';
import type { SearchIndex } from './open.js';
import { conceptTerm, type Mention } from './phrasebook.js';
import { rarity, type Spread, spreadOf, topicality } from './rarity.js';

/** One way in which an edition can meet a clause. */
export interface Wording {
  readonly frequencies: Frequencies;
  readonly weight: number;
}

/** One thing that a query asks for. A unit earns the weight of the best of the wordings that it has. */
export interface Clause {
  readonly kind: 'word' | 'phrase' | 'synonym';
  /** The words of the query that it stands for. */
  readonly stems: readonly string[];
  /** For a word: the word itself, then its kin. */
  readonly wordings: readonly Wording[];
}

/** What each kind of evidence weighs, as a share of what a word of the same rarity does. */
const SHARE = { pair: 0.3, kin: 0.6, lay: 0.8, legal: 0.2, asking: 0.5, repeat: 0.3 } as const;
/** What the definition of the very term that is asked for weighs, as a share of the whole query. */
const DEFINITION = 0.6;
const MOST_WORDS = 500;
const MOST_REPEATS = 3;

export function tokensOf(text: string, language: string): Token[] {
  return analyserFor(language)(text).slice(0, MOST_WORDS);
}

/** A query as read for the editions in one language. Rarity is measured over them all, so their scores compare. */
export class Query {
  /** The weight of each of its terms. */
  readonly weights = new Map<string, number>();
  /** The sum of those, which scores are divided by. */
  readonly weight: number = 0;
  readonly #tokens: readonly Token[];
  readonly #terms: readonly string[];
  readonly #indexes: readonly SearchIndex[];
  readonly #units: number;
  /** Each edition asks for the spread of the same terms. */
  readonly #spreadOf = remembered((term): Spread =>
    spreadOf(this.#indexes.map((index) => index.occurrencesOf(term))),
  );

  constructor(tokens: readonly Token[], indexes: readonly SearchIndex[]) {
    this.#tokens = tokens;
    this.#terms = termsOf(tokens);
    this.#indexes = indexes;
    this.#units = indexes.reduce((sum, index) => sum + index.worded, 0);
    for (const term of new Set(this.#terms)) {
      const repeats = Math.min(this.#terms.filter((other) => other === term).length - 1, MOST_REPEATS);
      const spread = this.#spreadOf(term);
      const weight = rarity(spread, this.#units) * topicality(spread) * (1 + SHARE.repeat * repeats);
      this.weights.set(term, weight);
      this.weight += weight;
    }
  }

  /** What it asks of one of its editions. */
  clausesFor(index: SearchIndex): Clause[] {
    return [
      ...this.#words(index),
      ...this.#pairs(index),
      ...this.#synonyms(index),
      ...this.#waysOfAsking(index),
    ];
  }

  #pairs(index: SearchIndex): Clause[] {
    const pairs = new Set(this.#terms.slice(1).map((term, at) => `${this.#terms[at]}+${term}`));
    return [...pairs].map((pair) => ({
      kind: 'phrase',
      stems: pair.split('+'),
      wordings: [this.#wording(index, pair, SHARE.pair)],
    }));
  }

  #words(index: SearchIndex): Clause[] {
    return [...this.weights].map(([stem, weight]) => {
      const { ending } = this.#tokens.find((token) => !token.stop && token.stem === stem)!;
      const kin = index.kinOf(stem).map((term) => {
        const wording = this.#wording(index, term, SHARE.kin);
        return { ...wording, weight: Math.min(wording.weight, SHARE.kin * weight) };
      });
      const own = { frequencies: index.frequenciesOf(stem, ending), weight };
      return { kind: 'word', stems: [stem], wordings: [own, ...kin] };
    });
  }

  #synonyms(index: SearchIndex): Clause[] {
    return grouped(index.phrasebook.mentionsIn(this.#tokens)).map((mentions) => ({
      kind: 'synonym',
      stems: mentions[0]!.stems,
      // The act's own wording already counts as words; this only adds the summaries that paraphrase it.
      wordings: mentions.map(({ legal, lay }) =>
        this.#wording(index, conceptTerm(legal), lay ? SHARE.lay : SHARE.legal),
      ),
    }));
  }

  #waysOfAsking(index: SearchIndex): Clause[] {
    const { answers, subject } = askingIn(this.#tokens, index.language);
    const clauses = answers.map(({ stems, terms }): Clause => ({
      kind: 'synonym',
      stems,
      wordings: terms.map((term) => this.#wording(index, term, SHARE.asking)),
    }));
    if (subject.length === 0) return clauses;
    // A query that is a defined term and nothing else asks first for the definition.
    const definition = {
      frequencies: index.frequenciesOf(definitionTerm(subject)),
      weight: DEFINITION * this.weight,
    };
    return [...clauses, { kind: 'synonym', stems: this.#terms, wordings: [definition] }];
  }

  #wording(index: SearchIndex, term: string, share: number): Wording {
    return {
      frequencies: index.frequenciesOf(term),
      weight: share * rarity(this.#spreadOf(term), this.#units),
    };
  }
}

/** Each legal term counts once, and those that the same words may mean are alternatives. */
function grouped(mentions: readonly Mention[]): Mention[][] {
  const groups = new Map<string, Mention[]>();
  const seen = new Set<string>();
  for (const mention of mentions.toSorted((a, b) => Number(b.lay) - Number(a.lay))) {
    if (seen.has(mention.legal)) continue;
    seen.add(mention.legal);
    const key = mention.stems.join(' ');
    groups.set(key, [...(groups.get(key) ?? []), mention]);
  }
  return [...groups.values()];
}
