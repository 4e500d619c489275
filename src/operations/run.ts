import { randomUUID } from 'node:crypto';
import type * as z from 'zod';
import { type ErrorCode, LexpinError } from '../law/errors.js';
import { parseArguments } from './arguments.js';
import { type Caller, requireScope } from './caller.js';
import { entitledAnswer, entitledContext, entitledRefusal } from './entitlement.js';
import { type Envelope, envelope, type Rendered, rendered } from './envelope/envelope.js';
import { type Failure, failure } from './envelope/failure.js';
import type { Answer, Context, Operation } from './operation.js';
import { discreetRefusal } from './outage.js';
import { pinnedContext } from './pinning.js';
import { withReceipt } from './receipts/record.js';

export type Outcome<Data = unknown> =
  | ({ readonly ok: true } & Rendered<Envelope<Data>>)
  | ({ readonly ok: false } & Rendered<Failure>);

/** The one way into an operation. It never throws: a refusal is an outcome too. */
export async function run<Input extends z.ZodObject, Output extends z.ZodObject>(
  operation: Operation<Input, Output>,
  given: unknown,
  caller: Caller,
  served: Context,
): Promise<Outcome<z.output<Output>>> {
  const observation = served.observe?.(operation.name, caller);
  const traceId = observation?.traceId ?? randomUUID();
  let code: ErrorCode | undefined;
  const entitled = entitledContext(served, caller);
  try {
    requireScope(caller, operation);
    const input = parseArguments(operation.name, operation.input, given);
    const context = pinnedContext(entitled, input);
    const handled = await operation.handle(input, context, caller);
    const call = { operation: operation.name, input, tenant: caller.tenant };
    const answer = (
      operation.receipt ? await withReceipt(operation.receipt, call, handled, context) : handled
    ) as Answer<z.output<Output>>;
    const door = { tool: operation.name, traceId, maxBytes: caller.maxBytes ?? null };
    // After the receipt, which any reader must be able to replay.
    return { ok: true, ...envelope(entitledAnswer(answer, caller, context), door, context) };
  } catch (error) {
    if (!(error instanceof LexpinError)) served.reportFault(error, traceId);
    code = error instanceof LexpinError ? error.code : 'internal';
    const told = caller.kind === 'operator' ? error : discreetRefusal(error, traceId, served);
    return refused(entitledRefusal(told, caller, entitled), traceId);
  } finally {
    observation?.end(code);
  }
}

export function refused(error: unknown, traceId: string = randomUUID()): Outcome<never> & { ok: false } {
  return { ok: false, ...rendered(failure(error, traceId)) };
}
