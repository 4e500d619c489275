import { createMcpHandler, type JSONRPCMessage, type Server } from '@modelcontextprotocol/server';
import type { Caller } from '../operations/caller.js';
import { exchange } from './http/exchange.js';
import { advance, isInitialize, requireSessionVersion, settledVersion } from './http/lifecycle.js';
import {
  bodyOf,
  expectsAnswer,
  handshakeEraMessage,
  requireAcceptsJson,
  requireSupportedVersion,
} from './http/message.js';
import { notAllowed, Refusal } from './http/refusal.js';
import type { Session, Sessions } from './http/sessions.js';

interface Visit {
  readonly request: Request;
  readonly caller: Caller;
  readonly parsedBody: unknown;
  readonly slice: string | undefined;
  /** Makes the server that answers as this caller. */
  readonly server: () => Server;
}

const SESSION_HEADER = 'mcp-session-id';

/** Streamable HTTP for both protocol eras. Without `sessions`, and always for 2026, each request stands alone. */
export function streamableHttp(
  sessions: Sessions | undefined,
  onerror: (error: Error) => void,
): (visit: Visit) => Promise<Response> {
  // The SDK asks for a server by the request that it is to answer.
  const servers = new WeakMap<Request, Visit['server']>();
  const modern = createMcpHandler(
    ({ requestInfo }) => (servers.get(requestInfo as Request) as Visit['server'])(),
    {
      legacy: 'reject',
      onerror,
    },
  );

  return async (visit) => {
    const { request } = visit;
    if (sessions && request.method === 'DELETE') {
      requireSupportedVersion(request);
      sessions.end(sessionOf(visit, sessions).id);
      return new Response(null, { status: 200 });
    }
    if (request.method !== 'POST') throw notAllowed(sessions ? 'POST, DELETE' : 'POST');
    const parsedBody = await bodyOf(request, visit.parsedBody);
    requireAcceptsJson(request);
    const message = handshakeEraMessage(request, parsedBody);
    if (!message) {
      servers.set(request, visit.server);
      return modern.fetch(request, { parsedBody });
    }
    requireSupportedVersion(request);
    const opensSession = sessions && isInitialize(message) && !request.headers.has(SESSION_HEADER);
    if (sessions && !opensSession) continueSession(visit, sessions, message);
    if (!expectsAnswer(message)) return new Response(null, { status: 202 });

    const answer = await exchange(visit.server(), message);
    const version = opensSession ? settledVersion(answer) : undefined;
    if (!sessions || version === undefined) return Response.json(answer);
    const { id } = sessions.open(visit.caller, { slice: visit.slice, version });
    return Response.json(answer, { headers: { [SESSION_HEADER]: id } });
  };
}

function continueSession(visit: Visit, sessions: Sessions, message: JSONRPCMessage): void {
  const session = sessionOf(visit, sessions);
  advance(session, message);
  if (expectsAnswer(message)) requireSessionVersion(session, visit.request);
}

function sessionOf({ request, caller, slice }: Visit, sessions: Sessions): Session {
  const id = request.headers.get(SESSION_HEADER);
  if (!id)
    throw new Refusal(400, 'Missing session ID. Initialize, and send the `Mcp-Session-Id` that is returned.');
  return sessions.resume(id, caller, (session) => session.slice === slice && !session.stream);
}
