import { Unauthorized } from '../law/errors.js';
import { type Outcome, refused } from '../operations/run.js';
import { statusOf } from './status.js';

export function respond(
  outcome: Outcome,
  status = outcome.ok ? 200 : statusOf(outcome.document.error.code),
): Response {
  const headers = { 'content-type': 'application/json; charset=utf-8', 'x-content-type-options': 'nosniff' };
  return new Response(outcome.text, { status, headers });
}

export function refuse(error: unknown, traceId?: string): Response {
  const response = respond(refused(error, traceId));
  if (error instanceof Unauthorized) response.headers.set('www-authenticate', error.challenge);
  return response;
}
