import { ANONYMOUS, type Scope } from '../operations/caller.js';
import { envelopeSchema } from '../operations/envelope/envelope.js';
import { failureSchema } from '../operations/envelope/failure.js';
import { jsonSchemaOf } from '../operations/json-schema.js';
import type { Context, Operation } from '../operations/operation.js';
import { loadRoutes } from './routes.js';

const READS = {
  '/v1/tools': 'The operations that this credential may use',
  '/v1/world': 'The served releases and their hashes',
  '/healthz': 'The process is up',
  '/readyz': 'The server can answer; 503 when it cannot',
};

export async function openApiDocument({ version, disclaimer }: Context): Promise<object> {
  const posts = [...(await loadRoutes())].map(
    ([route, operation]) => [`/v1/${route}`, { post: describe(route, operation) }] as const,
  );
  const gets = Object.entries(READS).map(([path, description]) => {
    return [
      path,
      {
        get: {
          summary: description,
          security: path.startsWith('/v1/') ? needing('law:read') : [],
          responses: { 200: { description, ...json({ type: 'object' }) } },
        },
      },
    ] as const;
  });
  return {
    openapi: '3.1.0',
    info: {
      title: 'lexpin',
      version,
      description: disclaimer.disclaimer,
      license: { name: 'Apache-2.0', identifier: 'Apache-2.0' },
    },
    paths: Object.fromEntries<object>([...posts, ...gets]),
    components: {
      schemas: { Failure: jsonSchemaOf(failureSchema) },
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
    requestBody: json(jsonSchemaOf(input)),
    responses: {
      200: { description: 'The answer', ...json(jsonSchemaOf(envelopeSchema.extend({ data: output }))) },
      default: { description: 'A refusal', ...json({ $ref: '#/components/schemas/Failure' }) },
    },
  };
}

/** A server that admits requests with no credential gives them `law:read`. */
function needing(scope: Scope): object[] {
  return [{ token: [scope] }, ...(ANONYMOUS.scopes.includes(scope) ? [{}] : [])];
}

function json(schema: object): object {
  return { content: { 'application/json': { schema } } };
}
