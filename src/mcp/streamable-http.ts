import { createMcpHandler, type Server } from '@modelcontextprotocol/server';
import { LexpinError } from '../law/errors.js';
import type { Caller } from '../operations/caller.js';
import { exchange } from './http/exchange.js';
import {
  bodyOf,
  expectsAnswer,
  handshakeEraMessage,
  requireAcceptsJson,
  requireSupportedVersion,
} from './http/message.js';
import { notAllowed, Refusal } from './http/refusal.js';
import { type Offer, serversOf } from './http/servers.js';

/** Streamable HTTP for both protocol revisions. It keeps no sessions, so any request stands alone. */
export function streamableHttp(
  offer: Offer,
  onerror: (error: Error) => void,
): (request: Request, caller: Caller, parsedBody?: unknown) => Promise<Response> {
  const serverFor = serversOf(offer);
  const servers = new WeakMap<Request, Server>();
  const modern = createMcpHandler(({ requestInfo }) => servers.get(requestInfo as Request) as Server, {
    legacy: 'reject',
    onerror,
  });

  return async (request, caller, parsedBody) => {
    let body: unknown;
    try {
      const path = new URL(request.url).pathname;
      if (!/^\/mcp\/?$/.test(path)) throw new LexpinError('slice_not_found', `Nothing is at \`${path}\`.`);
      if (request.method !== 'POST') throw notAllowed('POST');
      body = await bodyOf(request, parsedBody);
      requireAcceptsJson(request);
      const message = handshakeEraMessage(request, body);
      if (!message) {
        servers.set(request, serverFor(caller));
        return await modern.fetch(request, { parsedBody: body });
      }
      requireSupportedVersion(request);
      if (!expectsAnswer(message)) return new Response(null, { status: 202 });
      return Response.json(await exchange(serverFor(caller), message));
    } catch (error) {
      if (error instanceof Refusal) return error.response(body);
      throw error;
    }
  };
}
