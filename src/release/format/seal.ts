import { sha256 } from '../../law/digest.js';
import { LexpinError } from '../../law/errors.js';
import { FORMAT, readDocument, writeDocument, type DocumentKind } from '../../trust/document.js';
import { localSigner, signFile, signStatement, type ReleaseSigner } from '../../trust/signer.js';
import { type ReleaseFiles, requireFile } from './files.js';
import {
  FIXED_FILES,
  MANIFEST_FILE,
  META_FILE,
  PROVENANCE_FILE,
  requireWithinLimits,
  SIGNATURE_FILE,
  SOURCES_FILE,
} from './layout.js';
import { MANIFEST } from './manifest.js';
import { META, type ReleaseMeta } from './meta.js';
import { isSafeSegment, parseReleaseName, releaseName } from './name.js';
import { PROVENANCE, provenanceOf } from './provenance.js';
import { SOURCES, type LockedSource } from './sources.js';

/** All of a release that is the same whoever signs it. */
export interface UnsignedRelease {
  readonly pack: string;
  readonly contentDigest: string;
  readonly readiness: string;
  /** `corpus.sqlite` and `diff-manifest.json`. */
  readonly artifacts: ReadonlyMap<string, Buffer>;
  readonly sources: readonly LockedSource[];
}

export interface SealInput extends UnsignedRelease {
  readonly root: string;
  readonly tag: string;
  readonly builderVersion: string;
  /** Signs instead of the root's own key. */
  readonly signer?: ReleaseSigner | undefined;
}

interface DescribedRelease {
  readonly files: Map<string, Buffer>;
  readonly meta: ReleaseMeta;
  /** Of `files`, by name. */
  readonly digests: Readonly<Record<string, string>>;
}

/** The files of a release that need no key. Each file that is added names the digests of those before it. */
export function describedRelease(input: UnsignedRelease & { readonly tag: string }): DescribedRelease {
  const { pack, tag } = parseReleaseName(releaseName(input));
  const files = new Map<string, Buffer>();
  const digests: Record<string, string> = {};
  const add = (name: string, bytes: Buffer): void => {
    files.set(name, bytes);
    digests[name] = sha256(bytes);
  };

  for (const [name, bytes] of input.artifacts) {
    if (!isSafeSegment(name) || FIXED_FILES.includes(name)) {
      throw new LexpinError('invalid_release', `an artifact cannot be named \`${name}\``);
    }
    add(name, bytes);
  }
  const size = [...files.values()].reduce((sum, bytes) => sum + bytes.length, 0);
  requireWithinLimits(releaseName(input), files.size + FIXED_FILES.length, size);

  add(SOURCES_FILE, readable(SOURCES_FILE, { format: FORMAT, sources: [...input.sources] }, SOURCES));
  const meta: ReleaseMeta = {
    format: FORMAT,
    pack,
    tag,
    content_digest: input.contentDigest,
    readiness_label: input.readiness,
    artifacts: { ...digests },
    sources: [...new Set(input.sources.map((source) => source.sha256))],
  };
  add(META_FILE, readable(META_FILE, meta, META));
  return { files, meta, digests };
}

/** Turns built artifacts into a release. */
export async function sealRelease(input: SealInput): Promise<ReleaseFiles> {
  const { files, meta, digests } = describedRelease(input);
  const metaDigest = sha256(requireFile(files, META_FILE));
  const statement = readable(
    PROVENANCE_FILE,
    provenanceOf(meta, metaDigest, input.sources, input.builderVersion),
    PROVENANCE,
  );

  const signer = input.signer ?? (await localSigner(input.root));
  const provenance = await signStatement(signer, statement);
  const keys = { signing_key: signer.signingKey, log_key: signer.logKey };
  const signed = { ...digests, [PROVENANCE_FILE]: sha256(provenance) };
  const manifest = writeDocument(
    { format: FORMAT, pack: meta.pack, tag: meta.tag, ...keys, files: signed },
    MANIFEST,
  );
  return files
    .set(PROVENANCE_FILE, provenance)
    .set(MANIFEST_FILE, manifest)
    .set(SIGNATURE_FILE, await signFile(signer, manifest));
}

/** A log entry cannot be taken back, so nothing is signed that verification would refuse to read. */
function readable<T>(name: string, value: T, kind: DocumentKind<T>): Buffer {
  return writeDocument(readDocument(name, writeDocument(value, kind), kind), kind);
}
