import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { AdapterPayload } from 'oidc-provider';
import { findAccess } from '../../../workspace/credentials/oauth-connections.js';
import type { Bearer } from '../../identify.js';
import { OAUTH_SCOPE, oauthCaller } from '../caller.js';
import type { Routes } from '../resource.js';
import { answersOf } from './bridge.js';
import { askConsent } from './consent.js';
import { CONSENT_ROUTE, providerOf, type ProviderOptions, ROUTES } from './provider.js';

const LARGEST_BODY = 16 * 1024;
const DISCOVERY = ['/.well-known/oauth-authorization-server', '/.well-known/openid-configuration'];

/** The built-in authorization server: its routes, and who holds one of its tokens. */
export function authorizationServer(options: ProviderOptions): { routes: Routes; bearer: Bearer } {
  const provider = providerOf(options);
  const answer = answersOf(provider);
  const routes: Routes = new Hono();

  routes.post('/oauth/*', bodyLimit({ maxSize: LARGEST_BODY, onError: tooLarge }));
  routes.on(['GET', 'POST'], `${CONSENT_ROUTE}/:uid`, (http) =>
    askConsent(http, provider, options.workspace),
  );
  // There is one scope to give. A client gets it whatever it asks for, and the token's response says so.
  routes.get(ROUTES.authorization, ({ req }) => {
    const query = new URL(req.url).searchParams;
    const wantsIdToken = query.get('scope')?.split(' ').includes('openid');
    query.set('scope', wantsIdToken ? `openid ${OAUTH_SCOPE}` : OAUTH_SCOPE);
    return answer(req.raw, { search: `?${query.toString()}` });
  });
  routes.post(ROUTES.token, async ({ req }) => {
    const form = new URLSearchParams(await req.text());
    form.delete('scope');
    return answer(req.raw, { body: form.toString() });
  });
  routes.on('POST', [ROUTES.registration, ROUTES.revocation], async ({ req }) =>
    answer(req.raw, { body: await req.text() }),
  );
  routes.on('GET', [...DISCOVERY, ROUTES.jwks, `${ROUTES.authorization}/:uid`], ({ req }) => answer(req.raw));
  routes.on('OPTIONS', [...DISCOVERY, ROUTES.token, ROUTES.revocation], ({ req }) => answer(req.raw));
  return { routes, bearer: bearerOf(options) };
}

/** Nothing is remembered between requests, so a revocation holds at once on every replica. */
function bearerOf({ workspace, resource }: ProviderOptions): Bearer {
  return async (token, request) => {
    if (!/^[\w-]{43}$/.test(token)) return undefined;
    const access = await workspace.use((database, opened) => {
      // No revocation would reach a file that was replaced under the server.
      opened.requireInPlace();
      return findAccess(database, token);
    });
    if (!access || !resource.opens(String((JSON.parse(access.payload) as AdapterPayload).aud), request))
      return undefined;
    return oauthCaller(access.id, access.user_id, access.packs?.split(' '));
  };
}

function tooLarge(http: Context): Response {
  const error_description = `the body is over ${LARGEST_BODY} bytes`;
  return http.json({ error: 'invalid_request', error_description }, 413, { connection: 'close' });
}
