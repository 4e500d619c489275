import { type ErrorCode, LexpinError, Unauthorized } from '../law/errors.js';
import type { Caller } from '../operations/caller.js';
import { failure } from '../operations/envelope/failure.js';
import type { Exchange } from './exchange.js';

export const RELOAD_OUTCOMES = ['swapped', 'unchanged', 'refused'] as const;

/** What came of looking at the library again. */
export interface Reload {
  /** `refused` if anything was, even where other packs were swapped. */
  readonly outcome: (typeof RELOAD_OUTCOMES)[number];
  /** Those served now. */
  readonly releases: readonly string[];
  readonly added: readonly string[];
  readonly removed: readonly string[];
  /** `release` is `null` where the library or the roster could not be read at all. */
  readonly refused: readonly { release: string | null; code: ErrorCode; message: string }[];
}

/** What the operator of a server reaches over HTTP. */
export interface Management {
  /** Whether the metrics need no credential. */
  readonly openMetrics: boolean;
  metrics(): Promise<Response>;
  reload(): Promise<Reload>;
}

export function metricsFor(caller: Caller, management: Management): Promise<Response> {
  if (!management.openMetrics) requireAdmin(caller);
  return management.metrics();
}

export async function reloadFor(
  caller: Caller,
  management: Management,
  exchange: Exchange,
): Promise<Response> {
  requireAdmin(caller);
  const reload = await management.reload();
  const [first] = reload.refused;
  if (!first) return Response.json({ ...reload, trace_id: exchange.traceId });
  exchange.code = first.code;
  const error = new LexpinError(first.code, first.message, { hint: '`releases` lists what is served.' });
  return Response.json({ ...reload, ...failure(error, exchange.traceId) }, { status: 422 });
}

function requireAdmin({ kind, scopes }: Caller): void {
  if (scopes.includes('admin')) return;
  const message = 'This needs a token with the scope `admin`.';
  const hint = 'The operator makes one with `lexpin tokens create --scope admin`.';
  throw kind === 'anonymous'
    ? new Unauthorized(message, 'Bearer realm="lexpin", scope="admin"', { hint })
    : new LexpinError('forbidden', message, { hint });
}
