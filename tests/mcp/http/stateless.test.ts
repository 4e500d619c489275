import { afterAll, beforeAll, expect, test } from 'vitest';
import { lexpinJson, newFolder } from '../../support/cli.js';
import { bearer, httpServer, overHttp, REVISIONS } from '../../support/server.js';
import { called, initialize, INITIALIZED, newToken, post, QUESTION, rpc, toolCall } from './wire.js';

let root, http, url;
beforeAll(async () => {
  root = newFolder();
  await lexpinJson(['add', 'fixreg', '--root', root, '--offline']);
  http = await httpServer(['--root', root]);
  url = `${http.url}/mcp`;
});
afterAll(() => http.stop());

test.each(['application/json, text/event-stream', 'application/json', '*/*', ''])(
  'a bare tools/call that accepts `%s` is answered as plain JSON',
  async (accept) => {
    const { status, headers, body } = await post(url, toolCall('get_unit', { eid: 'art_5' }), { accept });
    expect([status, headers.get('content-type')]).toEqual([200, 'application/json']);
    expect(body.result.structuredContent.data.unit.eid).toBe('art_5');
  },
);

test('initialize opens no session, and a session id from elsewhere is no obstacle', async () => {
  const { headers, body } = await post(`${url}/`, initialize('2025-06-18'));
  expect([headers.get('mcp-session-id'), body.result.protocolVersion]).toEqual([null, '2025-06-18']);
  expect((await post(url, INITIALIZED)).status).toBe(202);
  expect((await post(url, rpc('ping'), { 'mcp-session-id': 'another-replica' })).body.result).toEqual({});
});

test.each([
  ['a batch', [rpc('ping')], {}, 400, -32_600],
  ['an empty batch', [], {}, 400, -32_600],
  ['what is not JSON', '{"jsonrpc"', {}, 400, -32_700],
  ['an empty body', '', {}, 400, -32_700],
  ['null', 'null', {}, 400, -32_600],
  ['another JSON-RPC', { ...rpc('ping'), jsonrpc: '1.0' }, {}, 400, -32_600],
  ['no method', { jsonrpc: '2.0', id: 1 }, {}, 400, -32_600],
  ['a null id', { ...rpc('ping'), id: null }, {}, 400, -32_600],
  ['an unsupported version', rpc('ping'), { 'mcp-protocol-version': '1999-01-01' }, 400, -32_000],
  ['a future version', rpc('ping'), { 'mcp-protocol-version': '2099-01-01' }, 400, -32_000],
  ['plain text', rpc('ping'), { 'content-type': 'text/plain' }, 415, -32_000],
  ['a client that takes no JSON', rpc('ping'), { accept: 'text/html' }, 406, -32_000],
  ['an unknown method', rpc('tools/destroy'), {}, 200, -32_601],
  ['a call that names no tool', rpc('tools/call', {}), {}, 200, -32_602],
])('refuses %s', async (_, body, headers, status, code) => {
  const response = await post(url, body, headers);
  expect([response.status, response.body.error.code]).toEqual([status, code]);
});

test('offers no stream, no session to end, and no SSE unless asked', async () => {
  for (const method of ['GET', 'DELETE']) {
    const { status, headers } = await fetch(url, { method });
    expect([status, headers.get('allow')]).toEqual([405, 'POST']);
  }
  const sse = await fetch(`${http.url}/sse`);
  expect([sse.status, (await sse.json()).error.hint]).toEqual([404, expect.stringContaining('--sse')]);
});

test.each(REVISIONS)(
  'callers with the same access, at once, each run as themselves (%s)',
  async (revision) => {
    const clients = [];
    for (const tenant of ['north', 'south'])
      clients.push(await overHttp(http.url, revision, (await newToken(root, '--tenant', tenant)).token));
    const turns = Array.from({ length: 12 }, (_, turn) => turn % 2);
    const answers = await Promise.all(turns.map((turn) => clients[turn].data('law_ask', QUESTION)));
    for (const [index, { receipt_id }] of answers.entries()) {
      expect((await clients[turns[index]].call('get_receipt', { receipt_id })).error).toBeUndefined();
      expect((await clients[1 - turns[index]].error('get_receipt', { receipt_id })).code).toBe(
        'receipt_not_found',
      );
    }
    await Promise.all(clients.map((client) => client.close()));
  },
);

test('a caller without a credential does not inherit the one before it', async () => {
  const headers = bearer((await newToken(root)).token);
  const { receipt_id } = (await called(url, 'law_ask', QUESTION, headers)).data;
  expect((await called(url, 'get_receipt', { receipt_id })).error.code).toBe('receipt_not_found');
});
