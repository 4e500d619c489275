import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { Unauthorized } from '../../law/errors.js';
import type { Caller, Identify } from '../../operations/caller.js';
import type { Exchange } from '../exchange.js';
import { type Body, cutOffBeyond, isChunked, parseBody, readBody } from './body.js';
import { MOST_KEYS, placesOf, rateOf } from './counters.js';
import { type Limits, OverLimit } from './limits.js';

/** Lets a request in, or throws its refusal. */
export interface Admission {
  /** To a route that needs a caller. */
  caller(exchange: Exchange, request: Request): Promise<{ caller: Caller; body: Body }>;
  /** To a route that needs none, and reads the body itself. */
  stranger(exchange: Exchange, answer: () => Promise<void>): Promise<void>;
}

/**
 * An address pays only for requests without a valid credential, and a credential is checked even when its address has
 * nothing left. So strangers behind a proxy cannot lock out the others behind it.
 */
export function admission(limits: Limits, identify: Identify): Admission {
  const { rateWindow, maxBodyBytes } = limits;
  const credentials = { rate: rateOf(limits.rateLimit, rateWindow), places: placesOf(limits.maxConcurrent) };
  const addresses = {
    rate: rateOf(limits.addressRateLimit, rateWindow),
    places: placesOf(limits.addressMaxConcurrent),
  };
  /** Hashes of credentials that were valid when last seen. They wait for no place among the strangers. */
  const familiar = new LRUCache<string, true>({ max: MOST_KEYS });

  async function countStranger({ address }: Exchange): Promise<void> {
    const wait = await addresses.rate(address);
    if (wait === undefined) return;
    const message = `This address has made over ${limits.addressRateLimit} requests without a valid credential in ${rateWindow} s.`;
    throw new OverLimit('address_rate', message, '--address-rate-limit', wait);
  }

  /** A slow client can hold a place for long, so those who only wait for a check have places of their own. */
  function placeAmongStrangers({ address }: Exchange, pace: 'client' | 'server'): () => void {
    const leave = addresses.places(`${pace} ${address}`);
    if (leave) return leave;
    const message = `This address has ${limits.addressMaxConcurrent} requests in hand that are not yet authenticated.`;
    throw new OverLimit('address_concurrency', message, '--address-max-concurrent', 1);
  }

  async function identified(exchange: Exchange, request: Request): Promise<[Caller, Buffer | undefined]> {
    const { incoming } = exchange;
    const { authorization } = incoming.headers;
    const credential = authorization && hash('sha256', authorization, 'base64');
    const isFamiliar = credential !== undefined && familiar.get(credential);
    // The size of a chunked body is known only by reading it, and no check is spent on one that is too large.
    const readsFirst = !isFamiliar && isChunked(incoming);
    const leave = isFamiliar ? undefined : placeAmongStrangers(exchange, readsFirst ? 'client' : 'server');
    try {
      const bytes = readsFirst ? await readBody(incoming, maxBodyBytes) : undefined;
      const caller = await identify(request);
      if (credential && !isFamiliar) familiar.set(credential, true);
      return [caller, bytes];
    } catch (error) {
      if (error instanceof Unauthorized) {
        if (credential) familiar.delete(credential);
        await countStranger(exchange);
      }
      throw error;
    } finally {
      leave?.();
    }
  }

  async function countCaller(exchange: Exchange, { kind, id }: Caller): Promise<void> {
    const key = `${kind} ${kind === 'anonymous' ? exchange.address : id}`;
    const leave = credentials.places(key);
    if (!leave) {
      const message = `This caller already has ${limits.maxConcurrent} requests in hand.`;
      throw new OverLimit('concurrency', message, '--max-concurrent', 1);
    }
    exchange.leave = leave;
    const wait = await credentials.rate(key);
    if (wait === undefined) return;
    const message = `This caller has made over ${limits.rateLimit} requests in ${rateWindow} s.`;
    throw new OverLimit('rate', message, '--rate-limit', wait);
  }

  return {
    async caller(exchange, request) {
      const [caller, read] = await identified(exchange, request);
      exchange.caller = caller;
      await countCaller(exchange, caller);
      const bytes = read ?? (await readBody(exchange.incoming, maxBodyBytes));
      return { caller: { ...caller, visit: exchange }, body: parseBody(bytes, limits) };
    },
    async stranger(exchange, answer) {
      const { incoming } = exchange;
      exchange.leave = placeAmongStrangers(exchange, 'client');
      await countStranger(exchange);
      await (isChunked(incoming) ? Promise.race([cutOffBeyond(incoming, maxBodyBytes), answer()]) : answer());
    },
  };
}
