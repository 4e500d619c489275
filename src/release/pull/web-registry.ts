import { LexpinError } from '../../law/errors.js';
import { download } from '../../net/client.js';
import { webAddress } from '../../net/guard.js';
import type { NetworkOptions } from '../../net/options.js';
import type { ReleaseFiles } from '../format/files.js';
import {
  FIXED_FILES,
  LARGEST_RELEASE,
  MANIFEST_FILE,
  META_FILE,
  requireWithinLimits,
} from '../format/layout.js';
import { readManifest } from '../format/manifest.js';
import { readReleaseMeta } from '../format/meta.js';
import { releaseName, type ReleaseName } from '../format/name.js';
import { archiveName, readArchive } from './archive.js';

// An object store that may not be listed answers 403 for a file that it does not have.
const ABSENT = new Set([403, 404, 410]);
const TIMEOUT_MS = 15 * 60_000;

/** Reads a release from a static file server, or from a GitHub repository's release assets. */
export async function readFromWeb(
  registry: string,
  name: ReleaseName,
  network: NetworkOptions,
): Promise<ReleaseFiles> {
  const { folder, archive } = addressesOf(webAddress(registry), name);
  let received = 0;
  const get = async (url: string): Promise<Buffer | undefined> => {
    const maxBytes = Math.min(network.maxBytes ?? Infinity, LARGEST_RELEASE - received);
    const timeoutMs = network.timeoutMs ?? TIMEOUT_MS;
    // Some servers label a stored .tar.gz as an encoding unless they are told that none is wanted.
    const headers = url === archive ? { 'accept-encoding': 'identity' } : undefined;
    const { status, body } = await download(
      { url, chosenBy: 'operator', headers },
      { ...network, maxBytes, timeoutMs, totalTimeoutMs: 2 * timeoutMs },
    );
    if (ABSENT.has(status)) return undefined;
    if (status !== 200) throw new LexpinError('fetch_failed', `\`${url}\` answered HTTP ${status}`);
    received += body.length;
    return body;
  };

  const files = new Map<string, Buffer>();
  const collect = async (wanted: Iterable<string>): Promise<void> => {
    for (const file of wanted) {
      const bytes = await get(`${folder}/${encodeURIComponent(file)}`);
      if (bytes) files.set(file, bytes);
    }
  };
  const lists = [MANIFEST_FILE, META_FILE];
  await collect(lists);
  if (files.size > 0) {
    const names = new Set([...FIXED_FILES, ...listedFiles(files)]);
    requireWithinLimits(folder, names.size, received);
    await collect([...names].filter((file) => !lists.includes(file)));
    return files;
  }
  const packed = await get(archive);
  if (packed) return readArchive(archive, packed);
  throw new LexpinError('release_not_found', `no release \`${releaseName(name)}\` at \`${registry}\``, {
    hint: `Neither ${folder}/${MANIFEST_FILE} nor ${archive} is there, or they are not public.`,
  });
}

function addressesOf(registry: URL, name: ReleaseName): { folder: string; archive: string } {
  const path = registry.pathname.split('/').filter(Boolean);
  const base = [registry.origin, ...path].join('/');
  const archive = encodeURIComponent(archiveName(name));
  if (registry.origin === 'https://github.com' && path.length === 2) {
    const folder = `${base.replace(/\.git$/, '')}/releases/download/${encodeURIComponent(releaseName(name))}`;
    return { folder, archive: `${folder}/${archive}` };
  }
  return { folder: `${base}/${name.pack}/${encodeURIComponent(name.tag)}`, archive: `${base}/${archive}` };
}

/** A web folder cannot be listed, so the release's own lists say what to ask for. Their names are plain segments. */
function listedFiles(files: ReleaseFiles): string[] {
  const readers = [() => readManifest(files).files, () => readReleaseMeta(files).artifacts];
  return readers.flatMap((read) => {
    try {
      return Object.keys(read());
    } catch {
      // Verification reports a list that cannot be read.
      return [];
    }
  });
}
