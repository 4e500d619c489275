import { Automaton } from './patterns/automaton.js';
import { Grammar } from './patterns/grammar.js';
import type { Knows } from './reading/word.js';
import { ScannedText, type Span } from './scanned-text.js';
import type { Screening } from './screening.js';

/** Finds all of a pack's patterns in one pass over a text. */
export class Matcher {
  readonly #grammar: Grammar;
  readonly #automaton: Automaton;
  /** By pattern number, the lists that have the pattern. */
  readonly #lists: (readonly string[])[][];
  readonly #knows: Knows;

  constructor(screening: Screening) {
    const grammar = (this.#grammar = new Grammar(screening));
    const owners = new Map<string, (readonly string[])[]>();
    for (const list of new Set(listsOf(screening)))
      for (const source of list) owners.set(source, [...(owners.get(source) ?? []), list]);
    this.#lists = [...owners.values()];
    const patterns = [...owners.keys()].map((source) => grammar.pattern(source));
    this.#automaton = new Automaton(patterns, grammar.lexicon);
    this.#knows = (word) => grammar.lexicon.has(word) || grammar.reader.words.has(word);
  }

  scan(text: string): ScannedText {
    const { reader } = this.#grammar;
    const written = reader.asWritten(text, this.#knows);
    const words = reader.respelt(written);
    const matches = new Map<readonly string[], Span[]>();
    this.#automaton.run(words, (pattern, first, end) => {
      for (const list of this.#lists[pattern] ?? []) {
        const spans = matches.get(list);
        if (spans) spans.push({ first, end });
        else matches.set(list, [{ first, end }]);
      }
    });
    return new ScannedText(text, written, words, matches);
  }

  /** A context's value, read as the text is. */
  wordsOf(value: string): string[] {
    return this.#grammar.reader.asWritten(value, this.#knows).map((word) => word.text);
  }
}

function listsOf({ harmless, rules, elements }: Screening): (readonly string[])[] {
  return [
    ...rules.map((rule) => rule.patterns),
    ...elements.flatMap((element) => [element.triggers, ...element.met_by.all]),
    ...[...harmless, ...rules, ...elements].flatMap((own) => [own.unless, own.unless_sentence]),
    ...harmless.map((own) => own.up_to ?? []),
  ];
}
