import type { Server } from '@modelcontextprotocol/server';
import { LRUCache } from 'lru-cache';
import { accessKey, type Caller } from '../../operations/caller.js';
import type { Context, Operation } from '../../operations/operation.js';
import { serverFactory } from '../server.js';

/** What one address offers. */
export interface Offer {
  /** What is served now. It is another object once releases are swapped. */
  readonly context: () => Context;
  readonly operations: readonly Operation[];
  readonly maxBytes?: number;
}

const MOST_FACTORIES = 256;

/** A server for one request of one caller. What is costly is kept, for callers with the same access. */
export function serversOf({ context, operations, maxBytes }: Offer): (caller: Caller) => Server {
  const kept = new WeakMap<Context, LRUCache<string, ReturnType<typeof serverFactory>>>();
  return (identified) => {
    const caller = { ...identified, maxBytes };
    const now = context();
    let factories = kept.get(now);
    if (!factories) kept.set(now, (factories = new LRUCache({ max: MOST_FACTORIES })));
    const key = accessKey(caller);
    let factory = factories.get(key);
    if (!factory) factories.set(key, (factory = serverFactory({ context: now, operations, caller })));
    return factory(caller);
  };
}
