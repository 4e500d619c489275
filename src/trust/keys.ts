import { createPrivateKey, generateKeyPairSync, type KeyObject } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LexpinError, messageOf } from '../law/errors.js';
import type { Identity } from './identity.js';
import { withTrustLock } from './lock.js';
import { decodeKey, keyId, publicKeyOf } from './public-key.js';
import { writeRoster } from './roster-changes.js';
import { readRoster, type RosterEntry } from './roster.js';
import { writeWhole } from './write-whole.js';

export interface RootKeys {
  readonly signing: KeyObject;
  readonly log: KeyObject;
  readonly identity: Identity;
}

/** The root's private keys. First use makes them and enters them in the roster. */
export function openKeys(root: string): Promise<RootKeys> {
  return withTrustLock(root, () => {
    // With the others, so that copies of a new root can be replicas, and one that is mounted read-only can serve.
    if (!existsSync(keyPath(root, 'signing')))
      for (const purpose of ['journal', 'oauth'] as const) loadKey(root, purpose);
    return enrol(root, loadKey(root, 'signing'), loadKey(root, 'log'));
  });
}

export async function rootIdentity(root: string): Promise<Identity> {
  return (await openKeys(root)).identity;
}

/** Replaces the signing key. The old one stays in the roster for what it signed until now. The log goes on. */
export function rotateKey(root: string): Promise<{ retired: Identity; current: Identity }> {
  return withTrustLock(root, () => {
    const before = enrol(root, loadKey(root, 'signing'), loadKey(root, 'log'));
    return { retired: before.identity, current: enrol(root, makeKey(root, 'signing'), before.log).identity };
  });
}

/** The key that signs the journal's checkpoints, if the root has made one. It signs no release. */
export function heldJournalKey(root: string): KeyObject | undefined {
  return existsSync(keyPath(root, 'journal')) ? loadKey(root, 'journal') : undefined;
}

export async function openJournalKey(root: string): Promise<KeyObject> {
  return heldJournalKey(root) ?? withTrustLock(root, () => loadKey(root, 'journal'));
}

/** The key of the built-in authorization server. It signs no release. */
export async function openOAuthKey(root: string): Promise<KeyObject> {
  return existsSync(keyPath(root, 'oauth'))
    ? loadKey(root, 'oauth')
    : withTrustLock(root, () => loadKey(root, 'oauth'));
}

/** Brings the roster into line with the key files, which also completes a first use or rotation that was killed. */
function enrol(root: string, signing: KeyObject, log: KeyObject): RootKeys {
  const identity = { signing_key: publicKeyOf(signing), log_key: publicKeyOf(log) };
  const isCurrent = (entry: RosterEntry): boolean =>
    entry.kind === 'local' &&
    !entry.retired_at &&
    entry.signing_key === identity.signing_key &&
    entry.log_key === identity.log_key;
  const { signers } = readRoster(root);
  if (!signers.some(isCurrent)) {
    const retired_at = new Date().toISOString();
    const earlier = signers.map((entry) =>
      entry.kind === 'local' && !entry.retired_at ? { ...entry, retired_at } : entry,
    );
    const base = `local-${keyId(identity.signing_key)}`;
    const namesakes = signers.filter(({ name }) => name.startsWith(base)).length;
    const name = namesakes === 0 ? base : `${base}-${namesakes + 1}`;
    writeRoster(root, [...earlier, { name, kind: 'local', ...identity }]);
  }
  return { signing, log, identity };
}

type Purpose = 'signing' | 'log' | 'journal' | 'oauth';

function keyPath(root: string, purpose: Purpose): string {
  return join(root, 'keys', `${purpose}.pem`);
}

function loadKey(root: string, purpose: Purpose): KeyObject {
  const path = keyPath(root, purpose);
  if (!existsSync(path)) return makeKey(root, purpose);
  try {
    const key = createPrivateKey(readFileSync(path));
    decodeKey(publicKeyOf(key));
    return key;
  } catch (cause) {
    throw new LexpinError(
      'invalid_key',
      `\`${path}\` is not a usable P-256 private key: ${messageOf(cause)}`,
      {
        hint:
          purpose === 'journal'
            ? 'Restore it: the journal goes on only under the key that began it.'
            : 'Restore it, or move it away and a new key is made. Releases that it signed still verify.',
        cause,
      },
    );
  }
}

function makeKey(root: string, purpose: Purpose): KeyObject {
  const { privateKey: pem } = generateKeyPairSync('ec', {
    namedCurve: 'P-256',
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
    publicKeyEncoding: { type: 'spki', format: 'pem' },
  });
  mkdirSync(join(root, 'keys'), { recursive: true, mode: 0o700 });
  writeWhole(keyPath(root, purpose), pem, 0o600);
  return createPrivateKey(pem);
}
