import type { Server } from '@modelcontextprotocol/server';
import { LRUCache } from 'lru-cache';
import { accessKey, type Caller } from '../../operations/caller.js';
import type { Context, Operation } from '../../operations/operation.js';
import { type McpOptions, serverFactory } from '../server.js';
import { sliceOf } from './slice.js';

/** What `/mcp` offers. */
export interface Offer {
  /** What is served now. It is another object once releases are swapped. */
  readonly context: () => Context;
  readonly operations: readonly Operation[];
  readonly maxBytes?: number;
}

/** Makes a server for one request of one caller. */
type Servers = (caller: Caller) => Server;

const MOST_FACTORIES = 256;

/** The servers of `/mcp` or of a slice, on the releases of this moment. It refuses a slice that is unknown or retired. */
export function serversOf({
  context,
  operations,
  maxBytes,
}: Offer): (slice: string | undefined) => Promise<Servers> {
  const kept = new WeakMap<Context, Map<string | undefined, Servers>>();
  return async (slice) => {
    const now = context();
    let bySlice = kept.get(now);
    if (!bySlice) kept.set(now, (bySlice = new Map<string | undefined, Servers>()));
    let servers = bySlice.get(slice);
    if (servers) return servers;
    const narrow = slice === undefined ? undefined : await sliceOf(now, slice);
    servers = sharingFactories((caller) => {
      const whole = { context: now, operations, caller: { ...caller, maxBytes, visit: undefined } };
      return narrow?.(whole) ?? whole;
    });
    bySlice.set(slice, servers);
    return servers;
  };
}

/** Callers with the same access share what is costly to list. Each server still answers as its own caller. */
function sharingFactories(optionsFor: (caller: Caller) => McpOptions): Servers {
  const factories = new LRUCache<string, Servers>({ max: MOST_FACTORIES });
  return (caller) => {
    const key = accessKey(caller);
    let factory = factories.get(key);
    if (!factory) factories.set(key, (factory = serverFactory(optionsFor(caller))));
    return factory(caller);
  };
}
