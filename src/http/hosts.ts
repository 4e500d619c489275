import { isIP } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import { LexpinError } from '../law/errors.js';
import { isLoopback } from '../net/is-loopback.js';

export interface KnownHosts {
  /** The address that is listened on. */
  readonly host: string;
  readonly publicUrl?: string;
  readonly allowedHost?: readonly string[];
  readonly allowedOrigin?: readonly string[];
}

/** Throws for a foreign Host or Origin, answers a browser's preflight, and lets the rest go on. */
export type CheckHost = (bindings: HttpBindings) => Response | undefined;

const AUTHORITY = /^([\w.-]+|\[[\da-f:.]+\])(?::\d{0,5})?$/i;
/** An orchestrator asks these of each replica, by its address. */
const OF_ONE_REPLICA = /^\/(healthz|readyz|metrics|admin\/reload)(\?|$)/;
const EXPOSED = 'mcp-session-id, www-authenticate, retry-after, x-trace-id';

/** A web page can reach a private port through a name that it controls. Its Host or Origin gives it away. */
export function hostCheck({ host, publicUrl, allowedHost = [], allowedOrigin = [] }: KnownHosts): CheckHost {
  const published = publicUrl === undefined ? undefined : new URL(publicUrl);
  const bound = host.includes(':') ? `[${host}]` : host.toLowerCase();
  const names = new Set([bound, published?.hostname, ...allowedHost]);

  return ({ incoming: { headers, method, url = '' }, outgoing }) => {
    const name = nameIn(headers.host);
    const isLocal = isLoopback(name);
    if (!isLocal && !names.has(name) && !(OF_ONE_REPLICA.test(url) && isIP(name.replace(/^\[|\]$/g, ''))))
      throw foreign('Host', headers.host, 'with --public-url or --allowed-host');

    const { origin } = headers;
    if (allowedOrigin.length > 0) outgoing.setHeader('vary', 'origin');
    if (origin === undefined) return undefined;
    if (!allowedOrigin.includes(origin)) {
      const authority = /^https?:\/\/(.*)/.exec(origin)?.[1];
      // A page of the console sends its own address, which has just passed as a Host.
      const isOwn =
        origin === published?.origin ||
        (isLocal ? isLoopback(nameIn(authority)) : published === undefined && authority === headers.host);
      if (isOwn) return undefined;
      throw foreign('Origin', origin, 'with --allowed-origin');
    }
    outgoing
      .setHeader('access-control-allow-origin', origin)
      .setHeader('access-control-expose-headers', EXPOSED);
    if (method !== 'OPTIONS' || headers['access-control-request-method'] === undefined) return undefined;
    const allowed = {
      'access-control-allow-methods': 'GET, POST, DELETE',
      'access-control-allow-headers': headers['access-control-request-headers'] ?? '',
      'access-control-max-age': '600',
    };
    return new Response(null, { status: 204, headers: allowed });
  };
}

function nameIn(authority = ''): string {
  return AUTHORITY.exec(authority)?.[1]?.toLowerCase() ?? '';
}

function foreign(header: string, value: string | undefined, how: string): LexpinError {
  return new LexpinError('forbidden', `Invalid ${header} header \`${value?.slice(0, 200) ?? ''}\`.`, {
    hint: `The server's operator can allow it ${how}.`,
  });
}
