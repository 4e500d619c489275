import { unsignedReleaseOf } from '../../pack/build.js';
import { compilePack } from '../../pack/compile/compile.js';
import { loadPack } from '../../pack/load.js';
import { contentTag } from '../../release/format/name.js';
import { describedRelease } from '../../release/format/seal.js';
import { ServedRelease } from '../../release/library/served-release.js';
import { rootPath } from '../root.js';
import { sourceAccess } from '../source-access.js';
import type { ServeOptions } from './options.js';

/**
 * A pack's folder, compiled in memory: nothing is fetched, signed or installed. It has the name that `lexpin add`
 * would give it, so its receipts replay once it is added.
 */
export async function openDraft(folder: string, { root, sources }: ServeOptions): Promise<ServedRelease> {
  const pack = await loadPack(folder, sourceAccess({ sources, offline: true }, rootPath(root)));
  const compiled = compilePack(pack);
  const tag = contentTag(pack.recipe.version, compiled.contentDigest);
  const { files, meta } = describedRelease({ ...unsignedReleaseOf(pack, compiled), tag });
  return new ServedRelease(meta, files, { ok: true, meta, checks: [] });
}
