import { hkdfSync, type KeyObject, timingSafeEqual } from 'node:crypto';
import { type Client, type Configuration, errors, Provider } from 'oidc-provider';
import { sha256 } from '../../../law/digest.js';
import type { NetworkOptions } from '../../../net/options.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { OAUTH_SCOPE } from '../caller.js';
import { fetchDocument } from '../fetch-document.js';
import type { ProtectedResource } from '../resource.js';
import { fitClient, GRANT_TYPES } from './clients.js';
import { LIFETIMES, LONGEST_ASSERTION } from './lifetimes.js';
import { PAGE_HEADERS, problemPage } from './page.js';
import { storageIn } from './storage.js';

export const ROUTES = {
  authorization: '/oauth/authorize',
  token: '/oauth/token',
  registration: '/oauth/register',
  revocation: '/oauth/revoke',
  jwks: '/oauth/jwks',
};
export const CONSENT_ROUTE = '/oauth/consent';

export interface ProviderOptions {
  readonly resource: ProtectedResource;
  readonly workspace: Workspace;
  /** Signs ID tokens and, through a key derived from it, the cookies of a sign-in. */
  readonly key: KeyObject;
  readonly network: NetworkOptions;
}

/** oidc-provider, narrowed to OAuth 2.1's one flow. */
export function providerOf({ resource, workspace, key, network }: ProviderOptions): Provider {
  const jwk = key.export({ format: 'jwk' });
  const provider = new Provider(resource.base, {
    adapter: storageIn(workspace),
    routes: ROUTES,
    ttl: LIFETIMES,
    features: featuresFor(resource),
    jwks: { keys: [jwk] },
    cookies: { keys: [Buffer.from(hkdfSync('sha256', String(jwk.d), '', 'cookies', 32))] },
    fetch: (url) => fetchDocument(url instanceof Request ? url.url : url.toString(), 'pack', network),

    responseTypes: ['code'],
    scopes: [OAUTH_SCOPE],
    pkce: { required: () => true },
    clientAuthMethods: ['none', 'client_secret_basic', 'client_secret_post', 'private_key_jwt'],
    assertJwtClientAuthClaimsAndHeader(_context, { exp }) {
      // A minute more, for a client whose clock is ahead.
      if (Number(exp) <= Date.now() / 1000 + LONGEST_ASSERTION + 60) return;
      throw new errors.InvalidRequest(`client_assertion must expire within ${LONGEST_ASSERTION} seconds`);
    },
    clientDefaults: { grant_types: GRANT_TYPES, id_token_signed_response_alg: 'ES256' },
    extraClientMetadata: {
      properties: ['application_type'],
      validator: (_context, _name, _value, metadata) => fitClient(metadata),
    },
    // No endpoint that a script can call goes by a cookie.
    clientBasedCORS: () => true,

    // A user who was removed has no connection left, so no grant leads here.
    findAccount: (_context, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    interactions: { url: (_context, { uid }) => `${CONSENT_ROUTE}/${uid}` },
    expiresWithSession: () => false,
    issueRefreshToken: (_context, client) => client.grantTypeAllowed('refresh_token'),
    rotateRefreshToken: true,
    revokeGrantPolicy: () => true,
    async renderError(context, { error, error_description }) {
      context.set(PAGE_HEADERS);
      context.body = String(await problemPage(`${error}: ${error_description ?? 'the request was refused'}`));
    },
  });
  provider.proxy = true;
  provider.Client.prototype.compareClientSecret = function matchesStoredHash(this: Client, offered): boolean {
    return timingSafeEqual(Buffer.from(sha256(offered)), Buffer.from(String(this.clientSecret)));
  };
  return provider;
}

function featuresFor(resource: ProtectedResource): Configuration['features'] {
  const off = { enabled: false };
  return {
    devInteractions: off,
    dPoP: off,
    pushedAuthorizationRequests: off,
    rpInitiatedLogout: off,
    userinfo: off,
    registration: { enabled: true, issueRegistrationAccessToken: false },
    clientIdMetadataDocument: { enabled: true, ack: 'draft-03' },
    revocation: {
      enabled: true,
      allowedPolicy: (_context, client, token) => token.clientId === client.clientId,
    },
    resourceIndicators: {
      defaultResource: (_context, _client, granted) => granted ?? resource.url,
      useGrantedResource: () => true,
      getResourceServerInfo(_context, audience) {
        if (!resource.isOurs(audience))
          throw new errors.InvalidTarget(`the only resource here is ${resource.url}`);
        return { audience, scope: OAUTH_SCOPE, accessTokenFormat: 'opaque' };
      },
    },
  };
}
