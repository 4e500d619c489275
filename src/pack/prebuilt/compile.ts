import { contentTag } from '../../release/format/name.js';
import { unsignedReleaseOf } from '../build.js';
import { compilePack } from '../compile/compile.js';
import { loadPack } from '../load.js';
import type { SourceAccess } from '../sources/gather.js';
import { writePrebuilt } from './stored.js';

/** Compiles a pack as an empty root would, and notes each source that the build looked for. */
export async function prebuildPack(folder: string, out: string, stamp: string): Promise<void> {
  const lacking = new Set<string>();
  const cache: SourceAccess['cache'] = {
    find: ({ sha256 }) => void lacking.add(sha256),
    later: () => [],
    keep: () => undefined,
  };
  const pack = await loadPack(folder, { cache });
  const { artifacts, ...release } = unsignedReleaseOf(pack, compilePack(pack));
  const tag = contentTag(pack.recipe.version, release.contentDigest);
  writePrebuilt(
    out,
    { ...release, tag, stamp, lacking: [...lacking], artifactNames: [...artifacts.keys()] },
    artifacts,
  );
}
