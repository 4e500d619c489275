import type { Relationship } from '../corpus/relationship.js';
import type { ServedRelease } from './served-release.js';

/** What these releases say of other packs, each once. The other pack need not be among them. */
export function relationshipsOf(releases: readonly ServedRelease[]): Relationship[] {
  const stated = releases.flatMap(({ relationships }) => relationships);
  return [...new Map(stated.map((each) => [JSON.stringify(each), each])).values()];
}
