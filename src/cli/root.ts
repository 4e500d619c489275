import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { LexpinError } from '../law/errors.js';

/** An empty file whose presence says that a root takes every bundled pack, also those of later versions. */
const FOLLOWS_BUNDLED = 'with-bundled-packs';
const OWN_ENTRIES = [
  FOLLOWS_BUNDLED,
  'library',
  'workspace.sqlite',
  join('config', 'trust.yaml'),
  join('keys', 'signing.pem'),
];

export function rootPath(named: string | undefined): string {
  return named ? resolve(named) : envPaths('lexpin', { suffix: '' }).data;
}

/** The root of a command that writes. It is made if it is missing. */
export function rootToWrite(named: string | undefined): string {
  const root = rootPath(named);
  if (statSync(root, { throwIfNoEntry: false })?.isFile())
    throw new LexpinError('invalid_root', `The root \`${named ?? root}\` is a file, not a folder.`);
  mkdirSync(root, { recursive: true });
  return root;
}

/** The root of a command that answers. A mistyped path must not turn into an empty library. */
export function rootToRead(named: string | undefined): string {
  const root = rootPath(named);
  if (!named) return root;
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) {
    throw new LexpinError('invalid_root', `The root \`${named}\` is not a folder that exists.`, {
      hint: 'Check the path, or make an empty folder there to get the bundled packs.',
    });
  }
  if (isEmpty(root) || OWN_ENTRIES.some((entry) => existsSync(join(root, entry)))) return root;
  throw new LexpinError('invalid_root', `\`${named}\` is not a lexpin root: it holds something else.`, {
    hint: 'Name a root made by `lexpin add`, or an empty folder. If its first `add` was stopped, run that again.',
  });
}

/** The default root does, and so does a named one that was empty when it first answered. */
export function takesBundledPacks(root: string, named: string | undefined): boolean {
  if (named && isEmpty(root)) writeFileSync(join(root, FOLLOWS_BUNDLED), '');
  return followsBundledPacks(root, named);
}

export function followsBundledPacks(root: string, named: string | undefined): boolean {
  return !named || existsSync(join(root, FOLLOWS_BUNDLED));
}

function isEmpty(folder: string): boolean {
  return readdirSync(folder).length === 0;
}
