import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LexpinError } from '../law/errors.js';
import { PACK_ID } from '../pack/recipe/recipe.js';
import { PROFILE } from '../rules/program/profile.js';
import { bundledPacks } from './installation.js';

// What the commands that start a pack share.

/** Writes files into a folder that is empty or does not exist. */
export function writePackFolder(folder: string, files: ReadonlyMap<string, string | Uint8Array>): void {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (stats && (!stats.isDirectory() || readdirSync(folder).length > 0)) {
    throw new LexpinError('invalid_arguments', `\`${folder}\` exists and is not an empty folder.`, {
      hint: 'Name a new folder. Nothing was written.',
    });
  }
  for (const [name, content] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { flag: 'wx' });
  }
}

export function nextCommands(folder: string): string {
  const typed = /^[\w./-]+$/.test(folder) ? folder : JSON.stringify(folder);
  return `Next: lexpin test ${typed}, then lexpin add ${typed}`;
}

export function refuseId(id: string): void {
  if (!PACK_ID.test(id)) {
    throw new LexpinError('invalid_arguments', `\`${id}\` cannot be a pack's id.`, {
      hint: 'Give one of lower-case letters, digits and hyphens with --id.',
    });
  }
  if (id === PROFILE || bundledPacks().includes(id)) {
    throw new LexpinError('invalid_arguments', `The id \`${id}\` belongs to a pack that comes with lexpin.`, {
      hint: 'Give another with --id.',
    });
  }
}
