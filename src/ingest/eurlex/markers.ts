import { hasWords } from '../hierarchy/wording.js';
import type { Ledger } from '../ledger.js';
import type { AmendmentMarks, Marked } from '../numbering/line-writer.js';

const MARKER = /[▼►]\s?(B|[A-Z]{1,2}\d+)(\s*—{3,})?|◄/g;

/** Follows a consolidation's markers: `▼M1` holds until the next `▼`, and `►C1` until its `◄`. */
export class Markers implements AmendmentMarks {
  readonly #ledger: Ledger;
  #passage = 'B';
  #phrases: string[] = [];
  #inAct = false;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  /** Until the act begins, `►M1` is an entry in the table of amendments and covers nothing. */
  beginAct(): void {
    this.#inAct = true;
  }

  /** Takes the markers out of the next block of text, and says which amendments cover its words. */
  strip(block: string): Marked {
    const keys = new Set<string>();
    const deletions = new Set<string>();
    let text = '';
    let from = 0;
    const keep = (words: string): void => {
      text += words;
      if (hasWords(words)) for (const key of this.#covering()) keys.add(key);
    };
    if (block.includes('▼')) this.beginAct();
    for (const match of this.#inAct ? block.matchAll(MARKER) : []) {
      const [marker, key, dashes] = match;
      keep(block.slice(from, match.index));
      from = match.index + marker.length;
      this.#ledger.discard('amendment_marker', marker);
      this.#follow(marker, key);
      if (key && dashes) deletions.add(key);
    }
    keep(block.slice(from));
    return { text, keys: [...keys], deletions: [...deletions] };
  }

  #follow(marker: string, key: string | undefined): void {
    if (key === undefined) this.#phrases.pop();
    else if (marker.startsWith('►')) this.#phrases.push(key);
    else [this.#passage, this.#phrases] = [key, []];
  }

  #covering(): string[] {
    const phrase = this.#phrases.at(-1);
    if (phrase === 'B') return [];
    return [this.#passage, phrase ?? 'B'].filter((key) => key !== 'B');
  }
}
