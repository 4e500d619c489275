import { randomBytes } from 'node:crypto';

/** The prefix lets a person, or a scanner for leaked secrets, tell what it is. */
export function newSecret(): string {
  return `lexpin_${randomBytes(32).toString('hex')}`;
}

export function isSecret(text: string): boolean {
  return /^lexpin_[0-9a-f]{64}$/.test(text);
}
