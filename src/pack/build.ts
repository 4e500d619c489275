import { Corpus } from '../release/corpus/corpus.js';
import { DIFF_MANIFEST_FILE } from '../release/corpus/diff-manifest.js';
import { CORPUS_FILE } from '../release/corpus/schema.js';
import type { ReleaseFiles } from '../release/format/files.js';
import { sealRelease, type UnsignedRelease } from '../release/format/seal.js';
import { type CompiledPack, compilePack, type PackSources } from './compile/compile.js';
import { diffManifestOf, type EarlierRelease } from './diff/manifest.js';
import { asReleased } from './earlier-releases.js';

export interface Signing {
  readonly root: string;
  readonly builderVersion: string;
}

/** Signs a compiled pack under a tag. */
export function releaseOf(
  pack: PackSources,
  compiled: CompiledPack,
  options: Signing & { tag: string; previous?: EarlierRelease },
): Promise<ReleaseFiles> {
  const { previous, ...signing } = options;
  return sealRelease({ ...signing, ...unsignedReleaseOf(pack, compiled, previous) });
}

/** Its diff manifest covers `previous` and the pack's own earlier releases. */
export function unsignedReleaseOf(
  pack: PackSources,
  compiled: CompiledPack,
  previous?: EarlierRelease,
): UnsignedRelease {
  const declared = pack.recipe.earlier_releases
    .filter((release) => release.version !== previous?.tag)
    .map((release) => ({
      tag: release.version,
      corpus: new Corpus(compilePack(asReleased(pack, release)).bytes),
    }));
  const manifest = diffManifestOf(compiled, previous ? [...declared, previous] : declared);
  return {
    pack: pack.recipe.id,
    contentDigest: compiled.contentDigest,
    readiness: compiled.catalogue.readiness_label,
    artifacts: new Map([
      [CORPUS_FILE, compiled.bytes],
      [DIFF_MANIFEST_FILE, Buffer.from(`${JSON.stringify(manifest)}\n`)],
    ]),
    sources: pack.sources.flatMap((source) => source.locked),
  };
}
