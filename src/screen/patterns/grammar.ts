import { LexpinError } from '../../law/errors.js';
import { nearest } from '../../law/nearest.js';
import { knowsNothing, Reader } from '../reading/reader.js';
import { BREAK } from '../reading/word.js';
import type { Wording } from '../screening.js';
import { choice, type Expression, sequence, single, wordless } from './expression.js';
import { Lexicon } from './lexicon.js';
import { parsePattern, refusePattern } from './parse.js';

const LONGEST_MATCH = 80;

export const BUILT_IN_SETS = new Map([
  ['number', single({ type: 'kind', kind: 'number' })],
  ['money', single({ type: 'kind', kind: 'money' })],
  ['word', single({ type: 'any' })],
  ['question-mark', wordless({ type: 'question' })],
]);

/** A pack's sets and spellings, which give its patterns their meaning. */
export class Grammar {
  readonly reader: Reader;
  readonly lexicon = new Lexicon();
  readonly #phrases: ReadonlyMap<string, readonly string[]>;
  readonly #sets = new Map(BUILT_IN_SETS);
  readonly #opened: string[] = [];

  constructor(wording: Wording) {
    this.reader = new Reader(wording);
    this.#phrases = new Map(Object.entries(wording.sets));
  }

  /** A whole pattern, which must say something and be bounded. */
  pattern(source: string): Expression {
    const expression = parsePattern(source, this);
    if (expression.fewest === 0) refusePattern(source, 'could match no words at all');
    if (expression.fewestNamed === 0) refusePattern(source, 'could match any word');
    if (/^[\s{]*~|~\d+[\s}]*$/.test(source)) refusePattern(source, 'starts or ends with a gap');
    if (expression.most > LONGEST_MATCH)
      refusePattern(source, `could span ${expression.most} words, and ${LONGEST_MATCH} is the most`);
    return expression;
  }

  /** One phrase of a set. */
  phrase(source: string): Expression {
    if (source.includes('{')) refusePattern(source, 'marks a finding inside a set');
    return parsePattern(source, this);
  }

  set(name: string): Expression {
    const known = this.#sets.get(name);
    if (known) return known;
    const phrases = this.#phrases.get(name);
    if (!phrases) {
      const [closest] = nearest(name, [...this.#phrases.keys(), ...BUILT_IN_SETS.keys()]);
      throw new LexpinError(
        'invalid_pack',
        `there is no set \`<${name}>\` (the nearest is \`<${closest}>\`)`,
      );
    }
    if (this.#opened.includes(name))
      throw new LexpinError(
        'invalid_pack',
        `the sets run in a circle: ${[...this.#opened, name].join(' -> ')}`,
      );
    this.#opened.push(name);
    try {
      const expression = choice(phrases.map((phrase) => this.phrase(phrase)));
      this.#sets.set(name, expression);
      return expression;
    } finally {
      this.#opened.pop();
    }
  }

  /** Plain words, read as a text is. */
  words(written: string, exact: boolean): Expression[] {
    const words = this.reader.respelt(this.reader.asWritten(written, knowsNothing));
    return words.map(({ text, before }, index) => {
      const word = single({ type: 'word', text, exact, symbols: this.lexicon.add(text, exact) });
      if (index === 0 || before < BREAK.pause) return word;
      if (before >= BREAK.sentence) refusePattern(written, 'has the end of a sentence in it');
      return sequence([wordless({ type: 'join', allows: BREAK.pause }), word]);
    });
  }
}
