import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { LexpinError } from '../../law/errors.js';

/** N, r and p: 32 MiB for each hash. They are stored with it, so that they can rise. */
const COST = [2 ** 15, 8, 3];
const SHORTEST = 8;
const LONGEST = 1024;
const MOST_WAITING = 32;

/** No password has this hash, and checking one against it takes as long as against any other. */
export const NO_PASSWORD = written('', Buffer.alloc(32));

export async function hashPassword(password: string): Promise<string> {
  // No browser's password field can hold a line break.
  if (password.length < SHORTEST || password.length > LONGEST || /[\r\n]/.test(password))
    throw new LexpinError(
      'invalid_arguments',
      `A password is one line of ${SHORTEST} to ${LONGEST} characters.`,
    );
  const salt = randomBytes(16).toString('base64url');
  return written(salt, await derive(password, salt, COST));
}

export async function passwordMatches(password: string, stored: string): Promise<boolean> {
  const [, cost = '', salt = '', hash = ''] = stored.split('$');
  return timingSafeEqual(
    await derive(password, salt, cost.split(',').map(Number)),
    Buffer.from(hash, 'base64url'),
  );
}

function written(salt: string, hash: Buffer): string {
  return ['scrypt', COST.join(), salt, hash.toString('base64url')].join('$');
}

let last: Promise<unknown> = Promise.resolve();
let waiting = 0;

/** One at a time: a crowd of sign-ins would otherwise take every thread that files and look-ups need. */
async function derive(password: string, salt: string, [N, r, p]: readonly number[]): Promise<Buffer> {
  if (waiting >= MOST_WAITING)
    throw new LexpinError('rate_limited', 'The service is busy. Try again in a moment.');
  const hash = (): Promise<Buffer> =>
    new Promise((resolve, reject) =>
      scrypt(password.normalize('NFKC'), salt, 32, { N, r, p, maxmem: 2 ** 28 }, (error, key) =>
        error ? reject(error) : resolve(key),
      ),
    );
  const hashed = last.then(hash, hash);
  last = hashed;
  waiting++;
  return hashed.finally(() => waiting--);
}
