import type { Tuple } from './tuples.js';

/** Up to this many tuples are simply compared in turn. */
const FEW = 6;

/** So that nobody can choose facts that collide. No order depends on it. */
// oxlint-disable-next-line no-restricted-properties -- it changes no answer
const SEED = (Math.random() * 2 ** 32) | 0;

/**
 * A map whose keys are tuples of one length. It hashes them itself, since a `Map` would need each key spelled out, or
 * a map for each argument, and either costs more than the rest of a derivation.
 */
export class TupleMap<Item> {
  readonly #like: Tuple | undefined;
  /** Each key, and then its item. */
  #entries: (Tuple | Item)[] | undefined;
  /** Pairs of a hash and the place of an item in `#entries`, by open addressing. At least half are empty. */
  #slots: Int32Array | undefined;

  /** With a pattern, tuples are told apart only by the arguments that it gives. */
  constructor(like?: Tuple) {
    this.#like = like;
  }

  get(tuple: Tuple): Item | undefined {
    const place = this.#placeOf(tuple, this.#slots ? this.#hashOf(tuple) : 0);
    return place === 0 ? undefined : (this.#entries?.[place] as Item);
  }

  /** Keeps the item unless the tuple has one already, and says whether it did. */
  add(tuple: Tuple, item: Item): boolean {
    const hash = this.#slots ? this.#hashOf(tuple) : 0;
    if (this.#placeOf(tuple, hash) !== 0) return false;
    const length = this.#entries?.push(tuple, item) ?? (this.#entries = [tuple, item]).length;
    if (this.#slots) occupy(this.#slots, hash, length - 1);
    if (this.#slots ? length * 2 > this.#slots.length : length > FEW * 2) this.#grow();
    return true;
  }

  set(tuple: Tuple, item: Item): void {
    if (!this.add(tuple, item) && this.#entries)
      this.#entries[this.#placeOf(tuple, this.#hashOf(tuple))] = item;
  }

  /** 0 if the tuple has no item. */
  #placeOf(tuple: Tuple, hash: number): number {
    const slots = this.#slots;
    if (!slots) {
      let place = (this.#entries?.length ?? 0) - 1;
      while (place > 0 && !this.#isKeyOf(place, tuple)) place -= 2;
      return Math.max(place, 0);
    }
    for (let at = hash * 2; ; at += 2) {
      at &= slots.length - 1;
      const place = slots[at + 1] ?? 0;
      if (place === 0 || (slots[at] === hash && this.#isKeyOf(place, tuple))) return place;
    }
  }

  #isKeyOf(place: number, tuple: Tuple): boolean {
    const key = this.#entries?.[place - 1] as Tuple;
    for (let at = 0; at < key.length; at += 1)
      if (key[at] !== tuple[at] && this.#like?.[at] !== null) return false;
    return true;
  }

  #hashOf(tuple: Tuple): number {
    let hash = SEED;
    for (let at = 0; at < tuple.length; at += 1) {
      const cell = this.#like?.[at] === null ? null : tuple[at];
      if (typeof cell === 'number') hash = mixed(mixed(hash, cell), cell / 2 ** 32);
      else if (cell)
        for (let unit = 0; unit < cell.length; unit += 1) hash = mixed(hash, cell.charCodeAt(unit));
      hash = mixed(hash, at);
    }
    return hash >>> 3;
  }

  #grow(): void {
    const old = this.#slots;
    const entries = this.#entries ?? [];
    const slots = (this.#slots = new Int32Array((old?.length ?? 16) * 4));
    if (old) for (let at = 0; at < old.length; at += 2) occupy(slots, old[at] ?? 0, old[at + 1] ?? 0);
    else
      for (let at = 0; at < entries.length; at += 2)
        occupy(slots, this.#hashOf(entries[at] as Tuple), at + 1);
  }
}

function mixed(hash: number, part: number): number {
  const product = Math.imul(hash ^ part, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function occupy(slots: Int32Array, hash: number, place: number): void {
  if (place === 0) return;
  let at = (hash * 2) & (slots.length - 1);
  while (slots[at + 1] !== 0) at = (at + 2) & (slots.length - 1);
  slots[at] = hash;
  slots[at + 1] = place;
}
