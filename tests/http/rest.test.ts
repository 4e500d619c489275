import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { callCli, lexpin } from '../support/cli.js';
import { fixtureRoot } from '../support/roots.js';
import { httpServer, overHttp } from '../support/server.js';

let root, http;
beforeAll(async () => {
  root = await fixtureRoot();
  http = await httpServer(['--root', root]);
});
afterAll(() => http.stop());

const get = async (path) => (await fetch(http.url + path)).json();

test('REST, MCP and the CLI give the same answer', async () => {
  const args = { query: 'report a loss', as_of: '2025-06-01', limit: 2 };
  const mcp = await overHttp(http.url);
  const expected = await mcp.data('search_regulation', args);
  await mcp.close();
  expect(expected.matches[0].eid).toBe('art_5__para_3');
  for (const route of ['search_regulation', 'answer'])
    expect((await (await http.post(route, args)).json()).data).toEqual(expected);
  expect((await callCli(root, 'search_regulation', args)).data).toEqual(expected);
});

test.each([
  ['get_unit', { eid: 'art_999' }, 404, 'unit_not_found'],
  ['get_unit', { id: 'art_1' }, 400, 'invalid_arguments'],
  ['get_unit', '{"eid": ', 400, 'invalid_arguments'],
  ['get_unit', '[]', 400, 'invalid_arguments'],
  ['get_units', {}, 404, 'unknown_operation'],
  ['search_regulation', { query: 'x'.repeat(1_100_000) }, 413, 'input_too_large'],
])('a failure has the fitting status: %#', async (route, body, status, code) => {
  const response = await http.post(route, body);
  expect(response.status).toBe(status);
  expect(await response.json()).toMatchObject({ error: { code }, trace_id: expect.any(String) });
});

test('every route in the OpenAPI document answers', async () => {
  const { openapi, paths } = await get('/openapi.json');
  expect(openapi).toBe('3.1.0');
  expect(paths['/v1/get_unit'].post.requestBody.content['application/json'].schema.required).toEqual(['eid']);
  for (const [path, methods] of Object.entries(paths)) {
    const response = await fetch(http.url + path, { method: Object.keys(methods)[0] });
    const needsScope = methods.post?.tags?.includes('workspace');
    expect(path.startsWith('/admin/') ? [401] : needsScope ? [403] : [200, 400], path).toContain(
      response.status,
    );
  }
});

test('says what it serves and that it is ready', async () => {
  const { releases } = await get('/v1/world');
  expect(releases).toMatchObject([{ pack_id: 'fixreg', verification: 'verified' }]);
  expect(releases[0].release).toContain(releases[0].content_digest.slice(0, 12));
  expect((await get('/healthz')).data.status).toBe('ok');
  expect((await get('/readyz')).data.ready).toBe(true);
});

test('greets with a computed answer from the labelled fixture, and the next step', () => {
  expect(http.stdout()).toMatch(/not law[^]*TRUE_ONLY[^]*Article 5\(3\) FIXREG[^]*lexpin connect/);
});

test.each(
  ['/mcp', '/v1/health'].flatMap((path) => [
    [path, { host: 'evil.example' }],
    [path, { origin: 'https://evil.example' }],
    [path, { origin: 'null' }],
  ]),
)('refuses %s with the header %j', async (path, headers) => {
  const [response] = await once(request(http.url + path, { method: 'POST', headers }).end('{}'), 'response');
  response.resume();
  expect(response.statusCode).toBe(403);
});

test('refuses to bind off loopback, and says when the port is taken', async () => {
  const open = await lexpin(['serve', '--host', '0.0.0.0', '--port', '0', '--root', root]);
  expect([open.code, open.stderr]).toEqual([2, expect.stringContaining('choose an authentication')]);
  const taken = await lexpin(['serve', '--port', new URL(http.url).port, '--root', root]);
  expect([taken.code, taken.stderr]).toEqual([1, expect.stringContaining('another port')]);
});
