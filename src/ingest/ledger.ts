import { LexpinError } from '../law/errors.js';
import type { Unit } from '../law/unit.js';
import { characterBalance } from './character-balance.js';

const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/**
 * The proof that a read lost no text: each word of the source must be in a unit or in a named discard.
 * Markup can split a word (`1<sup>st</sup>`) that a unit holds whole, so the account is kept by letter.
 */
export class Ledger {
  readonly #received: string[] = [];
  readonly #placed: string[] = [];
  readonly #discards: Record<string, number> = {};

  /** Enters words of the source. They must come from a pass that knows nothing of how units are built. */
  source(text: string): void {
    this.#received.push(text);
  }

  /** Enters words that a reader adds on purpose: a spanning cell repeated in each row, or a note of its own. */
  add(text: string): void {
    this.#received.push(text);
  }

  /** Sets words aside for a named reason, such as `signature` or `page_header`. */
  discard(kind: string, text: string): void {
    this.#placed.push(text);
    const words = text.match(WORD)?.length ?? 0;
    if (words > 0) this.#discards[kind] = (this.#discards[kind] ?? 0) + words;
  }

  /** Enters the units, and returns the discards by kind if the account balances. */
  close(units: readonly Unit[]): Record<string, number> {
    const [received, placed] = [this.#received, this.#placed];
    for (const unit of units) {
      if (unit.num) placed.push(unit.num);
      if (unit.heading) placed.push(unit.heading);
      if (unit.text) placed.push(unit.text);
      if (unit.closing_text) placed.push(unit.closing_text);
      if (unit.notes) for (const note of unit.notes) placed.push(note);
    }
    if (!lettersBalance(received, placed)) throw unbalanced(openWords(received, placed));
    return this.#discards;
  }
}

function lettersBalance(received: readonly string[], placed: readonly string[]): boolean {
  const letters = new Map<string, number>();
  for (const [code, count] of characterBalance(received, placed)) {
    const [written = ''] = String.fromCodePoint(code).match(WORD) ?? [];
    // A raised digit is the digit that the source has inside `<sup>`.
    for (const letter of written.normalize('NFKD')) letters.set(letter, (letters.get(letter) ?? 0) + count);
  }
  return [...letters.values()].every((count) => count === 0);
}

function openWords(received: readonly string[], placed: readonly string[]): [string, number][] {
  const balance = new Map<string, number>();
  for (const [word] of received.join(' ').matchAll(WORD)) balance.set(word, (balance.get(word) ?? 0) + 1);
  for (const [word] of placed.join(' ').matchAll(WORD)) balance.set(word, (balance.get(word) ?? 0) - 1);
  return [...balance].filter(([, count]) => count !== 0);
}

function unbalanced(open: readonly (readonly [string, number])[]): LexpinError {
  const lost = open.filter(([, count]) => count > 0);
  const problem = lost.length > 0 ? 'would be lost' : 'would be repeated';
  const sample = (lost.length > 0 ? lost : open).slice(0, 8).map(([word]) => `\`${word}\``);
  return new LexpinError(
    'text_lost',
    `Words of the source ${problem} in reading it, such as ${sample.join(', ')}.`,
    {
      hint: 'The file uses markup that this reader does not know. Try another format of the same act.',
    },
  );
}
