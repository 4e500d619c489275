import type { Catalogue } from '../release/corpus/catalogue.js';
import { contentTag, releaseName } from '../release/format/name.js';
import { installRelease } from '../release/library/install.js';
import { openVerified, soundRelease } from '../release/library/open.js';
import { currentOf } from '../release/library/shelf.js';
import { readRoster } from '../trust/roster.js';
import { releaseOf, type Signing } from './build.js';
import { compilePack, type PackSources } from './compile/compile.js';
import type { Progress } from './compile/progress.js';

export interface Added {
  readonly release: string;
  readonly catalogue: Catalogue;
  /** The release that was current before: the same one if nothing changed. */
  readonly previous: string | null;
}

/** Builds, signs and installs a pack. `bundled` names the build of lexpin that brought it, if one did. */
export async function addPack(
  pack: PackSources,
  signing: Signing,
  bundled: string | null,
  progress?: Progress,
): Promise<Added> {
  const compiled = compilePack(pack, progress);
  const name = { pack: pack.recipe.id, tag: contentTag(pack.recipe.version, compiled.contentDigest) };
  const currentTag = currentOf(signing.root, name.pack)?.tag;
  const current = currentTag ? soundRelease(signing.root, { pack: name.pack, tag: currentTag }) : undefined;
  const files =
    current?.tag === name.tag
      ? current.files
      : await releaseOf(pack, compiled, { ...signing, tag: name.tag, previous: current });
  await installRelease(signing.root, name, files, bundled);
  return { release: releaseName(name), catalogue: compiled.catalogue, previous: current?.name ?? null };
}

/** Installs a release that was built elsewhere, if this root trusts it. */
export async function addRelease(root: string, path: string): Promise<Added> {
  const release = openVerified({ path }, readRoster(root));
  const tag = currentOf(root, release.pack)?.tag;
  await installRelease(root, release, release.files, null);
  return {
    release: release.name,
    catalogue: release.catalogue,
    previous: tag ? releaseName({ pack: release.pack, tag }) : null,
  };
}
