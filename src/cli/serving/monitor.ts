import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import type { Exchange } from '../../http/exchange.js';
import type { Caller } from '../../operations/caller.js';
import type { Observation } from '../../operations/observer.js';

/** Sees every request and operation of a server. It logs who called what and how that ended, never what was asked. */
export class Monitor {
  readonly #log: Logger;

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
    return {
      traceId,
      end: (code) => {
        if (visit && !visit.ended) return void (visit.code = code);
        const { id: credential, tenant } = caller;
        const record = { trace_id: traceId, door, operation, code, credential, tenant, ms: since(began) };
        this.#log.info(record, 'operation');
      },
    };
  };

  readonly request = (exchange: Exchange): ((status: number) => void) => {
    const began = performance.now();
    return (status) => {
      const { traceId, incoming, route, operation, code, limit, caller, address } = exchange;
      this.#log.info(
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
          ms: since(began),
        },
        'request',
      );
    };
  };
}

function since(began: number): number {
  return Math.round((performance.now() - began) * 10) / 10;
}
