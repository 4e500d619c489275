import { LexpinError } from '../../law/errors.js';
import type { Caller } from '../../operations/caller.js';
import { streamableHttp } from '../streamable-http.js';
import { Refusal } from './refusal.js';
import { type Offer, serversOf } from './servers.js';
import { type SessionLimits, Sessions } from './sessions.js';

export interface DoorOptions extends Offer {
  readonly sessions?: boolean;
  readonly sse?: boolean;
  readonly sessionLimits: SessionLimits;
  /** The path of `--public-url`, which a proxy takes off. */
  readonly prefix: string;
  readonly onerror: (error: Error) => void;
}

export interface McpDoor {
  /** Answers `/mcp`, `/sse`, the slices below them, and `/messages`. */
  readonly answer: (request: Request, caller: Caller, parsedBody?: unknown) => Promise<Response>;
  /** Ends the sessions, and each stream once its answers are sent. */
  readonly close: () => void;
}

const ADDRESS = /^\w+:\/\/[^/]*\/([^/?]*)(?:\/([^?]+?))?\/?(?:\?|$)/;

export async function mcpDoor(options: DoorOptions): Promise<McpDoor> {
  const serversAt = serversOf(options);
  const sessions = new Sessions(options.sessionLimits);
  const streamable = streamableHttp(options.sessions ? sessions : undefined, options.onerror);
  const sse = options.sse ? await import('./sse.js') : undefined;
  const sseOptions = {
    sessions,
    serversAt,
    prefix: options.prefix,
    enforcesLifecycle: options.sessions === true,
  };

  const route: McpDoor['answer'] = async (request, caller, parsedBody) => {
    const [, door, slice] = ADDRESS.exec(request.url) ?? [];
    if (door === 'mcp') {
      const servers = await serversAt(slice);
      return streamable({ request, caller, parsedBody, slice, server: () => servers(caller) });
    }
    if (sse && door === 'sse') return sse.openStream(sseOptions, request, caller, slice);
    if (sse && door === 'messages') return sse.postMessage(sseOptions, request, caller, parsedBody);
    throw new LexpinError('unknown_operation', `There is no route \`${request.method} /${door}\`.`, {
      hint: 'Streamable HTTP is at `/mcp`. The deprecated SSE transport needs `lexpin serve --sse`.',
    });
  };

  return {
    answer: (request, caller, parsedBody) =>
      route(request, caller, parsedBody).catch((error: unknown) => {
        if (error instanceof Refusal) return error.response(parsedBody);
        throw error;
      }),
    close: () => sessions.close(),
  };
}
