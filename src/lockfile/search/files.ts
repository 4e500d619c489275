import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { LexpinError } from '../../law/errors.js';

const LARGEST_MIB = 2;
const IGNORE_FILES = ['.gitignore', '.lexpinignore'];
const NEVER_SEARCHED = new Set(['.git', '.hg', '.svn', 'node_modules']);

export interface Skipped {
  readonly file: string;
  readonly reason: string;
}

export interface Entry {
  readonly path: string;
  readonly isLink: boolean;
}

export function requireFolder(folder: string): void {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new LexpinError('invalid_arguments', `\`${folder}\` is not a folder that exists.`);
}

/** The ignore patterns of one folder. */
interface Patterns {
  readonly folder: string;
  readonly patterns: Ignore;
}

/** The files in a folder that no ignore file excludes, from the top of its repository down. No link is followed. */
export function filesIn(folder: string, excluded: readonly string[]): Entry[] {
  const walk = (at: string, outer: readonly Patterns[]): Entry[] => {
    const inForce = [...outer, patternsOf(at)];
    return readdirSync(at, { withFileTypes: true }).flatMap((entry) => {
      const path = join(at, entry.name);
      if (NEVER_SEARCHED.has(entry.name) || excluded.includes(path)) return [];
      if (isIgnored(path, entry.isDirectory(), inForce)) return [];
      if (entry.isDirectory()) return walk(path, inForce);
      return entry.isFile() || entry.isSymbolicLink() ? [{ path, isLink: entry.isSymbolicLink() }] : [];
    });
  };
  return walk(folder, foldersDownTo(folder).slice(0, -1).map(patternsOf));
}

function patternsOf(folder: string): Patterns {
  const files = IGNORE_FILES.map((name) => join(folder, name)).filter((file) => existsSync(file));
  const written = files.map((file) => new TextDecoder().decode(readFileSync(file))).join('\n');
  return { folder, patterns: ignore({ ignorecase: false }).add(written) };
}

/** As in git, the innermost folder that has a pattern for a path decides. */
function isIgnored(path: string, isFolder: boolean, inForce: readonly Patterns[]): boolean {
  const verdicts = inForce.map(({ folder, patterns }) =>
    patterns.test(relative(folder, path).replaceAll(sep, '/') + (isFolder ? '/' : '')),
  );
  return verdicts.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}

/** From the top of the folder's repository. Outside a repository, the folder alone. */
function foldersDownTo(folder: string): string[] {
  const chain = [resolve(folder)];
  for (let at = resolve(folder); !existsSync(join(at, '.git')); chain.unshift((at = dirname(at))))
    if (dirname(at) === at) return chain.slice(-1);
  return chain;
}

/** `mayCite` is set for a file that is passed over although it is text. */
export function readText(path: string): string | { reason: string; mayCite: boolean } {
  const head = Buffer.alloc(8000);
  const descriptor = openSync(path, 'r');
  const length = readSync(descriptor, head);
  closeSync(descriptor);
  if (head.subarray(0, length).includes(0)) {
    const isUtf16 = /^(?:fffe|feff)$/.test(head.toString('hex', 0, 2));
    if (isUtf16) return { reason: 'UTF-16, not UTF-8', mayCite: true };
    // One stray NUL makes no binary of a file that is otherwise text.
    const mayCite = head.subarray(0, length).filter((byte) => byte < 9).length === 1;
    return { reason: mayCite ? 'text with a NUL character in it' : 'binary', mayCite };
  }
  if (statSync(path).size > LARGEST_MIB * 1024 * 1024)
    return { reason: `larger than ${LARGEST_MIB} MiB`, mayCite: true };
  return new TextDecoder().decode(readFileSync(path)).replaceAll(/\r\n?/g, '\n');
}
