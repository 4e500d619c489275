import { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import type { Provider } from 'oidc-provider';

const PASSED_HEADERS = /^(accept|authorization|content-type|cookie|origin|access-control-request-\w+)$/;

/** What a request asks, where that differs from what was sent. */
export interface Rewritten {
  readonly search?: string;
  readonly body?: string;
}

/**
 * The request as the provider is to see it. The provider builds its addresses and secures its cookies by the host and
 * scheme, so those are the issuer's own, whatever a proxy or a client said.
 */
export function asNodeRequest(
  { issuer }: Provider,
  request: Request,
  { search, body = '' }: Rewritten = {},
): [IncomingMessage, ServerResponse] {
  const [{ host, protocol }, url] = [new URL(issuer), new URL(request.url)];
  const incoming = Object.assign(new IncomingMessage(new Socket()), {
    method: request.method,
    url: `${url.pathname}${search ?? url.search}`,
    complete: true,
    headers: {
      ...Object.fromEntries([...request.headers].filter(([name]) => PASSED_HEADERS.test(name))),
      host,
      'x-forwarded-proto': protocol.slice(0, -1),
      'content-length': String(Buffer.byteLength(body)),
    },
  });
  incoming.push(body);
  incoming.push(null);
  return [incoming, new ServerResponse(incoming)];
}

/** The provider is a Koa app. This gives its answer as a Response, so that it is limited and logged like any other. */
export function answersOf(
  provider: Provider,
): (request: Request, rewritten?: Rewritten) => Promise<Response> {
  const outcomes = new WeakMap<object, { body?: unknown; fault?: unknown }>();
  // The provider would answer 500 for a database that is away. The service has its own answers to faults.
  provider.on('server_error', ({ req }, fault) => outcomes.set(req, { fault }));
  provider.use(async (context, next) => {
    context.respond = false;
    await next().catch((fault: unknown) => outcomes.set(context.req, { fault }));
    if (!outcomes.has(context.req)) outcomes.set(context.req, { body: context.body });
  });
  const handle = provider.callback();

  return async (request, rewritten) => {
    const [incoming, outgoing] = asNodeRequest(provider, request, rewritten);
    await handle(incoming, outgoing);
    const { body, fault } = outcomes.get(incoming) ?? {};
    if (fault) throw fault;
    const headers = Object.entries(outgoing.getHeaders()).flatMap(([name, values]) =>
      [values].flat().map((value): [string, string] => [name, String(value)]),
    );
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    return new Response(text || null, { status: outgoing.statusCode, headers });
  };
}
