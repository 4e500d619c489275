import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Exchange } from '../../http/exchange.js';
import type { LimitName } from '../../http/limits/limits.js';
import type { Metrics } from '../../http/metrics.js';
import type { Caller } from '../../operations/caller.js';
import type { Observation } from '../../operations/observer.js';

/** A flood of connections is one warning in this time. */
const QUIET_MS = 60_000;

/** Sees every request and operation of a server. It logs who called what and how that ended, never what was asked. */
export class Monitor {
  /** Only a server with an HTTP door has any. */
  metrics: Metrics | undefined;
  readonly exchanges = new Set<Exchange>();
  readonly #log: Logger;
  readonly #quietUntil = new Map<LimitName, number>();
  #running = 0;

  constructor(log: Logger) {
    this.#log = log;
  }

  readonly operation = (operation: string, caller: Caller): Observation => {
    const began = performance.now();
    // A request's first operation shares its trace id and its record.
    const visit = caller.visit?.ended === false && !caller.visit.operation ? caller.visit : undefined;
    if (visit) visit.operation = operation;
    const traceId = visit?.traceId ?? randomUUID();
    const door = caller.visit?.door ?? (caller.kind === 'operator' ? 'stdio' : 'mcp');
    this.#running += 1;
    return {
      traceId,
      end: (code) => {
        const ms = since(began);
        this.#running -= 1;
        this.metrics?.operation(operation, door, code ?? 'ok', ms / 1000);
        if (visit && !visit.ended) return void (visit.code = code);
        const { id: credential, tenant } = caller;
        this.#log.info({ trace_id: traceId, door, operation, code, credential, tenant, ms }, 'operation');
      },
    };
  };

  readonly request = (exchange: Exchange): ((status: number) => void) => {
    const began = performance.now();
    this.exchanges.add(exchange);
    return (status) => {
      const { traceId, incoming, route, operation, code, limit, caller, address } = exchange;
      const ms = since(began);
      this.exchanges.delete(exchange);
      this.metrics?.request(exchange, status, ms / 1000);
      this.#log[status >= 500 && code !== 'shutting_down' && route !== '/readyz' ? 'error' : 'info'](
        {
          trace_id: traceId,
          method: incoming.method,
          route,
          operation,
          status,
          code,
          limit,
          credential: caller?.id,
          tenant: caller?.tenant,
          address,
          ms,
        },
        'request',
      );
    };
  };

  readonly cut = (limit: LimitName): void => {
    this.metrics?.cut(limit);
    if (performance.now() < (this.#quietUntil.get(limit) ?? 0)) return;
    this.#quietUntil.set(limit, performance.now() + QUIET_MS);
    this.#log.warn({ limit }, 'A limit closed a connection');
  };

  /** Waits for the requests now in hand and for every operation, but not for a stream that only listens. */
  async idle(): Promise<void> {
    const inHand = [...this.exchanges];
    do await sleep(5);
    while (this.#running > 0 || inHand.some((exchange) => !exchange.ended && !onlyListens(exchange)));
  }
}

function onlyListens({ outgoing, operation }: Exchange): boolean {
  return !operation && String(outgoing.getHeader('content-type')).startsWith('text/event-stream');
}

function since(began: number): number {
  return Math.round((performance.now() - began) * 100) / 100;
}
