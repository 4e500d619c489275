import { LexpinError } from '../../law/errors.js';
import type { Roster } from '../../trust/roster.js';
import { releaseName } from '../format/name.js';
import { verifyRelease } from '../verify/verify.js';
import { openUnverified, openVerified, type ReleaseLocation } from './open.js';
import type { ServedRelease } from './served-release.js';
import { quickStamp, restamp, type Stamp } from './stamp.js';

/** A release that a server leaves out, and why. */
export interface Refusal {
  /** Its name, or its folder if it was asked for by that alone. */
  readonly release: string;
  readonly error: LexpinError;
}

/** What came of reading a folder. It holds until the folder or the roster changes. */
interface Reading {
  readonly stamp: Stamp;
  /** What is served for that folder. With a refusal, it is the release that was to be replaced. */
  readonly served?: ServedRelease;
  readonly refusal?: Refusal;
}

/** With `exactly`, no other release may stand in, so a refusal throws. */
export type Open = (locations: readonly ReleaseLocation[], exactly?: boolean) => Promise<ServedRelease[]>;

type OpenDraft = (folder: string) => Promise<ServedRelease>;

/**
 * Opens the releases of one process, round after round, reading only what has changed. In the first round a release
 * that is refused throws. In a later one it is noted, and the one that it was to replace stands in.
 */
export class Opener {
  readonly #skipsChecks: boolean;
  readonly #openDraft: OpenDraft | undefined;
  #readings = new Map<string, Reading>();
  /** As it was in the last round. */
  #roster: Roster | undefined;
  /** What that roster says of each release that was held against it. */
  #trusted = new WeakMap<ServedRelease, boolean>();

  /** With `openDraft`, each folder is a pack's and not a release's. */
  constructor(skipsChecks = false, openDraft?: OpenDraft) {
    this.#openDraft = openDraft;
    this.#skipsChecks = skipsChecks;
  }

  get refusals(): Refusal[] {
    return [...this.#readings.values()].flatMap(({ refusal }) => refusal ?? []);
  }

  /** Whether the last round's roster still vouches for a release, even if that round failed. */
  trusts(release: ServedRelease): boolean {
    if (release.verification !== 'verified' || !this.#roster) return true;
    const isTrusted = this.#trusted.get(release) ?? verifyRelease(release.files, this.#roster).ok;
    this.#trusted.set(release, isTrusted);
    return isTrusted;
  }

  /** The next round reads each refused folder again, though it looks the same. */
  retry(): void {
    for (const [path, reading] of this.#readings)
      if (reading.refusal) this.#readings.set(path, { ...reading, stamp: '' });
  }

  /** What `choose` does not open is let go, and is freed once no request holds it. */
  async round<Chosen>(roster: Roster, choose: (open: Open) => Promise<Chosen>): Promise<Chosen> {
    const isFirst = this.#roster === undefined;
    this.#trust(roster);
    const wanted = new Set<string>();
    const chosen = await choose(async (locations, exactly) => {
      for (const { path } of locations) wanted.add(path);
      const readings = await Promise.all(
        locations.map((location) => this.#reading(location, roster, isFirst)),
      );
      for (const { refusal, served } of readings)
        if (refusal && (isFirst || (exactly && served?.name !== refusal.release))) throw refusal.error;
      return readings.flatMap(({ served }) => served ?? []);
    });
    const kept = [...wanted].map((path) => [path, this.#readings.get(path) as Reading] as const);
    const standingIn = [...this.#readings].filter(
      ([, { served, refusal }]) =>
        served && !refusal && kept.some(([, reading]) => reading.served === served),
    );
    this.#readings = new Map([...kept, ...standingIn]);
    return chosen;
  }

  #trust(roster: Roster): void {
    if (JSON.stringify(roster) === JSON.stringify(this.#roster)) return;
    this.#roster = roster;
    this.#trusted = new WeakMap();
    this.retry();
    // A release whose signer is no longer trusted must not go on saying `verified`, and none stands in for it.
    for (const [path, { served }] of this.#readings)
      if (served && !this.trusts(served)) this.#readings.set(path, { stamp: '' });
  }

  async #reading(location: ReleaseLocation, roster: Roster, isFirst: boolean): Promise<Reading> {
    const { path, name } = location;
    const known = this.#readings.get(path);
    const { stamp, isSame } = isFirst
      ? { stamp: quickStamp(path), isSame: true }
      : restamp(path, known?.stamp, this.#openDraft !== undefined);
    if (known && isSame) {
      this.#readings.set(path, { ...known, stamp });
      return known;
    }
    const replaced = (
      known ?? [...this.#readings.values()].find(({ served }) => name && served?.pack === name.pack)
    )?.served;
    let reading: Reading;
    try {
      const served = await this.#open(location, roster);
      this.#trusted.set(served, true);
      reading = { stamp, served };
    } catch (error) {
      if (!(error instanceof LexpinError)) throw error;
      reading = { stamp, served: replaced, refusal: { release: name ? releaseName(name) : path, error } };
    }
    this.#readings.set(path, reading);
    return reading;
  }

  #open(location: ReleaseLocation, roster: Roster): ServedRelease | Promise<ServedRelease> {
    if (this.#openDraft) return this.#openDraft(location.path);
    return this.#skipsChecks ? openUnverified(location) : openVerified(location, roster);
  }
}
