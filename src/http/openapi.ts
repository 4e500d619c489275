import { ANONYMOUS, type Scope } from '../operations/caller.js';
import { envelopeSchema } from '../operations/envelope/envelope.js';
import { failureSchema } from '../operations/envelope/failure.js';
import { jsonSchemaOf } from '../operations/json-schema.js';
import { type Context, isWrite, type Operation } from '../operations/operation.js';
import { loadRoutes } from './routes.js';

const FAILURE = json({ $ref: '#/components/schemas/Failure' });
const AN_OBJECT = json({ type: 'object' });

const REFUSALS = {
  401: refusal('The credential is missing, not valid, or not for this route', {
    'WWW-Authenticate': 'string',
  }),
  403: refusal('The credential lacks the scope or the pack, or the Host or Origin is foreign'),
  413: refusal('The body is too large, or nests too deep'),
  429: refusal('Too many requests, in a window or at a time', { 'Retry-After': 'integer' }),
  503: refusal('The server is shutting down, or its workspace cannot be used'),
};

/** Each route that needs a caller can give any of these. */
const REFERRED = Object.fromEntries(
  Object.keys(REFUSALS).map((status) => [status, { $ref: `#/components/responses/${status}` }]),
);

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'For 7 days, the same request with the same key gives its first result and is not made again',
  schema: { type: 'string', pattern: '^[ -~]{1,255}$' },
};

const WRITE_REFUSALS = {
  409: refusal('The row was changed by somebody else'),
  422: refusal('The Idempotency-Key was used for another request'),
};

const OTHER_ROUTES = {
  '/v1/tools': { get: plain('The operations that this credential may use', needing('law:read'), REFERRED) },
  '/v1/world': { get: plain('The served releases and their hashes', needing('law:read'), REFERRED) },
  '/healthz': { get: plain('The process is up', []) },
  '/readyz': { get: plain('The server can answer', [], { 503: { description: 'It cannot', ...AN_OBJECT } }) },
  '/metrics': {
    get: plain('Metrics for Prometheus; open on loopback without --auth', needing('admin'), {
      200: { description: 'The text format', content: { 'text/plain': { schema: { type: 'string' } } } },
      ...REFERRED,
    }),
  },
  '/admin/reload': {
    post: plain('Verify new releases and swap them in', needing('admin'), {
      422: refusal('A release was refused, and the one before it is still served'),
      ...REFERRED,
    }),
  },
};

export async function openApiDocument({ version, disclaimer }: Context): Promise<object> {
  const posts = [...(await loadRoutes())].map(
    ([route, operation]) => [`/v1/${route}`, { post: describe(route, operation) }] as const,
  );
  return {
    openapi: '3.1.0',
    info: {
      title: 'lexpin',
      version,
      description: disclaimer.disclaimer,
      license: { name: 'Apache-2.0', identifier: 'Apache-2.0' },
    },
    paths: { ...Object.fromEntries(posts), ...OTHER_ROUTES },
    components: {
      schemas: { Failure: jsonSchemaOf(failureSchema) },
      responses: REFUSALS,
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer', description: 'From `lexpin tokens create`' },
      },
    },
  };
}

function describe(route: string, { description, toolset, scope, input, output }: Operation): object {
  return {
    operationId: route,
    summary: description,
    tags: [toolset],
    security: needing(scope),
    ...(isWrite({ scope }) && { parameters: [IDEMPOTENCY_KEY] }),
    requestBody: json(jsonSchemaOf(input)),
    responses: {
      200: { description: 'The answer', ...json(jsonSchemaOf(envelopeSchema.extend({ data: output }))) },
      ...REFERRED,
      ...(isWrite({ scope }) && WRITE_REFUSALS),
      default: refusal('Any other refusal'),
    },
  };
}

function plain(summary: string, security: object[], responses: object = {}): object {
  return { summary, security, responses: { 200: { description: summary, ...AN_OBJECT }, ...responses } };
}

function refusal(description: string, headerTypes: Record<string, string> = {}): object {
  const headers = Object.entries(headerTypes).map(([name, type]) => [name, { schema: { type } }] as const);
  return { description, headers: Object.fromEntries(headers), ...FAILURE };
}

/** A server that admits requests with no credential gives them `law:read`. */
function needing(scope: Scope): object[] {
  return [{ token: [scope] }, ...(ANONYMOUS.scopes.includes(scope) ? [{}] : [])];
}

function json(schema: object): object {
  return { content: { 'application/json': { schema } } };
}
