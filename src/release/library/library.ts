import { ActFinder } from '../../law/citations/acts.js';
import type { Work } from '../corpus/catalogue.js';
import type { ServedRelease } from './served-release.js';

/** An act, in the release that holds it. */
export interface HeldWork {
  readonly key: string;
  readonly release: ServedRelease;
  readonly work: Work;
}

const MOST_PARTS = 200;

/** The releases that one process serves. */
export class Library {
  readonly releases: readonly ServedRelease[];
  readonly works: readonly HeldWork[];
  #acts: ActFinder | undefined;
  readonly #parts = new Map<string, Library>();

  constructor(releases: readonly ServedRelease[]) {
    this.releases = releases;
    this.works = releases.flatMap((release) =>
      release.catalogue.works.map((work) => ({ key: `${release.name} ${work.iri}`, release, work })),
    );
  }

  /** The library with these packs alone. The same packs give the same object, so what is cached on it is found again. */
  only(packs: readonly string[]): Library {
    const kept = this.releases.filter(({ pack }) => packs.includes(pack));
    if (kept.length === this.releases.length) return this;
    const key = kept.map(({ pack }) => pack).join(' ');
    let part = this.#parts.get(key);
    if (part) return part;
    if (this.#parts.size >= MOST_PARTS) this.#parts.clear();
    this.#parts.set(key, (part = new Library(kept)));
    return part;
  }

  /** Finds the names of these acts in a text. */
  get acts(): ActFinder {
    return (this.#acts ??= new ActFinder(this.works.map(({ key, work }) => ({ key, names: work.names }))));
  }
}
