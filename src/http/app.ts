import type { HttpBindings } from '@hono/node-server';
import { type Handler, Hono } from 'hono';
import { getPath } from 'hono/utils/url';
import { LexpinError } from '../law/errors.js';
import { type Caller, type Identify, requireScope } from '../operations/caller.js';
import { discreetRefusal } from '../operations/outage.js';
import { loadOperations, unknownOperation } from '../operations/registry.js';
import { run } from '../operations/run.js';
import { consoleFiles } from './console.js';
import { type Exchange, exchanging, type WatchRequest } from './exchange.js';
import type { CheckHost } from './hosts.js';
import { withIdempotencyKey } from './idempotency.js';
import { admission } from './limits/admission.js';
import { type Body, requireDeclaredSize } from './limits/body.js';
import type { Limits } from './limits/limits.js';
import { type Management, metricsFor, reloadFor } from './management.js';
import { openApiDocument } from './openapi.js';
import { type ProbeOptions, probes } from './probes.js';
import { refuse, respond } from './respond.js';
import { loadRoutes } from './routes.js';
import { toolsOf } from './tools.js';
import { worldOf } from './world.js';

export interface HttpOptions extends ProbeOptions {
  readonly identify: Identify;
  readonly checkHost: CheckHost;
  /** Answers `/mcp`, `/sse`, all below them, and `/messages`. `parsedBody` is missing for a body that is empty or not JSON, which `request` still gives. */
  readonly mcp: (request: Request, caller: Caller, parsedBody?: unknown) => Promise<Response>;
  /** Routes that need no credential, such as those of OAuth. They read the request themselves. */
  readonly open: readonly Hono<{ Bindings: HttpBindings }>[];
  /** Where the built console is. */
  readonly consoleFolder: string;
  readonly limits: Limits;
  readonly watch: WatchRequest;
  readonly management: Management;
}

type Served = { Bindings: HttpBindings & { readonly exchange: Exchange } };

/** A request that is within its limits, from a known caller. */
interface Admitted {
  readonly request: Request;
  readonly caller: Caller;
  readonly body: Body;
  readonly exchange: Exchange;
  readonly params: Readonly<Record<string, string>>;
}

export type App = (request: Request, bindings: HttpBindings) => Promise<Response>;

/** Every request passes here: it is watched, its Host and size are checked, and then its route admits it. */
export function createApp(options: HttpOptions): App {
  const routes = routesOf(options);
  return (request, bindings) =>
    exchanging(bindings, options, (exchange) => {
      try {
        const phase = options.phase();
        if (phase !== 'serving') bindings.outgoing.setHeader('connection', 'close');
        const preflight = options.checkHost(bindings);
        if (preflight) return preflight;
        requireDeclaredSize(bindings.incoming, options.limits.maxBodyBytes);
        if (phase === 'draining' && !/\/(healthz|readyz)$/.test(getPath(request)))
          throw new LexpinError('shutting_down', 'The server is shutting down.', { hint: 'Try again.' });
      } catch (error) {
        exchange.route = patternOf(routes, request);
        return refuse(error, exchange);
      }
      return routes.fetch(request, { ...bindings, exchange });
    });
}

/** For a request that reaches no route of this file. */
function patternOf({ router }: Hono<Served>, request: Request): string {
  const [matches] = router.match(request.method, getPath(request));
  const path = matches.map(([[, route]]) => route.path).find((pattern) => pattern !== '/*');
  return path?.replace(/\/\*$/, '').replace('/v1/:route', '/v1/{operation}') ?? 'other';
}

function routesOf(options: HttpOptions): Hono<Served> {
  const { context, identify, mcp, open, limits, management } = options;
  const app = new Hono<Served>();
  const admit = admission(limits, identify);
  const { health, ready } = probes(options);
  const files = consoleFiles(options.consoleFolder);
  let openApi: Promise<string> | undefined;

  const forCaller =
    (route: string, answer: (admitted: Admitted) => Response | Promise<Response>): Handler<Served> =>
    async ({ req, env: { exchange } }) => {
      exchange.route = route;
      const { caller, body } = await admit.caller(exchange, req.raw);
      return answer({ request: req.raw, caller, body, exchange, params: req.param() });
    };
  const forAnyone = (route: string, answer: (exchange: Exchange) => Response | Promise<Response>): void =>
    void app.get(route, ({ env: { exchange } }) => answer(Object.assign(exchange, { route })));

  for (const route of ['/mcp', '/sse', '/messages']) {
    app.all(
      `${route}/*`,
      forCaller(route, async ({ request, caller, body, exchange }) => {
        exchange.door = 'mcp';
        const response = await mcp(request, caller, body.value);
        if (route === '/sse' && response.ok) {
          // An open stream counts against the sessions, and not against the requests in hand.
          exchange.leave?.();
          exchange.leave = undefined;
          exchange.hangUp = () => {
            exchange.limit = 'unread_response';
            exchange.incoming.socket.resetAndDestroy();
          };
        }
        return response;
      }),
    );
  }
  app.post(
    '/v1/:route',
    forCaller('/v1/{operation}', async ({ request, caller, body, params: { route = '' } }) => {
      const operation = (await loadRoutes()).get(route);
      if (!operation) throw unknownOperation(route, await loadOperations());
      requireScope(caller, operation);
      if (body.malformed) throw body.malformed;
      const keyed = withIdempotencyKey(caller, operation, request);
      return respond(await run(operation, body.value, keyed, context()));
    }),
  );
  app.get(
    '/v1/tools',
    forCaller('/v1/tools', async ({ caller }) =>
      Response.json(toolsOf(await loadOperations(), caller, context())),
    ),
  );
  app.get(
    '/v1/world',
    forCaller('/v1/world', ({ caller }) => Response.json(worldOf(context(), caller))),
  );
  app.get(
    '/metrics',
    forCaller('/metrics', ({ caller }) => metricsFor(caller, management)),
  );
  app.post(
    '/admin/reload',
    forCaller('/admin/reload', ({ caller, exchange }) => reloadFor(caller, management, exchange)),
  );

  // These are cheap and under no rate: a load balancer may share its address with a flood.
  forAnyone('/healthz', health);
  forAnyone('/readyz', ready);
  app.get('/', (asked, next) => {
    asked.env.exchange.route = '/';
    return files(asked, next);
  });

  // All that follows is under the limits for strangers.
  app.use(({ req, env: { exchange } }, next) => {
    exchange.route = patternOf(app, req.raw);
    return admit.stranger(exchange, next);
  });
  forAnyone('/openapi.json', async () => {
    const document = await (openApi ??= openApiDocument(context()).then(JSON.stringify));
    return new Response(document, { headers: { 'content-type': 'application/json' } });
  });
  app.get('/assets/*', files);
  for (const routes of open) app.route('/', routes);

  app.notFound(({ req, env }) => {
    const hint = 'Operations take POST /v1/OPERATION; /openapi.json lists every route.';
    const message = `There is no route \`${req.method} ${req.path}\`.`;
    return refuse(new LexpinError('unknown_operation', message, { hint }), env.exchange);
  });
  app.onError((error, { env: { exchange } }) => {
    // A client that hangs up while a route reads its body is no fault of the server's.
    if (error === exchange.incoming.errored) return new Response(null, { status: 400 });
    if (!(error instanceof LexpinError)) context().reportFault(error, exchange.traceId);
    return refuse(discreetRefusal(error, exchange.traceId, context()), exchange);
  });
  return app;
}
