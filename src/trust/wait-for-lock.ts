import pRetry from 'p-retry';
import { lock, type LockOptions } from 'proper-lockfile';

interface Wait {
  readonly retries: number;
  readonly minTimeout: number;
  readonly maxTimeout?: number;
  readonly factor?: number;
  readonly randomize?: boolean;
}

/** Waits only for a lock that another process holds. The library's own retries would wait out a read-only folder too. */
export function waitForLock(path: string, options: LockOptions, wait: Wait): Promise<() => Promise<void>> {
  return pRetry(() => lock(path, options), {
    ...wait,
    shouldRetry: (error) => 'code' in error && error.code === 'ELOCKED',
  });
}
