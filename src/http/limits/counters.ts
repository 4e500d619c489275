import { LRUCache } from 'lru-cache';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';

/** The most credentials or addresses remembered by one counter. The one longest unseen gives way. */
export const MOST_KEYS = 20_000;

/** Counts a request. Past the limit, it gives the seconds until the next window. */
export type Rate = (key: string) => Promise<number | undefined> | undefined;

export function rateOf(points: number, duration: number): Rate {
  if (points === 0) return () => undefined;
  const limiter = new RateLimiterMemory({ points, duration });
  // The limiter alone would keep a record and a timer for every address that it meets.
  const keys = new LRUCache<string, true>({ max: MOST_KEYS, dispose: (_, key) => void limiter.delete(key) });
  return (key) => {
    if (!keys.get(key)) keys.set(key, true);
    return limiter.consume(key).then(
      () => undefined,
      (refusal: unknown) => {
        if (!(refusal instanceof RateLimiterRes)) throw refusal;
        return Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
      },
    );
  };
}

/** Takes one of a key's places, if one is free, and gives what frees it. */
export type Places = (key: string) => (() => void) | undefined;

export function placesOf(most: number): Places {
  const taken = new Map<string, number>();
  return (key) => {
    const count = taken.get(key) ?? 0;
    if (most > 0 && count >= most) return undefined;
    taken.set(key, count + 1);
    return () => {
      const left = (taken.get(key) ?? 1) - 1;
      if (left === 0) taken.delete(key);
      else taken.set(key, left);
    };
  };
}
