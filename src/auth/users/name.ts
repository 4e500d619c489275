import { LexpinError } from '../../law/errors.js';

/** Phones capitalize the first letter and add a space, and neither makes another user. */
export function plainName(written: string): string {
  return written.trim().normalize('NFKC').toLowerCase();
}

export function isUserName(name: string): boolean {
  return /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.@+-]{0,127}$/u.test(name);
}

export function readUserName(written: string): string {
  if (isUserName(plainName(written))) return plainName(written);
  throw new LexpinError('invalid_arguments', `\`${written}\` cannot be a user's name.`, {
    hint: 'Use up to 128 letters, digits, `.`, `_`, `@`, `+` and `-`, beginning with a letter or a digit.',
  });
}
