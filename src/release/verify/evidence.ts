import type { Bundle } from '@sigstore/bundle';
import { sha256 } from '../../law/digest.js';
import { messageOf } from '../../law/errors.js';
import { readBundle } from '../../trust/bundle.js';
import { loggedAt } from '../../trust/log-entry.js';
import { requireFile, type ReleaseFiles } from '../format/files.js';
import { MANIFEST_FILE, META_FILE, PROVENANCE_FILE, SIGNATURE_FILE } from '../format/layout.js';
import { readManifest, type SignatureManifest } from '../format/manifest.js';
import { readReleaseMeta, type ReleaseMeta } from '../format/meta.js';

/** A reason to refuse a release, and the file that it concerns. */
export class Problem extends Error {
  readonly file: string;

  constructor(file: string, message: string) {
    super(message.replace(`\`${file}\` `, ''));
    this.file = file;
  }
}

/** Runs one step of a check, and lays any failure at the door of `file`. */
export function concerning<T>(file: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(file, messageOf(error));
  }
}

interface SignedPart {
  readonly file: string;
  readonly bundle: () => Bundle;
  readonly loggedAt: () => Date;
}

/**
 * What the checks share, each piece worked out at most once. A piece that cannot be read throws its `Problem` in
 * every check that asks for it, and in no other.
 */
export interface Evidence {
  readonly files: ReleaseFiles;
  readonly digestOf: (name: string) => string;
  readonly meta: () => ReleaseMeta;
  readonly manifest: () => SignatureManifest;
  readonly signature: SignedPart;
  readonly provenance: SignedPart;
}

export function gatherEvidence(files: ReleaseFiles): Evidence {
  const manifest = once(MANIFEST_FILE, () => readManifest(files));
  const part = (file: string): SignedPart => {
    const bundle = once(file, () => readBundle(requireFile(files, file)));
    return { file, bundle, loggedAt: once(file, () => loggedAt(bundle(), manifest().log_key)) };
  };
  const digests = new Map<string, string>();
  const digestOf = (name: string): string => {
    const digest = digests.get(name) ?? concerning(name, () => sha256(requireFile(files, name)));
    digests.set(name, digest);
    return digest;
  };
  const meta = once(META_FILE, () => readReleaseMeta(files));
  return {
    files,
    digestOf,
    meta,
    manifest,
    signature: part(SIGNATURE_FILE),
    provenance: part(PROVENANCE_FILE),
  };
}

function once<T>(file: string, read: () => T): () => T {
  let outcome: { value: T } | { problem: unknown } | undefined;
  return () => {
    try {
      outcome ??= { value: concerning(file, read) };
    } catch (problem) {
      outcome = { problem };
    }
    if ('problem' in outcome) throw outcome.problem;
    return outcome.value;
  };
}
