import { LexpinError } from '../law/errors.js';
import type { Unit } from '../law/unit.js';

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const ASTRAL = /[\u{10000}-\u{10ffff}]/gu;
const CODE_UNITS = 0x10000;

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
    for (const unit of units) {
      for (const part of [unit.num, unit.heading, unit.text, unit.closing_text, ...(unit.notes ?? [])]) {
        if (part) this.#placed.push(part);
      }
    }
    const [received, placed] = [this.#received.join(' '), this.#placed.join(' ')];
    if (!lettersBalance(received, placed)) throw unbalanced(openWords(received, placed));
    return this.#discards;
  }
}

function lettersBalance(received: string, placed: string): boolean {
  const characters = new Map<number, number>();
  countCharacters(received, 1, characters);
  countCharacters(placed, -1, characters);
  const letters = new Map<string, number>();
  for (const [code, count] of characters) {
    const [written = ''] = String.fromCodePoint(code).match(WORD) ?? [];
    // A raised digit is the digit that the source has inside `<sup>`.
    for (const letter of written.normalize('NFKD')) letters.set(letter, (letters.get(letter) ?? 0) + count);
  }
  return [...letters.values()].every((count) => count === 0);
}

/** Every character of a source passes here twice, and a typed array is several times faster to walk than a string. */
function countCharacters(text: string, sign: 1 | -1, balance: Map<number, number>): void {
  const codeUnits = new Uint16Array(text.length);
  Buffer.from(codeUnits.buffer).write(text, 'utf16le');
  const counts = new Int32Array(CODE_UNITS);
  for (let at = 0; at < codeUnits.length; at++) counts[codeUnits[at]!]!++;
  const enter = (code: number, count: number): unknown =>
    balance.set(code, (balance.get(code) ?? 0) + sign * count);
  for (let code = 0; code < CODE_UNITS; code++) if (counts[code]! > 0) enter(code, counts[code]!);
  if (counts.subarray(0xd800, 0xdc00).some((count) => count > 0))
    for (const [pair] of text.matchAll(ASTRAL)) enter(pair.codePointAt(0)!, 1);
}

function openWords(received: string, placed: string): [string, number][] {
  const balance = new Map<string, number>();
  for (const [word] of received.matchAll(WORD)) balance.set(word, (balance.get(word) ?? 0) + 1);
  for (const [word] of placed.matchAll(WORD)) balance.set(word, (balance.get(word) ?? 0) - 1);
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
