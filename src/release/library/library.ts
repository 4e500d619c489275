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
  /** One of each pack: those that answer. */
  readonly releases: readonly ServedRelease[];
  /** Other releases of the same packs, which answer only a call that names them. */
  readonly alternatives: readonly ServedRelease[];
  readonly works: readonly HeldWork[];
  #acts: ActFinder | undefined;
  readonly #parts = new Map<string, Library>();

  constructor(releases: readonly ServedRelease[], alternatives: readonly ServedRelease[] = []) {
    this.releases = releases;
    this.alternatives = alternatives;
    this.works = releases.flatMap((release) =>
      release.catalogue.works.map((work) => ({ key: `${release.name} ${work.iri}`, release, work })),
    );
  }

  /** The library with these packs alone. The same packs give the same object, so what is cached on it is found again. */
  only(packs: readonly string[]): Library {
    const kept = this.releases.filter(({ pack }) => packs.includes(pack));
    return kept.length === this.releases.length ? this : this.#answeringFrom(kept);
  }

  /** The library in which these releases answer for their packs. It is cached likewise. */
  pinning(pinned: readonly ServedRelease[]): Library {
    if (pinned.every((release) => this.releases.includes(release))) return this;
    return this.#answeringFrom(
      this.releases.map((own) => pinned.find(({ pack }) => pack === own.pack) ?? own),
    );
  }

  /** All that a call can name. */
  get served(): readonly ServedRelease[] {
    return [...this.releases, ...this.alternatives];
  }

  #answeringFrom(releases: readonly ServedRelease[]): Library {
    const key = releases.map(({ name }) => name).join(' ');
    let part = this.#parts.get(key);
    if (part) return part;
    const alternatives = this.served.filter(
      (other) => !releases.includes(other) && releases.some(({ pack }) => pack === other.pack),
    );
    if (this.#parts.size >= MOST_PARTS) this.#parts.clear();
    this.#parts.set(key, (part = new Library(releases, alternatives)));
    return part;
  }

  /** Finds the names of these acts in a text. */
  get acts(): ActFinder {
    return (this.#acts ??= new ActFinder(this.works.map(({ key, work }) => ({ key, names: work.names }))));
  }
}
