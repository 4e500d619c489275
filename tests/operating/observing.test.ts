import { renameSync } from 'node:fs';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { createLog } from '../../src/cli/log.js';
import { lexpinJson, newFolder } from '../support/cli.js';
import { bearer, httpServer } from '../support/server.js';
import { eventually, newToken, scrape, toolCall } from './requests.js';

const MARK = 'zq7marked';
const root = newFolder();
let http, admin, token;

beforeAll(async () => {
  await lexpinJson(['add', 'fixreg', 'sample-listing', '--root', root]);
  admin = await newToken(root, '--scope', 'admin');
  token = await newToken(root, '--tenant', 'acme');
  // A reload after the root is moved would give it another reason to be not ready.
  const flags = ['--auth', 'token', '--log-level', 'trace', '--reload-interval', '0'];
  http = await httpServer(['--root', root, ...flags]);
});
afterAll(() => http.stop());

async function recordsOf(response) {
  const find = () => http.records.filter(({ trace_id }) => trace_id === response.headers.get('x-trace-id'));
  await eventually(() => find().length).toBeGreaterThan(0);
  return find();
}

test('a request has one record, under the trace id of its header and its envelope', async () => {
  const rest = await http.post('get_unit', { eid: 'art_5', pack_id: 'fixreg' }, token);
  const mcp = await toolCall(http.url, 'get_unit', { eid: 'art_999', pack_id: 'fixreg' }, token);
  const shared = {
    operation: 'get_unit',
    status: 200,
    tenant: 'acme',
    credential: expect.any(String),
    ms: expect.any(Number),
  };
  expect(await recordsOf(rest)).toMatchObject([
    { ...shared, route: '/v1/{operation}', trace_id: (await rest.json()).trace_id },
  ]);
  const { trace_id } = (await mcp.json()).result.structuredContent;
  expect(await recordsOf(mcp)).toMatchObject([
    { ...shared, route: '/mcp', code: 'unit_not_found', trace_id },
  ]);
});

test('the metrics need the admin scope, and count operations by door and outcome', async () => {
  const statusFor = async (each) => (await fetch(`${http.url}/metrics`, { headers: bearer(each) })).status;
  expect([await statusFor(undefined), await statusFor(token)]).toEqual([401, 403]);
  expect((await scrape(http.url, admin)).split('\n')).toEqual(
    expect.arrayContaining([
      'lexpin_operations_total{operation="get_unit",door="rest",outcome="ok"} 1',
      'lexpin_operations_total{operation="get_unit",door="mcp",outcome="unit_not_found"} 1',
      'lexpin_operation_duration_seconds_count{operation="get_unit",door="rest"} 1',
      'lexpin_http_requests_total{route="/metrics",status="403"} 1',
      expect.stringMatching(/^lexpin_release_info{pack="fixreg",.*verification="verified"} 1$/),
      expect.stringMatching(/^process_resident_memory_bytes \d+$/),
    ]),
  );
});

test('nothing that a caller sends reaches the log or the metrics', async () => {
  const listing = { text: `No kids. ${MARK}`, state: 'US' };
  const send = (path, body, headers = {}) =>
    fetch(http.url + path, {
      method: 'POST',
      body,
      headers: { ...bearer(token), 'content-type': 'application/json', ...headers },
    });
  const responses = await Promise.all([
    http.post('check_listing', listing, token),
    http.post('check_listing', { ...listing, [MARK]: MARK }, token),
    http.post('check_listing', `{"text": ${MARK}`, token),
    http.post(MARK, {}, token),
    http.post('health', {}, MARK),
    toolCall(http.url, 'check_listing', listing, token),
    toolCall(http.url, MARK, listing, token),
    send(`/v1/health?access_token=${MARK}`, '{}', { cookie: MARK, 'user-agent': MARK, 'x-trace-id': MARK }),
    send(`/${MARK}`, MARK),
    send(`/mcp/${MARK}`, '{}'),
    send('/mcp', JSON.stringify({ jsonrpc: '2.0', id: MARK, result: { [MARK]: MARK } })),
    send('/mcp', JSON.stringify({ jsonrpc: '2.0', id: 1, method: MARK }), { 'mcp-protocol-version': MARK }),
    send('/mcp', '{}', { origin: `https://${MARK}.example` }),
  ]);
  await Promise.all(responses.map(recordsOf));
  const written = JSON.stringify(http.records);
  const metrics = await scrape(http.url, admin);
  for (const secret of [MARK, token.slice(-20), admin.slice(-20)])
    expect(written + metrics).not.toContain(secret);
  expect(metrics).not.toContain('acme');
});

test('a logged error keeps its kind and place, but not what it quotes', async () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const cause = Object.assign(new Error(`Key (${MARK})\n    at ${MARK}:1:1`), {
    code: '23505',
    detail: MARK,
  });
  const log = createLog('info');
  log.error({ err: new TypeError(MARK, { cause }) }, `No answer from postgres://lexpin:${MARK}@db/law`);
  await new Promise(setImmediate);
  const [[written]] = write.mock.calls;
  write.mockRestore();
  expect(written).not.toContain(MARK);
  expect(JSON.parse(written).err).toMatchObject({
    type: 'TypeError',
    at: expect.arrayContaining([expect.stringContaining('observing.test.ts')]),
    cause: { code: '23505' },
  });
});

test('the OpenAPI document declares the credential, the refusals and the metrics', async () => {
  const { paths, components } = await (await fetch(`${http.url}/openapi.json`)).json();
  expect(Object.keys(paths['/v1/ask'].post.responses)).toEqual(
    expect.arrayContaining(['401', '403', '413', '429']),
  );
  expect(components.responses[429].headers).toHaveProperty('Retry-After');
  expect([paths['/metrics'].get.security, paths['/readyz'].get.security]).toEqual([
    [{ token: ['admin'] }],
    [],
  ]);
});

test('a stranger learns that it is not ready, and only the log says where', async () => {
  const readyz = () => fetch(`${http.url}/readyz`);
  expect((await readyz()).status).toBe(200);
  renameSync(root, `${root}-moved`);
  await eventually(async () => (await readyz()).status).toBe(503);
  for (const response of [await readyz(), await fetch(`${http.url}/healthz`)])
    expect(await response.text()).not.toMatch(/case-|fixreg|sqlite/);
  await eventually(
    () => http.records.find(({ message }) => message.startsWith('Not ready'))?.message,
  ).toContain(root);
});
