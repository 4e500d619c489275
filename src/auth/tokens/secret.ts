import { randomBytes } from 'node:crypto';

/** The prefix lets a person, or a scanner for leaked secrets, tell what it is. */
export function newSecret(): string {
  return `lexpin_${randomBytes(32).toString('hex')}`;
}

/** What was meant as a secret in a pasted text, such as a whole header, even if it is cut short or mistyped. */
export function secretIn(text: string): string | undefined {
  return /lexpin_\w+/.exec(text)?.[0];
}

export function isSecret(text: string): boolean {
  return /^lexpin_[0-9a-f]{64}$/.test(text);
}
