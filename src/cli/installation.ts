import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Where this copy of lexpin keeps its own files. The CLI always runs from the bundle in dist/.

const PACKAGE = fileURLToPath(new URL('..', import.meta.url));

export const DISCLAIMER_PATH = join(PACKAGE, 'DISCLAIMER.md');
export const PACKS_PATH = join(PACKAGE, 'packs');
export const PREBUILT_PATH = join(PACKAGE, 'dist', 'packs');
export const CONSOLE_PATH = join(PACKAGE, 'dist', 'console');
export const TEMPLATE_PATH = join(PACKAGE, 'templates', 'pack');
export const BIN_PATH = join(PACKAGE, 'bin', 'lexpin.js');

export const { version: VERSION } = JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8')) as {
  version: string;
};

/** Differs whenever the code or a bundled pack does. */
export function buildStamp(): string {
  return readFileSync(join(PACKAGE, 'dist', 'build-stamp'), 'utf8');
}

export function bundledPacks(): string[] {
  return readdirSync(PACKS_PATH)
    .filter((name) => !name.includes('.'))
    .toSorted();
}

export function bundledFolder(id: string): string {
  return join(PACKS_PATH, id);
}

/** The folder that a command's argument means: a pack's own, or else a bundled pack's by its id. */
export function packFolder(name: string): string {
  return bundledPacks().includes(name) && !existsSync(join(name, 'pack.yaml')) ? bundledFolder(name) : name;
}
