const LEAST_BYTES = 16 * 2 ** 20;
const BYTES_PER_UNIT = 400;
const BYTES_PER_ENTRY = 512;

/** Remembers what was computed for a key. When it is full, what was used longest ago gives way. */
export class Cache<Value> {
  readonly #values = new Map<string, Value>();
  readonly #bytesOf: (value: Value) => number;
  #free: number;

  /** The lists of a larger edition are longer, so it gets more room. */
  constructor(units: number, bytesOf: (value: Value) => number) {
    this.#free = Math.max(LEAST_BYTES, units * BYTES_PER_UNIT);
    this.#bytesOf = (value) => bytesOf(value) + BYTES_PER_ENTRY;
  }

  get(key: string, compute: () => Value): Value {
    const value = this.#values.get(key) ?? compute();
    if (!this.#values.delete(key)) this.#makeRoom(this.#bytesOf(value));
    this.#values.set(key, value);
    return value;
  }

  #makeRoom(bytes: number): void {
    this.#free -= bytes;
    if (this.#free >= 0) return;
    for (const [key, value] of this.#values) {
      this.#values.delete(key);
      this.#free += this.#bytesOf(value);
      if (this.#free >= 0) return;
    }
  }
}
