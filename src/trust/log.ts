import type { KeyObject } from 'node:crypto';
import {
  appendFileSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  truncateSync,
} from 'node:fs';
import { join } from 'node:path';
import { LexpinError, messageOf } from '../law/errors.js';
import { storageRefusal } from '../law/storage.js';
import { openCheckpoint, signCheckpoint } from './checkpoint.js';
import { withTrustLock } from './lock.js';
import { inclusionProof, leafHash, rootHash, type TreeHead } from './merkle.js';
import { keyId, publicKeyOf, type PublicKey } from './public-key.js';
import { writeWhole } from './write-whole.js';

export interface Appended {
  readonly index: number;
  readonly head: TreeHead;
  readonly proof: Buffer[];
  readonly checkpoint: string;
}

/**
 * Adds one line to the root's release log. The entry is on disk before any checkpoint covers it, so a kill leaves
 * at worst a torn line or an entry that nobody was told of, and the log never signs two histories.
 */
export function appendToLog(root: string, logKey: KeyObject, entry: string): Promise<Appended> {
  const key = publicKeyOf(logKey);
  const folder = join(root, 'log', keyId(key));
  const [entriesPath, checkpointPath] = [join(folder, 'entries.jsonl'), join(folder, 'checkpoint')];
  return withTrustLock(root, () => {
    mkdirSync(folder, { recursive: true });
    const stored = existsSync(entriesPath) ? readFileSync(entriesPath) : Buffer.alloc(0);
    const whole = stored.subarray(0, stored.lastIndexOf('\n') + 1);
    const leaves = whole
      .toString()
      .split('\n')
      .slice(0, -1)
      .map((line) => leafHash(Buffer.from(line)));
    if (existsSync(checkpointPath)) requireHistory(leaves, readFileSync(checkpointPath, 'utf8'), key, folder);

    if (whole.length < stored.length) truncateSync(entriesPath, whole.length);
    appendDurably(entriesPath, `${entry}\n`);
    const index = leaves.push(leafHash(Buffer.from(entry))) - 1;
    const head = { size: leaves.length, root: rootHash(leaves) };
    const checkpoint = signCheckpoint(head, logKey);
    writeWhole(checkpointPath, checkpoint);
    return { index, head, proof: inclusionProof(leaves, index), checkpoint };
  });
}

function requireHistory(leaves: readonly Buffer[], checkpoint: string, key: PublicKey, folder: string): void {
  try {
    const signed = openCheckpoint(checkpoint, key);
    if (!rootHash(leaves.slice(0, signed.size)).equals(signed.root)) {
      throw new Error(`its first ${signed.size} entries are not those that it last signed`);
    }
  } catch (cause) {
    throw new LexpinError('invalid_root', `the log in \`${folder}\` is damaged: ${messageOf(cause)}`, {
      hint: 'Restore it, or move keys/log.pem away to start a new log. Existing releases still verify.',
      cause,
    });
  }
}

function appendDurably(path: string, line: string): void {
  const file = openSync(path, 'a');
  try {
    appendFileSync(file, line);
    fsyncSync(file);
  } catch (cause) {
    throw storageRefusal(cause, path) ?? cause;
  } finally {
    closeSync(file);
  }
}
