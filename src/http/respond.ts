import { InsufficientScope, LexpinError, Unauthorized } from '../law/errors.js';
import { type Outcome, refused } from '../operations/run.js';
import type { Exchange } from './exchange.js';
import { lingering } from './limits/body.js';
import { OverLimit } from './limits/limits.js';
import { statusOf } from './status.js';

const HEADERS = { 'content-type': 'application/json; charset=utf-8', 'x-content-type-options': 'nosniff' };

export function respond(
  outcome: Outcome,
  status = outcome.ok ? 200 : statusOf(outcome.document.error.code),
): Response {
  return new Response(outcome.text, { status, headers: HEADERS });
}

/** Answers a request that no operation answered, and notes why for the log and the metrics. */
export function refuse(error: unknown, exchange: Exchange): Response {
  const outcome = refused(error, exchange.traceId);
  const isUnread = error instanceof OverLimit && error.limit === 'body';
  const response = isUnread ? closing(Buffer.from(outcome.text), exchange) : respond(outcome);
  exchange.code = error instanceof LexpinError ? error.code : 'internal';
  if (error instanceof Unauthorized || error instanceof InsufficientScope)
    response.headers.set('www-authenticate', error.challenge);
  if (exchange.code === 'shutting_down') response.headers.set('retry-after', '1');
  if (error instanceof OverLimit) {
    exchange.limit = error.limit;
    if (error.retryAfter !== undefined) response.headers.set('retry-after', String(error.retryAfter));
  }
  return response;
}

/** The rest of the body may never be read, so the connection cannot carry another request. */
function closing(answer: Buffer, { incoming }: Exchange): Response {
  const headers = { ...HEADERS, connection: 'close', 'content-length': String(answer.length) };
  return new Response(lingering(answer, incoming), { status: 413, headers });
}
