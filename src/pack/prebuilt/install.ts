import { sealRelease } from '../../release/format/seal.js';
import { installRelease } from '../../release/library/install.js';
import { soundRelease } from '../../release/library/open.js';
import { currentOf } from '../../release/library/shelf.js';
import type { Signing } from '../build.js';
import { SourceCache } from '../sources/source-cache.js';
import { readArtifacts, readPrebuilt } from './stored.js';

/**
 * Signs and installs a prebuilt pack, if that gives the very release that compiling it would. It does not when the
 * root has a text to build in, or holds other content that the new release must be compared with.
 */
export async function installPrebuilt(folder: string, signing: Signing, stamp: string): Promise<boolean> {
  const { root } = signing;
  const prebuilt = readPrebuilt(folder);
  if (prebuilt?.stamp !== stamp || new SourceCache(root).holdsAny(prebuilt.lacking)) return false;
  if ((currentOf(root, prebuilt.pack)?.tag ?? prebuilt.tag) !== prebuilt.tag) return false;
  const artifacts = readArtifacts(folder, prebuilt);
  if (!artifacts) return false;
  const files =
    soundRelease(root, prebuilt)?.files ?? (await sealRelease({ ...signing, ...prebuilt, artifacts }));
  await installRelease(root, prebuilt, files, stamp);
  return true;
}
