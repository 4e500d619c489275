import type { Amendment } from '../../law/unit.js';
import type { Basis } from '../../release/corpus/stored-unit.js';
import type { ComparedEdition } from './compare.js';

/** Says what made each difference between two editions, from the marks in the later one. */
export class Attribution {
  readonly #after: ComparedEdition;
  readonly #fresh: readonly Amendment[];

  constructor(before: ComparedEdition, after: ComparedEdition) {
    this.#after = after;
    const known = new Set(before.amendments.map((amendment) => amendment.name));
    this.#fresh = after.amendments.filter((amendment) => !known.has(amendment.name));
  }

  /** For words under these marks. Only an amendment that the earlier edition lacks can explain a difference. */
  marked(keys: readonly string[]): Basis | undefined {
    const amendments = this.#fresh.filter((amendment) => keys.includes(amendment.key));
    if (amendments.length === 0) return undefined;
    const name = amendments.map(nameOf).join('; ');
    const corrected = amendments.every(({ kind }) => kind === 'corrigendum') && amendments.at(-1)?.date;
    if (corrected) return { name, corrected_on: corrected };
    const [effective] = amendments.flatMap((amendment) => amendment.effective ?? []).toSorted();
    return effective ? { name, effective_on: effective } : { name };
  }

  /** For a difference that the source does not mark. Naming an amendment as its cause would be a guess. */
  unmarked(): Basis {
    const edition = this.#after.date === null ? 'The later text' : `The edition of ${this.#after.date}`;
    if (this.#after.units.length === 0)
      return { name: `${edition} is the notice that the act was repealed${this.#included()}` };
    return { name: `${edition} marks no amending act here${this.#included()}` };
  }

  #included(): string {
    return this.#fresh.length === 0 ? '' : `; it includes ${this.#fresh.map(nameOf).join('; ')}`;
  }
}

function nameOf({ kind, name, date }: Amendment): string {
  return kind === 'corrigendum' && date !== null ? `${name} (published ${date})` : name;
}
