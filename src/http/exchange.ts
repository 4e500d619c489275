import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import type { Caller } from '../operations/caller.js';
import type { Visit } from '../operations/observer.js';
import { addressOf } from './limits/address.js';
import type { LimitName, Limits } from './limits/limits.js';

/** One request and its response: all that is counted and logged of them. */
export interface Exchange extends Visit {
  readonly incoming: IncomingMessage;
  readonly outgoing: ServerResponse;
  readonly address: string;
  door: Visit['door'];
  /** The route's pattern. The path itself is the caller's text, and may hold a secret. */
  route: string;
  caller?: Caller;
  /** The limit that refused it. */
  limit?: LimitName;
  /** Frees its place among the concurrent requests. */
  leave?: () => void;
}

/** Told when a request begins. What it returns is told when it has ended. */
export type WatchRequest = (exchange: Exchange) => (status: number) => void;

/** What proxies log for a client that went away before the answer. */
const CLIENT_CLOSED = 499;
const TIMED_OUT = 408;

/** An exchange ends when its route has answered and its response is closed, so hanging up frees no place early. */
export async function exchanging(
  { incoming, outgoing }: HttpBindings,
  { limits, watch }: { readonly limits: Limits; readonly watch: WatchRequest },
  answer: (exchange: Exchange) => Response | Promise<Response>,
): Promise<Response> {
  const exchange: Exchange = {
    incoming,
    outgoing,
    address: addressOf(incoming, limits.trustProxy),
    traceId: randomUUID(),
    door: 'rest',
    route: 'other',
    ended: false,
  };
  const ended = watch(exchange);
  let awaited = 2;
  let status = CLIENT_CLOSED;
  const step = (): void => {
    if ((awaited -= 1) > 0) return;
    exchange.ended = true;
    exchange.leave?.();
    ended(status);
  };
  outgoing.setHeader('x-trace-id', exchange.traceId);
  onceClosed(incoming, outgoing, () => {
    const cause: NodeJS.ErrnoException | null = incoming.socket.errored;
    if (outgoing.headersSent) status = outgoing.statusCode;
    else if (cause?.code === 'ERR_HTTP_REQUEST_TIMEOUT') status = TIMED_OUT;
    step();
  });
  try {
    return await answer(exchange);
  } finally {
    step();
  }
}

/** Node never closes a response that still waits behind another, on a pipelined connection, when the client hangs up. */
function onceClosed({ socket }: IncomingMessage, outgoing: ServerResponse, closed: () => void): void {
  if (socket.destroyed) return closed();
  if (outgoing.socket) return void outgoing.on('close', closed);
  socket.setMaxListeners(0).once('close', closed);
  outgoing.once('socket', () => {
    socket.off('close', closed);
    outgoing.on('close', closed);
  });
}
