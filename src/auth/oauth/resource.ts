import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { OAUTH_SCOPE } from './caller.js';

export type Routes = Hono<{ Bindings: HttpBindings }>;

export const LOOPBACK_HOSTS = ['127.0.0.1', 'localhost', '[::1]'];

const METADATA = '/.well-known/oauth-protected-resource';
const ENDPOINT = /^\/(mcp|sse)(\/[\w.@+%-]+){0,4}$/;
const WHOLE_SERVICE = new Set(['', '/mcp', '/sse']);

/** The MCP endpoint as OAuth names it: a protected resource (RFC 9728), which is the audience of its tokens. */
export class ProtectedResource {
  /** The service's address, with no slash at the end. */
  readonly base: string;
  readonly #bases: readonly string[];
  readonly #isFixed: boolean;

  constructor(listeningAt: string, publicUrl: string | undefined) {
    const url = new URL(publicUrl ?? listeningAt);
    this.base = url.href.replace(/\/$/, '');
    this.#isFixed = publicUrl !== undefined;
    // A client names the resource as its user spelt it, and loopback has three spellings.
    const spellings = !this.#isFixed && LOOPBACK_HOSTS.includes(url.hostname) ? LOOPBACK_HOSTS : [];
    this.#bases = [this.base, ...spellings.map((host) => this.base.replace(url.hostname, host))];
  }

  get url(): string {
    return `${this.base}/mcp`;
  }

  isOurs(audience: string): boolean {
    return this.#pathOf(audience) !== undefined;
  }

  /** A token for the whole service opens each slice. One for a slice opens that slice alone. */
  opens(audience: string, request: Request): boolean {
    const path = this.#pathOf(audience);
    if (path === undefined) return false;
    // A message belongs to an SSE stream that the same caller was allowed to open.
    return WHOLE_SERVICE.has(path) || [path, '/messages'].includes(endpointOf(request));
  }

  /** Where a client that was refused learns how to get a token. */
  metadataUrl(request: Request): string {
    const path = endpointOf(request);
    return `${this.#baseFor(request)}${METADATA}${ENDPOINT.test(path) ? path : '/mcp'}`;
  }

  routes(issuers: readonly string[]): Routes {
    return new Hono<{ Bindings: HttpBindings }>().get(`${METADATA}/*`, (http) => {
      const path = http.req.path.slice(METADATA.length).replace(/\/$/, '') || '/mcp';
      if (!ENDPOINT.test(path)) return http.notFound();
      return http.json({
        resource: `${this.#baseFor(http.req.raw)}${path}`,
        resource_name: 'lexpin',
        authorization_servers: issuers,
        scopes_supported: [OAUTH_SCOPE],
        bearer_methods_supported: ['header'],
      });
    });
  }

  #baseFor(request: Request): string {
    return this.#isFixed ? this.base : new URL(request.url).origin;
  }

  #pathOf(audience: string): string | undefined {
    return this.#bases
      .filter((base) => audience.startsWith(base))
      .map((base) => audience.slice(base.length).replace(/\/$/, ''))
      .find((path) => path === '' || ENDPOINT.test(path));
  }
}

function endpointOf({ url }: Request): string {
  return new URL(url).pathname.replace(/\/$/, '');
}
