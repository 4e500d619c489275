import { draft, type Draft } from '../draft.js';
import { type Line, printed } from './line.js';

import { lastUnitOf, type Scribe } from './scribe.js';

/** A unit that is still being read, with its subparagraphs. */
export class Provision {
  readonly unit: Draft;
  readonly #scribe: Scribe;
  /** The subparagraph that takes the next words and list items. The first is the unit itself. */
  #current: Draft;
  #subparagraphs = 1;
  #closingLines: Line[] = [];
  /** Kept apart from the unit's text, which would be copied whole each time its end is read. */
  #latestWords: string;

  constructor(unit: Draft, scribe: Scribe) {
    this.unit = unit;
    this.#current = unit;
    this.#scribe = scribe;
    this.#latestWords = unit.text;
  }

  get isEmpty(): boolean {
    return this.unit.text === '' && this.unit.children.length === 0;
  }

  get announcesList(): boolean {
    return /[:—]/.test(this.#latestWords.slice(-1));
  }

  /** Whether a line finishes the sentence that led into this unit's list. */
  isClosedBy({ text }: Line): boolean {
    const last = this.#current.children.at(-1);
    if (!last || last.element === 'row') return false;
    const isMidSentence = this.#closingLines.length === 0 && lastUnitOf(last).text.endsWith(',');
    return isMidSentence || /^\p{Ll}/u.test(text);
  }

  addItem(item: Draft): void {
    if (item.element === 'para') this.close();
    // Words between two lists close nothing: they lead into the second.
    const leadIn = this.#closingLines.splice(0);
    if (leadIn.length > 0) this.#openSubparagraph();
    for (const words of leadIn) this.#append(words);
    (item.element === 'para' ? this.unit : this.#current).children.push(item);
  }

  addWords(words: Line): void {
    const hasList = this.#current.children.length > 0;

    if (hasList && (words.quoted || words.text === '' || this.isClosedBy(words))) {
      this.#closingLines.push(words);
      return;
    }
    if (hasList || !this.#isContinuedBy(words)) {
      this.close();
      this.#openSubparagraph();
    }
    this.#append(words);
  }

  close(): void {
    for (const words of this.#closingLines.splice(0)) {
      this.#current.closingText = joined(this.#current.closingText, printed(words));
      this.#scribe.annotate(this.#current, words);
    }
  }

  /** A subparagraph is at least a sentence, so a new one starts only where a sentence has ended. */
  #isContinuedBy({ text, quoted }: Line): boolean {
    return quoted || !/[.;!?…][’”“»"')]?$/.test(this.#latestWords) || /^(\p{Ll}|$)/u.test(text);
  }

  #openSubparagraph(): void {
    this.#subparagraphs += 1;
    this.#current = draft('paragraph', 'subpara', { label: String(this.#subparagraphs) });
    this.unit.children.push(this.#current);
  }

  #append(words: Line): void {
    this.#latestWords = printed(words);
    this.#current.text = joined(this.#current.text, this.#latestWords);
    this.#scribe.annotate(this.#current, words);
  }
}

function joined(text: string, more: string): string {
  return text === '' || more === '' ? text + more : `${text}\n${more}`;
}
