import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { inject } from 'vitest';
import { lexpinJson, newFolder } from './cli.js';
import { sourcesFolder } from './shared.js';

/** A root that is built once a run, by whichever test file asks first. Tests must not change its library. */
async function sharedRoot(name, args) {
  const root = join(inject('scratch'), name);
  mkdirSync(root, { recursive: true });
  const unlock = await lock(root, { stale: 120_000, retries: { retries: 1500, factor: 1, minTimeout: 250 } });
  try {
    if (!existsSync(`${root}.built`)) await lexpinJson([...args, '--root', root]);
    writeFileSync(`${root}.built`, '');
  } finally {
    await unlock();
  }
  return root;
}

/** A root with the releases of a shared one, and a workspace of its own. */
export async function copyOfLibrary(shared) {
  const [from, root] = [await shared(), newFolder()];
  for (const part of ['library', 'config']) cpSync(join(from, part), join(root, part), { recursive: true });
  return root;
}

/** Every bundled pack, with its official texts. */
export const fullRoot = () => sharedRoot('full', ['add', '--all', '--sources', sourcesFolder, '--offline']);

/** An empty folder after its first query: every bundled pack, without official texts. */
export const offlineRoot = () => sharedRoot('offline', ['packs']);

export const housingRoot = () => sharedRoot('housing', ['add', 'us-fair-housing', 'sample-listing']);

export const hipaaRoot = () =>
  sharedRoot('hipaa', ['add', 'us-hipaa', '--sources', sourcesFolder, '--offline']);

export const fixtureRoot = () => sharedRoot('fixture', ['add', 'fixreg']);
