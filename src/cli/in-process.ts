import { withIdempotencyKey } from '../http/idempotency.js';
import { respond } from '../http/respond.js';
import { toolsOf } from '../http/tools.js';
import { LexpinError } from '../law/errors.js';
import { LOCAL_OPERATOR } from '../operations/caller.js';
import type { Failure } from '../operations/envelope/failure.js';
import type { Context } from '../operations/operation.js';
import { loadOperations, unknownOperation } from '../operations/registry.js';
import { refused, run } from '../operations/run.js';
import { type LibraryOptions, openContext } from './open-context.js';
import { describeFailure } from './output/failure.js';

/** The REST door without a socket. Arguments and results pass as JSON, so a caller shares no object with the engine. */
export interface InProcess {
  readonly fetch: (url: string, init: RequestInit) => Promise<Response>;
  readonly close: () => Promise<void>;
}

export async function openInProcess(
  options: LibraryOptions,
  reportFault: Context['reportFault'],
): Promise<InProcess | Failure> {
  try {
    return await doorTo(await openContext(options, { tell: () => undefined, reportFault }));
  } catch (error) {
    return describeFailure(error).failure;
  }
}

async function doorTo(context: Context | undefined): Promise<InProcess> {
  const operations = await loadOperations();
  const inHand = new Set<Promise<Response>>();

  async function answer(url: string, init: RequestInit): Promise<Response> {
    const { body } = init;
    if (!context) return respond(refused(new LexpinError('shutting_down', 'This lexpin has been closed.')));
    if (typeof body !== 'string') return Response.json(toolsOf(operations, LOCAL_OPERATOR, context));
    const name = decodeURIComponent(url.slice(url.lastIndexOf('/') + 1));
    const operation = operations.find((each) => each.name === name);
    return respond(
      operation
        ? await run(operation, JSON.parse(body), withIdempotencyKey(LOCAL_OPERATOR, operation, init), context)
        : refused(unknownOperation(name, operations)),
    );
  }

  return {
    fetch(url, init) {
      const answering = answer(url, init).finally(() => inHand.delete(answering));
      inHand.add(answering);
      return answering;
    },
    async close() {
      const workspace = context?.workspace;
      // The releases are in memory, and are freed with the last reference to them.
      context = undefined;
      await Promise.allSettled(inHand);
      await workspace?.close();
    },
  };
}
