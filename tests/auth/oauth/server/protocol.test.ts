import { statSync } from 'node:fs';
import { join } from 'node:path';
import { createLocalJWKSet, jwtVerify } from 'jose';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { lexpin } from '../../../support/cli.js';
import { httpServer } from '../../../support/server.js';
import { CALLBACK, flowAt, rootWithUsers } from '../flow.js';

let root, server, flow, client;
beforeAll(async () => {
  ({ root } = await rootWithUsers(['ada', 'bob']));
  server = await httpServer(['--root', root, '--auth', 'oauth', '--address-rate-limit', '0']);
  flow = flowAt(server.url);
  client = await flow.register();
});
afterAll(() => server?.stop());

const errorAt = ({ location }) => new URL(location).searchParams.get('error');

describe('discovery', () => {
  it.each(['oauth-authorization-server', 'openid-configuration'])('offers one flow at %s', async (name) => {
    expect(await (await flow.send(`/.well-known/${name}`)).json()).toMatchObject({
      issuer: server.url,
      registration_endpoint: `${server.url}/oauth/register`,
      revocation_endpoint: `${server.url}/oauth/revoke`,
      response_types_supported: ['code'],
      grant_types_supported: ['authorization_code', 'refresh_token'],
      code_challenge_methods_supported: ['S256'],
      client_id_metadata_document_supported: true,
    });
  });

  it('keeps its key private, and its library off stdout', async () => {
    await flow.connect({ client });
    expect(statSync(join(root, 'keys/oauth.pem')).mode & 0o777).toBe(0o600);
    expect((await (await flow.send('/oauth/jwks')).json()).keys.map(({ d }) => d)).toEqual([undefined]);
    expect(server.stdout()).not.toContain('oidc-provider');
  });

  it.each([
    [['--host', '0.0.0.0']],
    [['--host', '0.0.0.0', '--public-url', 'http://law.example']],
    [['--public-url', 'http://law.example']],
    [['--public-url', 'https://law.example/lexpin']],
  ])('is not served with %j', async (flags) => {
    const { code, stderr } = await lexpin([
      'serve',
      '--root',
      root,
      '--port',
      '0',
      '--auth',
      'oauth',
      ...flags,
    ]);
    expect(code).toBe(2);
    expect(stderr).toContain('--public-url');
  });
});

describe('redirects', () => {
  it('returns to any port on loopback, with the state and the issuer', async () => {
    const { back, grant } = await (
      await flow.begin(client, { redirect_uri: 'http://localhost:57470/callback' })
    ).decide();
    expect(back.href).toMatch(/^http:\/\/localhost:57470\/callback\?/);
    expect(Object.fromEntries(back.searchParams)).toMatchObject({ state: 'kept', iss: server.url });
    expect(await flow.statusOf(await flow.token(grant))).toBe(200);
  });

  it.each([
    'http://localhost:57470/other',
    'http://app.example/callback',
    'http://localhost.app.example/callback',
  ])('sends nobody to %s', async (redirect_uri) => {
    const { response, location } = await flow.begin(client, { redirect_uri });
    expect([response.status, location]).toEqual([400, null]);
    expect(await response.text()).toContain('cannot be connected');
  });

  it.each(['https://app.example/cb', 'desk://oauth/callback'])(
    'returns to a registered %s',
    async (redirect_uri) => {
      const other = await flow.register({ redirect_uris: [redirect_uri, CALLBACK] });
      expect(await flow.statusOf(await flow.connect({ client: other, redirect_uri }))).toBe(200);
      expect((await flow.begin(other, { redirect_uri: 'https://app.example:8443/cb' })).location).toBeNull();
    },
  );

  it.each([[['http://app.example/cb']], [['javascript:alert(1)']], [[]], ['text'], [[null]]])(
    'registers no client that returns to %j',
    async (redirect_uris) => {
      expect(await flow.register({ redirect_uris, application_type: 'web' })).toMatchObject({ status: 400 });
    },
  );

  it('registers no client of unbounded size', async () => {
    expect(await flow.register({ client_name: 'x'.repeat(20_000) })).toMatchObject({ status: 413 });
  });
});

