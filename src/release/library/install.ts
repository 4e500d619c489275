import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LexpinError } from '../../law/errors.js';
import { nearest } from '../../law/nearest.js';
import { storageRefusal } from '../../law/storage.js';
import { writeDocument } from '../../trust/document.js';
import { waitForLock } from '../../trust/wait-for-lock.js';
import { writeWhole } from '../../trust/write-whole.js';
import { clearUnfinished, type ReleaseFiles, writeReleaseFolder } from '../format/files.js';
import { readReleaseMeta } from '../format/meta.js';
import { type ReleaseName, releaseName } from '../format/name.js';
import { soundRelease } from './open.js';
import type { ServedRelease } from './served-release.js';
import {
  citedMark,
  CURRENT,
  type Current,
  currentOf,
  currentPath,
  currentReleases,
  heldReleases,
  libraryFolder,
  releaseFolder,
  tagsOf,
} from './shelf.js';
import { sliceMayPin } from './slices.js';

/** Makes a release the current one. A reader sees the old one or the new one, whole, whenever this is stopped. */
export function installRelease(
  root: string,
  name: ReleaseName,
  files: ReleaseFiles,
  bundled: string | null,
): Promise<void> {
  return withLibraryLock(root, () => {
    const installed = soundRelease(root, name);
    if (!installed) {
      rmSync(releaseFolder(root, name), { recursive: true, force: true });
      writeReleaseFolder(files, releaseFolder(root, name));
    } else if (readReleaseMeta(installed.files).content_digest !== readReleaseMeta(files).content_digest) {
      throw new LexpinError(
        'release_exists',
        `Other content is already installed as \`${installed.name}\`.`,
        {
          hint: existsSync(citedMark(root, name))
            ? 'One name never means two contents, and a receipt cites this one. Give the new release another tag.'
            : `One name never means two contents. To replace it, run \`lexpin remove ${name.pack}\` first.`,
        },
      );
    }
    const before = currentOf(root, name.pack)?.tag;
    setCurrent(root, name.pack, { format: 1, tag: name.tag, bundled });
    // The one before stays: a server that is starting may have chosen it a moment ago.
    if (before !== name.tag) prune(root, name.pack, [name.tag, before]);
    clearUnfinished(join(libraryFolder(root), name.pack));
  });
}

export function removePack(root: string, pack: string): Promise<ReleaseName> {
  return withLibraryLock(root, () => {
    const installed = currentReleases(root);
    const release = installed.find((name) => name.pack === pack);
    if (!release) {
      const candidates = nearest(
        pack,
        installed.map((name) => name.pack),
      );
      throw new LexpinError('pack_not_found', `The pack \`${pack}\` is not installed.`, { candidates });
    }
    setCurrent(root, pack, { format: 1, tag: null, bundled: null });
    prune(root, pack, []);
    return release;
  });
}

/**
 * Saves a release that a receipt cites from pruning. A server may still answer from one that has been pruned,
 * so that is put back from memory. A pack that was never installed here is left where it is.
 */
export async function keepCited(root: string, release: ServedRelease): Promise<void> {
  const [mark, folder] = [citedMark(root, release), releaseFolder(root, release)];
  if (existsSync(mark) || !existsSync(currentPath(root, release.pack))) return;
  if (release.verification !== 'verified' && !existsSync(folder)) return;
  await withLibraryLock(root, () => {
    if (!existsSync(folder) && release.verification === 'verified') writeReleaseFolder(release.files, folder);
    writeFileSync(mark, '');
  });
}

/** Lets the next pruning take the releases that no receipt cites any more. */
export function forgetUncited(root: string, cited: ReadonlySet<string>): void {
  for (const name of heldReleases(root)) {
    if (!cited.has(releaseName(name))) rmSync(citedMark(root, name), { force: true });
  }
}

function setCurrent(root: string, pack: string, current: Current): void {
  writeWhole(currentPath(root, pack), writeDocument(current, CURRENT));
}

function prune(root: string, pack: string, kept: readonly (string | null | undefined)[]): void {
  for (const tag of tagsOf(root, pack)) {
    if (kept.includes(tag) || sliceMayPin(root, { pack, tag }) || existsSync(citedMark(root, { pack, tag })))
      continue;
    rmSync(releaseFolder(root, { pack, tag }), { recursive: true, force: true });
  }
}

async function withLibraryLock<Result>(root: string, change: () => Result): Promise<Result> {
  const folder = libraryFolder(root);
  mkdirSync(folder, { recursive: true });
  const options = { lockfilePath: join(folder, '.lock'), stale: 30_000 };
  const wait = { retries: 200, factor: 1, minTimeout: 200 };
  const unlock = await waitForLock(folder, options, wait).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code !== 'ELOCKED') throw storageRefusal(cause, folder) ?? cause;
    throw new LexpinError('root_busy', `Another lexpin is changing \`${folder}\`.`, {
      hint: 'Try again when it has finished.',
    });
  });
  try {
    return change();
  } finally {
    await unlock();
  }
}
