import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { lexpin } from '../support/cli.js';
import { fixtureRoot } from '../support/roots.js';
import { httpServer } from '../support/server.js';

const [PUBLIC, APP] = ['law.example.test', 'https://app.example.test'];
let http;
beforeAll(async () => {
  const flags = ['--public-url', `https://${PUBLIC}`, '--allowed-host', 'Lexpin:8765,[fd00::1]'];
  http = await httpServer(['--root', await fixtureRoot(), ...flags], {
    LEXPIN_ALLOWED_ORIGIN: APP,
    LEXPIN_AUTH: 'none',
  });
});
afterAll(() => http.stop());

/** Only the header names another host: the request goes to the loopback server. */
async function ask(path, headers, method = 'GET') {
  const [response] = await once(request(http.url + path, { method, headers }).end(), 'response');
  return response.resume();
}

test.each([
  [{ host: PUBLIC }, 200],
  [{ host: 'lexpin' }, 200],
  [{ host: '[fd00::1]:80' }, 200],
  [{ host: PUBLIC, origin: `https://${PUBLIC}` }, 200],
  [{ host: 'localhost:1', origin: 'http://localhost:6274' }, 200],
  [{ host: `${PUBLIC}.evil.test` }, 403],
  [{ host: '127.0.0.1.evil.test' }, 403],
  [{ host: '10.1.2.3:8765' }, 403],
  [{ host: PUBLIC, origin: `http://${PUBLIC}` }, 403],
  [{ host: PUBLIC, origin: 'http://localhost:6274' }, 403],
  [{ host: PUBLIC, origin: `${APP}:8443` }, 403],
  [{ origin: 'http://localhost.evil.test' }, 403],
])('%j gets %i, and no CORS', async (headers, status) => {
  const response = await ask('/v1/world', headers);
  expect([response.statusCode, response.headers['access-control-allow-origin']]).toEqual([status, undefined]);
});

test.each(['/healthz', '/readyz'])(
  "%s answers at a pod's address, and not at a foreign name",
  async (path) => {
    const status = async (host) => (await ask(path, { host })).statusCode;
    expect([
      await status('10.1.2.3:8765'),
      await status('[fd00::9]:8765'),
      await status('evil.test'),
    ]).toEqual([200, 200, 403]);
  },
);

test('a named origin gets its preflight without a credential, and can read a refusal', async () => {
  const asking = {
    'access-control-request-method': 'POST',
    'access-control-request-headers': 'authorization',
  };
  expect(await ask('/mcp', { origin: APP, ...asking }, 'OPTIONS')).toMatchObject({
    statusCode: 204,
    headers: { 'access-control-allow-origin': APP, 'access-control-allow-headers': 'authorization' },
  });
  expect((await ask('/mcp', { origin: 'https://evil.test', ...asking }, 'OPTIONS')).statusCode).toBe(403);
  expect(await ask('/mcp', { origin: APP, authorization: 'Bearer wrong' }, 'POST')).toMatchObject({
    statusCode: 401,
    headers: {
      'access-control-allow-origin': APP,
      'access-control-expose-headers': expect.stringContaining('www-authenticate'),
    },
  });
});

test.each([
  ['--allowed-host', '*'],
  ['--allowed-origin', 'app.example.test'],
  ['--public-url', PUBLIC],
])('%s %s is bad usage', async (...flag) => {
  expect((await lexpin(['serve', '--port', '0', '--root', await fixtureRoot(), ...flag])).code).toBe(2);
});
