import { hash, randomBytes } from 'node:crypto';
import { expect } from 'vitest';
import { lexpinJson, newFolder } from '../../support/cli.js';

export const listTools = (url, token, path = '/mcp') =>
  fetch(`${url}${path}`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' }),
  });

export const PASSWORD = 'seven lamps of law';
export const CALLBACK = 'http://localhost/callback';

/** A root of its own with the fixtures, since users and keys are written to it. */
export async function rootWithUsers(names, env = {}) {
  const root = newFolder();
  await lexpinJson(['add', 'fixreg', 'sample-listing', '--offline', '--root', root]);
  const users = (args, input = '') => lexpinJson(['users', ...args, '--root', root], { env, input });
  const addUser = (name, flags = []) => users(['add', name, '--password-stdin', ...flags], `${PASSWORD}\n`);
  for (const name of names) await addUser(name);
  return { root, users, addUser };
}

/**
 * A client and its user's browser, by fetch. `issuer` is the address that the service gives itself, and `serverFor()`
 * the loopback server that gets the next request, as a proxy would choose it. No other address is ever requested.
 */
export function flowAt(issuer, serverFor = () => issuer) {
  const send = (address, init = {}) => {
    const url = new URL(address, issuer);
    expect(url.origin).toBe(issuer);
    return fetch(`${serverFor()}${url.pathname}${url.search}`, { ...init, redirect: 'manual' });
  };
  const post = (address, form, headers = {}) =>
    send(address, { method: 'POST', headers, body: formOf(form) });
  const json = async (response) => ({ status: (await response).status, ...(await (await response).json()) });

  const register = (metadata = {}) =>
    json(
      send('/oauth/register', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({
          client_name: 'Desk',
          redirect_uris: [CALLBACK],
          token_endpoint_auth_method: 'none',
          ...metadata,
        }),
      }),
    );

  async function begin({ client_id }, parameters = {}) {
    const code_verifier = randomBytes(32).toString('base64url');
    const query = {
      client_id,
      response_type: 'code',
      redirect_uri: CALLBACK,
      state: 'kept',
      code_challenge: hash('sha256', code_verifier, 'base64url'),
      code_challenge_method: 'S256',
      ...parameters,
    };
    const response = await send(`/oauth/authorize?${formOf(query).toString()}`, {
      headers: { accept: 'text/html' },
    });
    const location = response.headers.get('location');
    const cookie = response.headers
      .getSetCookie()
      .map((each) => each.split(';')[0])
      .join('; ');
    const submit = (form, headers = {}) =>
      post(
        location,
        { username: 'ada', password: PASSWORD, decision: 'allow', ...form },
        { cookie, origin: issuer, ...headers },
      );
    return {
      response,
      location,
      submit,
      page: () => send(location, { headers: { cookie } }),
      /** Where the browser is sent, and the form that trades the code there for tokens. */
      async decide(form = {}) {
        const answered = await submit(form);
        expect(answered.status).toBe(303);
        const resumed = await send(answered.headers.get('location'), { headers: { cookie } });
        const back = new URL(resumed.headers.get('location'));
        const [code, { redirect_uri }] = [back.searchParams.get('code'), query];
        return {
          back,
          grant: { grant_type: 'authorization_code', client_id, code, code_verifier, redirect_uri },
        };
      },
    };
  }

  const token = (form, headers?) => json(post('/oauth/token', form, headers));
  return {
    send,
    post,
    register,
    begin,
    token,
    refresh: ({ client_id, refresh_token }, form = {}) =>
      token({ grant_type: 'refresh_token', client_id, refresh_token, ...form }),
    statusOf: async ({ access_token }, path?) => (await listTools(serverFor(), access_token, path)).status,
    async connect({ username = 'ada', client, ...parameters } = {}) {
      const { grant } = await (await begin(client ?? (await register()), parameters)).decide({ username });
      return { client_id: grant.client_id, ...(await token(grant)) };
    },
  };
}

const formOf = (fields) =>
  new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined));
