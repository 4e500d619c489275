import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Context } from '../operations/operation.js';
import type { Exchange } from './exchange.js';
import { LIMIT_NAMES, type LimitName } from './limits/limits.js';
import { type Reload, RELOAD_OUTCOMES } from './management.js';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

export interface Metrics {
  request(exchange: Exchange, status: number, seconds: number): void;
  operation(operation: string, door: string, outcome: string, seconds: number): void;
  cut(limit: LimitName): void;
  reload(reload: Reload): void;
  scrape(): Promise<Response>;
}

/** Every label's values come from lexpin's own code or the operator's library, never from a request. */
export function createMetrics(context: () => Context, inHand: () => number): Metrics {
  const registry = new Registry();
  const metric = (
    name: string,
    help: string,
    ...labelNames: string[]
  ): { name: string; help: string; labelNames: string[]; registers: Registry[] } => ({
    name: `lexpin_${name}`,
    help,
    labelNames,
    registers: [registry],
  });
  const requests = new Counter(metric('http_requests_total', 'HTTP requests that ended', 'route', 'status'));
  const requestTimes = new Histogram({
    ...metric('http_request_duration_seconds', 'From the headers to the end of the response', 'route'),
    buckets: SECONDS,
  });
  const inFlight = new Gauge(metric('http_requests_in_flight', 'Requests and streams in hand'));
  const operations = new Counter(
    metric(
      'operations_total',
      'Operations run; the outcome is ok or an error code',
      'operation',
      'door',
      'outcome',
    ),
  );
  const operationTimes = new Histogram({
    ...metric(
      'operation_duration_seconds',
      'The time of an operation, its receipt included',
      'operation',
      'door',
    ),
    buckets: SECONDS,
  });
  const refusals = new Counter(
    metric('limit_refusals_total', 'Requests and connections refused by a limit', 'limit'),
  );
  const releases = new Gauge(
    metric('release_info', 'Each release that is served', 'pack', 'release', 'verification'),
  );
  const refused = new Gauge(
    metric('releases_refused', 'Releases in the library that could not be swapped in'),
  );
  const reloads = new Counter(
    metric('reloads_total', 'Reloads that were asked for or found a change', 'outcome'),
  );
  const build = new Gauge(metric('build_info', 'The version of lexpin', 'version'));
  collectDefaultMetrics({ register: registry });

  build.set({ version: context().version }, 1);
  // A series that begins at 1 shows no increase, so an alert would miss the first event.
  for (const limit of LIMIT_NAMES) refusals.inc({ limit }, 0);
  for (const outcome of RELOAD_OUTCOMES) reloads.inc({ outcome }, 0);

  return {
    request({ route, limit }, status, seconds) {
      requests.inc({ route, status });
      requestTimes.observe({ route }, seconds);
      if (limit) refusals.inc({ limit });
    },
    operation(operation, door, outcome, seconds) {
      operations.inc({ operation, door, outcome });
      operationTimes.observe({ operation, door }, seconds);
    },
    cut: (limit) => refusals.inc({ limit }),
    reload(reload) {
      reloads.inc({ outcome: reload.outcome });
      refused.set(reload.refused.length);
    },
    async scrape() {
      inFlight.set(inHand());
      releases.reset();
      for (const { pack, name, verification } of context().library.served)
        releases.set({ pack, release: name, verification }, 1);
      return new Response(await registry.metrics(), { headers: { 'content-type': registry.contentType } });
    },
  };
}
