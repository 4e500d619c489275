import { Unauthorized } from '../law/errors.js';
import type { Caller, Identify } from '../operations/caller.js';

/** Whose token this is, or `undefined` if it is no valid token of this kind. It throws when it cannot tell. */
export type Bearer = (token: string, request: Request) => Promise<Caller | undefined>;

export interface Credentials {
  /** Asked in turn. */
  readonly bearers: readonly Bearer[];
  /** Who a request with no credential is. Without it, such a request is refused. */
  readonly anonymous?: Caller;
  /** The address of the protected resource metadata (RFC 9728). */
  readonly resourceMetadata?: (request: Request) => string;
}

const GET_ONE = 'The operator makes one with `lexpin tokens create`.';

/** Reads the Authorization header and nothing else: a token in an address ends up in logs. */
export function identifyBy({ bearers, anonymous, resourceMetadata }: Credentials): Identify {
  /** RFC 6750, section 3. A request that offered no bearer token is told no error code. */
  function refusal(request: Request, message: string, hint: string, error?: string): Unauthorized {
    const parameters = Object.entries({
      realm: 'lexpin',
      error,
      error_description: error && message,
      resource_metadata: resourceMetadata?.(request),
    }).flatMap(([name, value]) => (value === undefined ? [] : `${name}="${value}"`));
    return new Unauthorized(message, `Bearer ${parameters.join(', ')}`, { hint });
  }

  return async (request) => {
    const header = request.headers.get('authorization');
    if (header === null && anonymous) return anonymous;
    const token = /^Bearer +(\S.*)$/i.exec(header ?? '')?.[1];
    if (token === undefined) {
      const hint = `Send it in the header \`Authorization: Bearer TOKEN\`. ${GET_ONE}`;
      throw refusal(request, 'This request has no bearer token.', hint);
    }
    for (const bearer of bearers) {
      const caller = await bearer(token, request);
      if (!caller) continue;
      const misplaced = wrongDoor(caller, request);
      if (misplaced) throw refusal(request, ...misplaced, 'invalid_token');
      return caller;
    }
    throw refusal(request, 'The token is unknown, expired or revoked.', GET_ONE, 'invalid_token');
  };
}

/** Each test names the doors that are open, so that a door added later is closed to these callers. */
function wrongDoor({ kind, scopes }: Caller, { url }: Request): [message: string, hint: string] | undefined {
  if (kind === 'oauth' && !/^\/(mcp|sse|messages)(\/|$)/.test(new URL(url).pathname))
    return ['An OAuth token is for the MCP endpoint only.', `Use a lexpin token here. ${GET_ONE}`];
  if (scopes.every((scope) => scope === 'admin') && !/^\/(metrics$|admin\/)/.test(new URL(url).pathname))
    return ['This token is for management only.', `Use one with the scope \`law:read\`. ${GET_ONE}`];
  return undefined;
}
