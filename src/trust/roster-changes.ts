import { dayOf, isIsoDate } from '../law/dates.js';
import { sha256 } from '../law/digest.js';
import { LexpinError } from '../law/errors.js';
import { nearest } from '../law/nearest.js';
import { FORMAT, readDocument, writeDocument } from './document.js';
import { readIdentity } from './identity.js';
import { readTrustedRoot } from './keyless.js';
import { withTrustLock } from './lock.js';
import { readNamedFile } from './named-file.js';
import { keyId } from './public-key.js';
import { readRoster, ROSTER, rosterPath, type RosterEntry } from './roster.js';
import { writeWhole } from './write-whole.js';

export interface Grant {
  readonly packs: readonly string[];
  readonly name?: string | undefined;
  /** The last day (UTC) on which the signer is trusted. */
  readonly expires?: string | undefined;
}

export interface KeylessIdentity {
  readonly issuer: string;
  readonly subject: string;
  readonly trustedRootFile: string;
}

type ForeignEntry = Exclude<RosterEntry, { kind: 'local' }>;

/** Trusts the keys in a file that `exportIdentity` wrote on another root. */
export async function trustKey(root: string, identityFile: string, grant: Grant): Promise<RosterEntry> {
  const { signing_key, log_key } = readIdentity(identityFile, readNamedFile(identityFile));
  const name = grant.name ?? `key-${keyId(signing_key)}`;
  return enter(root, { name, kind: 'key', signing_key, log_key, ...termsOf(grant) });
}

export async function trustKeyless(
  root: string,
  identity: KeylessIdentity,
  grant: Grant,
): Promise<RosterEntry> {
  const { issuer, subject, trustedRootFile } = identity;
  if (!issuer || !subject)
    throw new LexpinError('invalid_arguments', 'a keyless signer needs an issuer and a subject');
  const text = new TextDecoder().decode(readNamedFile(trustedRootFile));
  readTrustedRoot(trustedRootFile, text);
  const name = grant.name ?? `keyless-${sha256(`${issuer}\n${subject}`).slice(0, 16)}`;
  const trusted_root = JSON.stringify(JSON.parse(text));
  return enter(root, { name, kind: 'keyless', issuer, subject, ...termsOf(grant), trusted_root });
}

/** Removes a signer. Whatever it signed stops verifying. */
export function distrust(root: string, name: string): Promise<RosterEntry> {
  return withTrustLock(root, () => {
    const { signers } = readRoster(root);
    const entry = signers.find((signer) => signer.name === name);
    if (!entry) {
      const candidates = nearest(
        name,
        signers.map((signer) => signer.name),
      );
      throw new LexpinError('invalid_arguments', `no signer \`${name}\` in the roster`, { candidates });
    }
    if (entry.kind === 'local' && !entry.retired_at) {
      throw new LexpinError('invalid_arguments', `\`${name}\` is the key that this root signs with`, {
        hint: 'Run `lexpin keys rotate` first.',
      });
    }
    writeRoster(
      root,
      signers.filter((signer) => signer !== entry),
    );
    return entry;
  });
}

/** The caller holds the trust lock. */
export function writeRoster(root: string, signers: RosterEntry[]): void {
  const bytes = writeDocument({ format: FORMAT, signers }, ROSTER);
  // A roster that could not be read back would stop every command.
  readDocument(rosterPath(root), bytes, ROSTER);
  writeWhole(rosterPath(root), bytes);
}

/** Trusting a signer again adds packs, and moves its expiry only when one is given. */
function enter(root: string, entry: ForeignEntry): Promise<RosterEntry> {
  return withTrustLock(root, () => {
    const { signers } = readRoster(root);
    const known = signers.find(({ name }) => name === entry.name);
    if (known && (known.kind === 'local' || signerOf(known) !== signerOf(entry))) {
      throw new LexpinError('invalid_arguments', `the roster has another signer named \`${entry.name}\``, {
        hint: 'Choose another --name, or remove that signer first.',
      });
    }
    const merged = { ...known, ...entry, packs: [...new Set([...(known?.packs ?? []), ...entry.packs])] };
    writeRoster(root, [...signers.filter((signer) => signer !== known), merged]);
    return merged;
  });
}

function signerOf(entry: ForeignEntry): string {
  return JSON.stringify(
    entry.kind === 'key' ? [entry.signing_key, entry.log_key] : [entry.issuer, entry.subject],
  );
}

function termsOf({ packs, name, expires }: Grant): { packs: string[]; expires?: string } {
  const refuse = (message: string, hint: string): LexpinError =>
    new LexpinError('invalid_arguments', message, { hint });
  if (packs.length === 0) throw refuse('a signer is trusted only for named packs', 'Add --pack ID.');
  const odd = [...packs, ...(name === undefined ? [] : [name])].find(
    (word) => !/^[a-z0-9][\w.-]{0,63}$/i.test(word),
  );
  if (odd !== undefined)
    throw refuse(
      `\`${odd}\` is not a name`,
      'Use letters, digits, `.`, `_` and `-`. There are no wildcards.',
    );
  if (name?.startsWith('local-'))
    throw refuse(`\`${name}\` is kept for this root's own keys`, 'Choose another --name.');
  if (expires === undefined) return { packs: [...packs] };
  if (!isIsoDate(expires)) throw refuse(`\`${expires}\` is not a date`, 'Write it as YYYY-MM-DD.');
  if (expires < dayOf(new Date()))
    throw refuse(`\`${expires}\` has passed`, 'To end trust now, run `lexpin trust remove NAME`.');
  return { packs: [...packs], expires };
}
