import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { convertPathToPattern, globbySync, isGitIgnoredSync } from 'globby';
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

/**
 * The files in a folder that no ignore file excludes, from the top of its repository down. globby's own walk would
 * enter ignored folders, and follow links in search of ignore files, so it is asked for one folder at a time.
 */
export function filesIn(folder: string, excluded: readonly string[]): Entry[] {
  const above = foldersDownTo(folder);
  const top = above[0] ?? folder;
  const pattern = (path: string): string =>
    path === top ? '' : `${convertPathToPattern(relative(top, path))}/`;
  const ignoreFilesOf = (path: string): string[] =>
    IGNORE_FILES.filter((name) => existsSync(join(path, name))).map((name) => pattern(path) + name);

  const walk = (
    at: string,
    outer: readonly string[],
    nested: readonly ((path: string) => boolean)[],
  ): Entry[] => {
    const ignoreFiles = [...outer, ...ignoreFilesOf(at)];
    const options = { cwd: top, ignoreFiles, dot: true, onlyFiles: false, markDirectories: true };
    const entries = globbySync(`${pattern(at)}*`, {
      ...options,
      objectMode: true,
      followSymbolicLinks: false,
      expandDirectories: false,
    });
    const inner = at !== top && existsSync(join(at, '.gitignore')) ? [...nested, ignoredBelow(at)] : nested;
    return entries.flatMap(({ name, dirent }) => {
      const path = join(at, name);
      const isIgnored = nested.some((ignores) => ignores(dirent.isDirectory() ? path + sep : path));
      if (isIgnored || NEVER_SEARCHED.has(name) || excluded.includes(path)) return [];
      if (dirent.isDirectory()) return walk(path, ignoreFiles, inner);
      return dirent.isFile() || dirent.isSymbolicLink() ? [{ path, isLink: dirent.isSymbolicLink() }] : [];
    });
  };
  const outer = above.slice(0, -1);
  return walk(folder, outer.flatMap(ignoreFilesOf), outer.slice(1).map(ignoredBelow));
}

/** globby ties the patterns of a nested .gitignore to its own folder, while git applies them at any depth. */
function ignoredBelow(folder: string): (path: string) => boolean {
  const ignores = isGitIgnoredSync({ cwd: folder, deep: 1 } as { cwd: string });
  return (path) => ignores(relative(folder, path) + (path.endsWith(sep) ? '/' : ''));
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
    return { reason: isUtf16 ? 'UTF-16, not UTF-8' : 'binary', mayCite: isUtf16 };
  }
  if (statSync(path).size > LARGEST_MIB * 1024 * 1024)
    return { reason: `larger than ${LARGEST_MIB} MiB`, mayCite: true };
  return new TextDecoder().decode(readFileSync(path)).replaceAll(/\r\n?/g, '\n');
}
