import { createHash } from 'node:crypto';
import { createReadStream, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { globby } from 'globby';
import { create, extract, type ReadEntry } from 'tar';
import * as z from 'zod';
import { LexpinError, messageOf } from '../../law/errors.js';
import { type DocumentKind, FORMAT, readDocument, writeDocument } from '../../trust/document.js';

// A backup is a .tar.gz of a root whose workspace is a SQLite file, with a manifest of every file's hash.

const MANIFEST_FILE = 'lexpin-backup.json';

const manifestSchema = z.strictObject({
  format: z.literal(FORMAT),
  created_at: z.string(),
  lexpin_version: z.string(),
  files: z.record(z.string(), z.string()),
});

export type Manifest = z.infer<typeof manifestSchema>;

const MANIFEST: DocumentKind<Manifest> = {
  syntax: 'json',
  schema: manifestSchema,
  invalid: 'invalid_backup',
  largestMib: 64,
};

/** A private folder in `parent` for the length of `work`. It holds keys, so an interruption removes it too. */
export async function inScratch<Result>(
  parent: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(parent, '.lexpin-'));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  const interrupted = (signal: NodeJS.Signals): void => {
    remove();
    process.kill(process.pid, signal);
  };
  process.once('SIGINT', interrupted).once('SIGTERM', interrupted);
  try {
    return await work(folder);
  } finally {
    process.off('SIGINT', interrupted).off('SIGTERM', interrupted);
    remove();
  }
}

export async function packArchive(folder: string, file: string, version: string): Promise<Manifest> {
  const files = await hashesIn(folder);
  const manifest = {
    format: FORMAT,
    created_at: new Date().toISOString(),
    lexpin_version: version,
    files,
  } as const;
  writeFileSync(join(folder, MANIFEST_FILE), writeDocument(manifest, MANIFEST));
  await create({ cwd: folder, file, gzip: true, portable: true, strict: true, mode: 0o600 }, [
    MANIFEST_FILE,
    ...Object.keys(files),
  ]);
  const written = await open(file, 'r+');
  await written.sync().finally(() => written.close());
  return manifest;
}

/** Leaves in `folder` exactly the files that the manifest lists. */
export async function unpackArchive(file: string, folder: string): Promise<Manifest> {
  const refused = (reason: string, cause?: unknown): LexpinError =>
    new LexpinError('invalid_backup', `\`${file}\` is cut off, damaged or no lexpin backup: ${reason}.`, {
      hint: 'Nothing was restored.',
      cause,
    });
  try {
    // `strict` refuses a path that leaves the folder. A link is left out, and so is missed below if it is listed.
    const filter = (_: string, entry: object): boolean => (entry as ReadEntry).type === 'File';
    extract({ file, cwd: folder, sync: true, strict: true, preserveOwner: false, filter });
  } catch (cause) {
    if ('syscall' in (cause as Error)) throw cause;
    throw refused(messageOf(cause), cause);
  }
  const path = join(folder, MANIFEST_FILE);
  if (!existsSync(path)) throw refused(`it has no ${MANIFEST_FILE}`);
  const manifest = readDocument(file, readFileSync(path), MANIFEST);
  rmSync(path);
  const found = await hashesIn(folder);
  const odd = Object.keys({ ...manifest.files, ...found }).find(
    (name) => manifest.files[name] !== found[name],
  );
  if (odd !== undefined) throw refused(`\`${odd}\` is not as its manifest says`);
  return manifest;
}

async function hashesIn(folder: string): Promise<Record<string, string>> {
  const hashes: [string, string][] = [];
  for (const name of (await globby('**', { cwd: folder, dot: true })).toSorted()) {
    const hash = createHash('sha256');
    await pipeline(createReadStream(join(folder, name)), hash);
    hashes.push([name, hash.digest('hex')]);
  }
  return Object.fromEntries(hashes);
}
