import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { LexpinError, messageOf } from '../../law/errors.js';
import { storageRefusal } from '../../law/storage.js';
import { requireWithinLimits, SEAL_FILES } from './layout.js';
import { isSafeSegment } from './name.js';

const STAGING = '.staging-';

/** A release in memory: file name to bytes. What is verified and what is served are these same buffers. */
export type ReleaseFiles = ReadonlyMap<string, Buffer>;

/**
 * Reads each file once. Whatever is not a plain file is not followed: it is entered, empty, under a name that no
 * release can list, so that verification reports it.
 */
export function readReleaseFolder(dir: string): ReleaseFiles {
  const files = new Map<string, Buffer>();
  let total = 0;
  try {
    const entries = fs.readdirSync(dir, { withFileTypes: true });
    for (const entry of entries.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
      requireWithinLimits(dir, entries.length, total);
      if (!entry.isFile()) {
        const what = entry.isDirectory() ? 'a folder' : entry.isSymbolicLink() ? 'a link' : 'not a file';
        files.set(`${entry.name} (${what})`, Buffer.alloc(0));
        continue;
      }
      // The flags hold even if the file becomes a link or a pipe after it was listed.
      const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK } = fs.constants;
      withOpen(join(dir, entry.name), O_RDONLY | O_NOFOLLOW | O_NONBLOCK, (file) => {
        total += fs.fstatSync(file).size;
        requireWithinLimits(dir, entries.length, total);
        files.set(entry.name, fs.readFileSync(file));
      });
    }
  } catch (cause) {
    if (cause instanceof LexpinError) throw cause;
    throw hasCode(cause, 'ENOENT', 'ENOTDIR')
      ? new LexpinError('release_not_found', `no release folder at \`${dir}\``, { cause })
      : new LexpinError('invalid_release', `cannot read \`${dir}\`: ${messageOf(cause)}`, { cause });
  }
  return files;
}

/**
 * Makes the folder appear whole or not at all. If it already holds the same content, however signed, it is left as
 * it is: of two builds at once the first wins, and both succeed.
 */
export function writeReleaseFolder(files: ReleaseFiles, dir: string): void {
  const unsafe = [...files.keys()].find((name) => !isSafeSegment(name));
  if (unsafe !== undefined) throw new LexpinError('invalid_release', `a release cannot hold \`${unsafe}\``);
  const parent = dirname(resolve(dir));
  // No tag begins with a dot, so what a kill leaves here is never taken for a release.
  const staging = join(parent, `${STAGING}${randomUUID()}`);
  try {
    fs.mkdirSync(staging, { recursive: true });
    for (const [name, bytes] of files) {
      withOpen(join(staging, name), 'wx', (file) => {
        fs.writeFileSync(file, bytes);
        fs.fsyncSync(file);
      });
    }
    syncFolder(staging);
    fs.renameSync(staging, dir);
    syncFolder(parent);
  } catch (cause) {
    if (!hasCode(cause, 'ENOTEMPTY', 'EEXIST', 'EPERM') || !fs.existsSync(dir)) {
      throw (
        storageRefusal(cause, dir) ??
        new LexpinError('invalid_root', `cannot write \`${dir}\`: ${messageOf(cause)}`, { cause })
      );
    }
    if (!hasSameContent(readReleaseFolder(dir), files)) {
      throw new LexpinError('release_exists', `\`${dir}\` already holds other content`, {
        hint: 'A release never changes. Use another tag, or remove that folder if it is damaged.',
      });
    }
  } finally {
    if (fs.existsSync(staging)) fs.rmSync(staging, { recursive: true });
  }
}

/** Deletes what killed writes left in a folder. The caller must know that none is under way. */
export function clearUnfinished(parent: string): void {
  for (const name of fs.readdirSync(parent))
    if (name.startsWith(STAGING)) fs.rmSync(join(parent, name), { recursive: true, force: true });
}

function hasSameContent(held: ReleaseFiles, files: ReleaseFiles): boolean {
  return (
    held.size === files.size &&
    [...files].every(([name, bytes]) =>
      SEAL_FILES.includes(name) ? held.has(name) : held.get(name)?.equals(bytes),
    )
  );
}

function syncFolder(dir: string): void {
  // Windows cannot flush a folder.
  if (process.platform !== 'win32') withOpen(dir, 'r', fs.fsyncSync);
}

function withOpen(path: string, flags: fs.OpenMode, use: (file: number) => void): void {
  const file = fs.openSync(path, flags);
  try {
    use(file);
  } finally {
    fs.closeSync(file);
  }
}

function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException).code ?? '');
}

export function requireFile(files: ReleaseFiles, name: string): Buffer {
  const bytes = files.get(name);
  if (!bytes) throw new LexpinError('invalid_release', `\`${name}\` is missing`);
  return bytes;
}
