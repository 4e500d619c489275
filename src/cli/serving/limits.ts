import type { Limits } from '../../http/limits/limits.js';

type Rates = 'rateLimit' | 'addressRateLimit';

export type LimitOptions = Omit<Limits, Rates> & Partial<Pick<Limits, Rates>>;

/** Whoever serves their own machine without credentials meets no rate unless they ask for one. */
export function limitsOf(options: LimitOptions, needsCredentials: boolean): Limits {
  return {
    ...options,
    rateLimit: options.rateLimit ?? (needsCredentials ? 300_000 : 0),
    addressRateLimit: options.addressRateLimit ?? (needsCredentials ? 600 : 0),
  };
}
