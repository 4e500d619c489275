import { sha256 } from '../../law/digest.js';
import { LexpinError } from '../../law/errors.js';
import { countAttempt, findUser, forgetAttempts, type User } from '../../workspace/credentials/users.js';
import type { Workspace } from '../../workspace/workspace.js';
import { isUserName, plainName } from './name.js';
import { NO_PASSWORD, passwordMatches } from './password.js';

const MOST_ATTEMPTS = 5;
const WINDOW_MS = 10 * 60_000;

export class TooManyAttempts extends LexpinError {
  /** Seconds. */
  readonly retryAfter: number;

  constructor(until: string) {
    const seconds = Math.max(1, Math.ceil((Date.parse(until) - Date.now()) / 1000));
    super('rate_limited', `Too many attempts with this name. Try again in ${Math.ceil(seconds / 60)} min.`);
    this.retryAfter = seconds;
  }
}

/**
 * The user with this name and password, if there is one. A name that nobody has takes the same work and meets the same
 * limit, which is kept in the workspace so that it holds across replicas.
 */
export async function signIn(
  workspace: Workspace,
  written: string,
  password: string,
): Promise<User | undefined> {
  const name = plainName(written);
  const found = await workspace.use(async (database) => {
    const lapsesAt = new Date(Date.now() + WINDOW_MS).toISOString();
    const { attempts, expires_at } = await countAttempt(database, sha256(name), lapsesAt);
    if (attempts > MOST_ATTEMPTS) throw new TooManyAttempts(expires_at);
    return isUserName(name) ? findUser(database, name) : undefined;
  });
  if (!(await passwordMatches(password, found?.passwordHash ?? NO_PASSWORD))) return undefined;
  await workspace.use((database) => forgetAttempts(database, sha256(name)));
  return found?.user;
}
