import type { Caller } from '../operations/caller.js';
import { isWrite, type Operation } from '../operations/operation.js';

/** The headers of a read are not looked at, which spares the server building them. */
export function withIdempotencyKey(
  caller: Caller,
  operation: Operation,
  request: Pick<RequestInit, 'headers'>,
): Caller {
  const idempotencyKey = isWrite(operation) ? new Headers(request.headers).get('idempotency-key') : null;
  return idempotencyKey === null ? caller : { ...caller, idempotencyKey };
}
