import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** A digest of these files and folders, to tell whether what was made from them is still fresh. */
export function stampOf(paths) {
  const hash = createHash('sha256');
  const enter = (path) => {
    if (statSync(path).isFile()) hash.update(`${path}\0`).update(readFileSync(path));
    else for (const name of readdirSync(path).toSorted()) enter(join(path, name));
  };
  for (const path of paths) if (existsSync(path)) enter(path);
  return hash.digest('hex').slice(0, 16);
}

export const BUILD_STAMP_FILE = 'dist/build-stamp';
export const TYPES_STAMP_FILE = 'dist/types/build-stamp';
export const PREBUILT_STAMP_FILE = 'dist/packs/build-stamp';

export const buildStamp = () =>
  stampOf(['src', 'web', 'packs', 'bin', 'scripts', 'package.json', 'package-lock.json']);
