import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { UnsignedRelease } from '../../release/format/seal.js';

/** A bundled pack, compiled without the publishers' texts when the package was built. Each root signs it for itself. */
export interface Prebuilt extends Omit<UnsignedRelease, 'artifacts'> {
  readonly tag: string;
  /** The build of lexpin that compiled it. */
  readonly stamp: string;
  /** The digests of the sources that it, or a pack that it imports, went without. */
  readonly lacking: readonly string[];
  readonly artifactNames: readonly string[];
}

const INDEX_FILE = 'prebuilt.json';

export function writePrebuilt(
  folder: string,
  prebuilt: Prebuilt,
  artifacts: UnsignedRelease['artifacts'],
): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of artifacts) writeFileSync(join(folder, `${name}.gz`), gzipSync(bytes));
  // Last, so that a build that was stopped leaves nothing that counts.
  writeFileSync(join(folder, INDEX_FILE), JSON.stringify(prebuilt));
}

export function readPrebuilt(folder: string): Prebuilt | undefined {
  const path = join(folder, INDEX_FILE);
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Prebuilt) : undefined;
}

/** Nothing if one is missing or fails gzip's checksum, so that damage is never signed. */
export function readArtifacts(
  folder: string,
  { artifactNames }: Prebuilt,
): UnsignedRelease['artifacts'] | undefined {
  try {
    return new Map(artifactNames.map((name) => [name, gunzipSync(readFileSync(join(folder, `${name}.gz`)))]));
  } catch {
    return undefined;
  }
}
