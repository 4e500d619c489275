import { randomUUID } from 'node:crypto';
import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { LexpinError, messageOf } from '../law/errors.js';
import { ANONYMOUS, type Caller, type Identify } from '../operations/caller.js';
import { health } from '../operations/catalog/health.js';
import { ready } from '../operations/catalog/ready.js';
import type { Context } from '../operations/operation.js';
import { loadOperations, unknownOperation } from '../operations/registry.js';
import { refused, run } from '../operations/run.js';
import { openApiDocument } from './openapi.js';
import { refuse, respond } from './respond.js';
import { loadRoutes } from './routes.js';
import { worldOf } from './world.js';

export interface HttpOptions {
  /** What is served now. A request keeps the one that it began with. */
  readonly context: () => Context;
  readonly identify: Identify;
  /** Why a request's Host or Origin is refused, if it is. */
  readonly foreign: (headers: Headers) => LexpinError | undefined;
  /** Answers `/mcp` and all below it. */
  readonly mcp: (request: Request, caller: Caller) => Promise<Response>;
  /** Routes that need no credential, such as those of OAuth. */
  readonly open?: Hono<{ Bindings: HttpBindings }>;
}

const LARGEST_BODY = 1024 * 1024;

export function createApp({ context, identify, foreign, mcp, open }: HttpOptions): Hono {
  const app = new Hono();
  let openApi: object | undefined;

  app.use(async (http, next) => {
    const error = foreign(http.req.raw.headers);
    return error ? refuse(error) : next();
  });
  app.use(bodyLimit({ maxSize: LARGEST_BODY, onError: tooLarge }));
  if (open) app.route('/', open);

  app.all('/mcp/*', async ({ req }) => mcp(req.raw, await identify(req.raw)));
  app.post('/v1/:route', async ({ req }) => {
    const caller = await identify(req.raw);
    const operation = (await loadRoutes()).get(req.param('route'));
    if (!operation) throw unknownOperation(req.param('route'), await loadOperations());
    return respond(await run(operation, parseBody(await req.text()), caller, context()));
  });
  app.get('/v1/world', async (http) => {
    await identify(http.req.raw);
    return http.json(worldOf(context()));
  });
  app.get('/healthz', async () => respond(await run(health, {}, ANONYMOUS, context())));
  app.get('/readyz', async () => {
    const outcome = await run(ready, {}, ANONYMOUS, context());
    return respond(outcome, outcome.ok && !outcome.document.data.ready ? 503 : undefined);
  });
  app.get('/openapi.json', async (http) => http.json((openApi ??= await openApiDocument(context()))));
  app.get('/', (http) =>
    http.json({ name: 'lexpin', version: context().version, mcp: '/mcp', openapi: '/openapi.json' }),
  );

  app.notFound(({ req }) => {
    const hint = 'Operations take POST /v1/OPERATION; /openapi.json lists every route.';
    return respond(
      refused(
        new LexpinError('unknown_operation', `There is no route \`${req.method} ${req.path}\`.`, { hint }),
      ),
    );
  });
  app.onError((error) => {
    const traceId = randomUUID();
    if (!(error instanceof LexpinError)) context().reportFault(error, traceId);
    return refuse(error, traceId);
  });
  return app;
}

function parseBody(body: string): unknown {
  try {
    return body.trim() === '' ? {} : JSON.parse(body);
  } catch (error) {
    throw new LexpinError('invalid_arguments', `The body is not JSON: ${messageOf(error)}.`);
  }
}

/** The rest of the body is not read, so the connection cannot carry another request. */
function tooLarge(): Response {
  const response = respond(refused(new LexpinError('input_too_large', 'The body is over 1 MiB.')));
  response.headers.set('connection', 'close');
  return response;
}
