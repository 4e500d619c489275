import { createPublicKey } from 'node:crypto';
import { LexpinError } from '../law/errors.js';
import { heldJournalKey } from '../trust/keys.js';
import { readNamedFile } from '../trust/named-file.js';
import { decodeKey, type PublicKey, publicKeyOf } from '../trust/public-key.js';

// What the `receipts` commands read. None of it makes a journal or a key.

export function keyInFile(path: string): PublicKey {
  const pem = readNamedFile(path);
  try {
    const key = publicKeyOf(createPublicKey(pem));
    decodeKey(key);
    return key;
  } catch (cause) {
    throw new LexpinError('invalid_key', `\`${path}\` is not a P-256 public key in PEM.`, {
      hint: "The journal's owner gets it with `lexpin keys export --as journal`.",
      cause,
    });
  }
}

export function keyOfRoot(root: string): PublicKey {
  const key = heldJournalKey(root);
  if (key) return publicKeyOf(key);
  throw new LexpinError('invalid_key', `The root \`${root}\` has no journal key.`, {
    hint: 'To verify, give the public key with --key FILE. Its owner gets it with `lexpin keys export --as journal`.',
  });
}
