import type { ActFinder, ActMention } from './acts.js';
import { plain } from './words.js';

/** A pattern that `Passage.match` tries at one offset, in any letter case. The `u` flag would slow it. */
export function sticky(source: string): RegExp {
  return new RegExp(source, 'iy');
}

/** A text in which citations are read, with the acts that it names. */
export class Passage {
  readonly text: string;
  readonly mentions: readonly ActMention[];
  readonly #starts: ReadonlyMap<number, ActMention> | undefined;
  readonly #ends: ReadonlyMap<number, ActMention> | undefined;

  constructor(
    readonly written: string,
    readonly acts: ActFinder,
    /** The text is meant as one citation, so that a number by itself is one. */
    readonly isCitation = false,
  ) {
    this.text = plain(written);
    this.mentions = acts.find(this.text);
    if (this.mentions.length === 0) return;
    this.#starts = new Map(this.mentions.map((mention) => [mention.start, mention]));
    this.#ends = new Map(this.mentions.map((mention) => [mention.end, mention]));
  }

  match(pattern: RegExp, at: number): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(this.text);
  }

  /** Where the pattern ends, or `null` if it is not there. */
  after(pattern: RegExp, at: number): number | null {
    const match = this.match(pattern, at);
    return match && at + match[0].length;
  }

  actFrom(start: number): ActMention | undefined {
    return this.#starts?.get(start);
  }

  actUntil(end: number): ActMention | undefined {
    return this.#ends?.get(end);
  }
}
