import { withoutEnding } from '../citations/russian.js';
import type { Outline } from '../outline.js';
import { remembered } from '../remembered.js';
import type { Unit } from '../unit.js';
import type { Definition } from './definitions.js';

interface TermTree {
  readonly next: Map<string, TermTree>;
  /** The definitions of the term that ends here, by scope. */
  readonly definitions: Map<string | null, Definition>;
}

/** An act that defines "subject" does not use the term in these. */
const IDIOMS = /\bsubject(?: to|[ -]matter)\b/gi;
const WORD_OR_STOP = /[\p{L}\p{M}\p{N}]+|[.,;:\n]/gu;
/** The same for a text without accents, in which it is much quicker. */
const PLAIN_WORD_OR_STOP = /[A-Za-z0-9]+|[.,;:\n]/g;
const ACCENTED = /[ª²³µ¹º¼-\u1fff\u2070-\uffff]/;

/** For each unit that uses defined terms, the units that define them, longest term first. */
export function findUses(
  units: readonly Unit[],
  definitions: readonly Definition[],
  outline: Outline,
  language: string,
): Map<string, string[]> {
  const uses = new Map<string, string[]>();
  if (definitions.length === 0) return uses;
  const singularOf = remembered((word) => singular(word, language));
  const wordsOf = (text: string): string[] =>
    (text.replaceAll(IDIOMS, ',').match(ACCENTED.test(text) ? WORD_OR_STOP : PLAIN_WORD_OR_STOP) ?? []).map(
      singularOf,
    );
  const terms = termTree(definitions, wordsOf);
  for (const unit of units) {
    let lineage: (string | null)[] | undefined;
    const scopes = (): (string | null)[] =>
      (lineage ??= [...outline.lineage(unit.eid).map(({ eid }) => eid), null]);
    const used = termsUsed(wordsOf(`${unit.text}\n${unit.closing_text}`), terms, scopes)
      .filter(({ eid }) => eid !== unit.eid)
      .toSorted((a, b) => b.term.length - a.term.length);
    if (used.length > 0) uses.set(unit.eid, [...new Set(used.map(({ eid }) => eid))]);
  }
  return uses;
}

function termTree(definitions: readonly Definition[], wordsOf: (text: string) => string[]): TermTree {
  const root: TermTree = { next: new Map(), definitions: new Map() };
  for (const definition of definitions) {
    let node = root;
    for (const word of wordsOf(definition.term)) {
      const next = node.next.get(word) ?? { next: new Map(), definitions: new Map() };
      node.next.set(word, next);
      node = next;
    }
    if (!node.definitions.has(definition.scope)) node.definitions.set(definition.scope, definition);
  }
  return root;
}

/** "Personal data breach" is one term, and no use of "personal data". The narrowest scope decides its meaning. */
function termsUsed(
  words: readonly string[],
  terms: TermTree,
  scopes: () => readonly (string | null)[],
): Definition[] {
  const used: Definition[] = [];
  for (let start = 0; start < words.length; start++) {
    let longest: { definition: Definition; last: number } | undefined;
    let node = terms.next.get(words[start] ?? '');
    for (let last = start; node; node = node.next.get(words[++last] ?? '')) {
      const { definitions } = node;
      const definition =
        definitions.size > 0 &&
        scopes()
          .map((scope) => definitions.get(scope))
          .find(Boolean);
      if (definition) longest = { definition, last };
    }
    if (!longest) continue;
    used.push(longest.definition);
    start = longest.last;
  }
  return used;
}

/** A form that a word shares with its plural. A stemmer would go too far: "processor" is not "processing". */
function singular(written: string, language: string): string {
  if (/^\p{Lu}{2,}s?$/u.test(written) && written.length <= 3) return written.replace(/s$/, '');
  const word = written.toLowerCase();
  if (word.length <= 3) return word;
  if (language === 'ru') return withoutEnding(word);
  if (language === 'fr') return word.replace(/(?<!e)aux$/, 'al').replace(/[sx]$/, '');
  if (language !== 'en') return word;
  return word.replace(/ies$/, 'y').replace(/(?<=ch|sh|ss|x)es$|(?<!s)s$/, '');
}
