import { randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { LexpinError, messageOf } from '../law/errors.js';
import { health } from '../operations/catalog/health.js';
import { ready } from '../operations/catalog/ready.js';
import type { Context } from '../operations/operation.js';
import { loadOperations, unknownOperation } from '../operations/registry.js';
import { type Caller, type Outcome, refused, run } from '../operations/run.js';
import { foreignRequest } from './loopback.js';
import { openApiDocument } from './openapi.js';
import { loadRoutes } from './routes.js';
import { statusOf } from './status.js';
import { worldOf } from './world.js';

export interface HttpOptions {
  readonly context: Context;
  readonly caller: Caller;
  readonly host: string;
  readonly mcp: (request: Request) => Promise<Response>;
}

const LARGEST_BODY = 1024 * 1024;

export function createApp({ context, caller, host, mcp }: HttpOptions): Hono {
  const app = new Hono();
  let openApi: object | undefined;

  app.use(async (http, next) => {
    const foreign = foreignRequest(http.req.raw.headers, host);
    return foreign ? respond(refused(foreign)) : next();
  });
  app.use(
    bodyLimit({
      maxSize: LARGEST_BODY,
      onError: tooLarge,
    }),
  );

  app.all('/mcp', (http) => mcp(http.req.raw));
  app.post('/v1/:route', async (http) => {
    const operation = (await loadRoutes()).get(http.req.param('route'));
    if (!operation) throw unknownOperation(http.req.param('route'), await loadOperations());
    return respond(await run(operation, parseBody(await http.req.text()), caller, context));
  });
  app.get('/v1/world', (http) => http.json(worldOf(context)));
  app.get('/healthz', async () => respond(await run(health, {}, caller, context)));
  app.get('/readyz', async () => {
    const outcome = await run(ready, {}, caller, context);
    return respond(outcome, outcome.ok && !outcome.document.data.ready ? 503 : undefined);
  });
  app.get('/openapi.json', async (http) => http.json((openApi ??= await openApiDocument(context))));
  app.get('/', (http) =>
    http.json({ name: 'lexpin', version: context.version, mcp: '/mcp', openapi: '/openapi.json' }),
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
    if (!(error instanceof LexpinError)) context.reportFault(error, traceId);
    return respond(refused(error, traceId));
  });
  return app;
}

function respond(
  outcome: Outcome,
  status = outcome.ok ? 200 : statusOf(outcome.document.error.code),
): Response {
  const headers = { 'content-type': 'application/json; charset=utf-8', 'x-content-type-options': 'nosniff' };
  return new Response(outcome.text, { status, headers });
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
