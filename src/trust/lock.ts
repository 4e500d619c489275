import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { LexpinError, messageOf } from '../law/errors.js';
import { storageRefusal } from '../law/storage.js';
import { waitForLock } from './wait-for-lock.js';

// The wait outlasts the staleness, so the lock of a killed process delays the next one and does not stop it.
const STALE_MS = 10_000;
const RETRIES = { retries: 300, minTimeout: 10, maxTimeout: 100, randomize: true };

/** Runs `change` while no other process changes this root's keys, roster or log. */
export async function withTrustLock<T>(root: string, change: () => T): Promise<T> {
  const folder = join(root, 'config');
  let release: () => Promise<void>;
  try {
    mkdirSync(folder, { recursive: true });
    release = await waitForLock(join(folder, 'trust'), { realpath: false, stale: STALE_MS }, RETRIES);
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'ELOCKED') {
      throw new LexpinError('root_busy', `another process holds the keys of \`${root}\``, {
        hint: 'Try again when it has finished.',
      });
    }
    throw (
      storageRefusal(cause, folder) ??
      new LexpinError('invalid_root', `cannot write in \`${root}\`: ${messageOf(cause)}`, { cause })
    );
  }
  try {
    return change();
  } finally {
    await release();
  }
}