describe('a grant', () => {
  it.each([
    [{ code_challenge: undefined, code_challenge_method: undefined }, 'invalid_request'],
    [{ code_challenge_method: 'plain' }, 'invalid_request'],
    [{ resource: 'https://other.example/mcp' }, 'invalid_target'],
    [{ prompt: 'none' }, 'login_required'],
  ])('is not begun with %j', async (parameters, error) => {
    expect(errorAt(await flow.begin(client, parameters))).toBe(error);
  });

  it("needs the verifier, and the client's own id", async () => {
    const { grant } = await (await flow.begin(client)).decide();
    for (const wrong of [{ code_verifier: 'x'.repeat(43) }, { client_id: (await flow.register()).client_id }])
      expect(await flow.token({ ...grant, ...wrong })).toMatchObject({ error: 'invalid_grant' });
  });

  it('gives law:read and a refresh token, whatever was asked for', async () => {
    const scope = 'admin offline_access mcp:tools';
    const tokens = await flow.connect({ client: await flow.register({ scope }), scope });
    expect(tokens).toMatchObject({ scope: 'law:read', token_type: 'Bearer', expires_in: 3600 });
    expect(await flow.refresh(tokens, { scope })).toMatchObject({ status: 200, scope: 'law:read' });
    expect((await server.post('list_packs', {}, tokens.access_token)).status).toBe(401);
    expect(await flow.statusOf({ access_token: tokens.refresh_token })).toBe(401);
  });

  it('gives an ID token that verifies, and opens nothing', async () => {
    const tokens = await flow.connect({ client, scope: 'openid', nonce: 'once' });
    const keys = createLocalJWKSet(await (await flow.send('/oauth/jwks')).json());
    expect((await jwtVerify(tokens.id_token, keys, { issuer: server.url })).payload.nonce).toBe('once');
    expect([await flow.statusOf(tokens), await flow.statusOf({ access_token: tokens.id_token })]).toEqual([
      200, 401,
    ]);
  });

  it('is bound to its resource, also when refreshed', async () => {
    const tokens = await flow.connect({ client, resource: `${server.url}/mcp/housing` });
    expect(await flow.statusOf(tokens, '/mcp/housing')).toBe(404);
    for (const path of ['/mcp', '/mcp/housing2']) expect(await flow.statusOf(tokens, path)).toBe(401);
    expect(await flow.refresh(tokens, { resource: `${server.url}/mcp` })).toMatchObject({
      error: 'invalid_target',
    });
  });

  it("takes a confidential client's secret, and no other", async () => {
    const confidential = await flow.register({ token_endpoint_auth_method: undefined });
    const { grant } = await (await flow.begin(confidential)).decide();
    const withSecret = (secret) =>
      flow.token(grant, { authorization: `Basic ${btoa(`${grant.client_id}:${secret}`)}` });
    expect(await withSecret('guess')).toMatchObject({ status: 401, error: 'invalid_client' });
    expect(await flow.statusOf(await withSecret(confidential.client_secret))).toBe(200);
  });
});

describe('the page', () => {
  it("shows the client's name as text, and allows no script, frame or cache", async () => {
    const page = await (await flow.begin(await flow.register({ client_name: '<b>Desk\u202e</b>' }))).page();
    expect(await page.text()).toContain('&lt;b&gt;Desk&lt;/b&gt;');
    expect(page.headers.get('content-security-policy')).toMatch(
      /^default-src 'none';.*frame-ancestors 'none'/,
    );
    expect(page.headers.get('cache-control')).toBe('no-store');
  });

  it("takes no form without this sign-in's cookie, or from another origin", async () => {
    const [mine, other] = [await flow.begin(client), await flow.begin(client)];
    const cookie = other.response.headers
      .getSetCookie()
      .map((each) => each.split(';')[0])
      .join('; ');
    expect((await mine.submit({}, { cookie: '' })).status).toBe(400);
    expect((await mine.submit({}, { cookie })).status).toBe(400);
    expect((await mine.submit({}, { origin: 'http://127.0.0.1:1' })).status).toBe(403);
  });

  it('answers alike for a wrong password and an unknown name, and then stops answering', async () => {
    const { submit } = await flow.begin(client);
    const attempts = async (username) => {
      const answers = [];
      for (let count = 0; count < 6; count++) {
        const response = await submit({ username, password: 'not the password' });
        answers.push({ status: response.status, page: (await response.text()).replace(`"${username}"`, '') });
      }
      return answers;
    };
    const known = await attempts('bob');
    expect(known.map(({ status }) => status)).toEqual([401, 401, 401, 401, 401, 429]);
    expect(await attempts('nobody')).toEqual(known);
    expect(Number((await submit({ username: 'Bob' })).headers.get('retry-after'))).toBeGreaterThan(1);
    expect((await submit({ username: ' Ada ' })).status).toBe(303);
  });
});
