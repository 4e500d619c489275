import { SSEClientTransport } from '@modelcontextprotocol/client';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { lexpinJson, newFile, newFolder } from '../../support/cli.js';
import { bearer, connect, httpServer } from '../../support/server.js';
import { initialize, newToken, post, rpc, VERSION } from './wire.js';

let root, http, token;
beforeAll(async () => {
  root = newFolder();
  await lexpinJson(['add', 'fixreg', '--root', root, '--offline']);
  ({ token } = await newToken(root));
  const slices = newFile('slices.yaml', 'format: 1\nslices: { text: { toolsets: [regulation] } }');
  http = await httpServer(['--root', root, '--sse', '--auth', 'token', '--slices', slices]);
});
afterAll(() => http.stop());

async function official(url) {
  const transport = new SSEClientTransport(new URL(url), { requestInit: { headers: bearer(token) } });
  const mcp = await connect(transport, VERSION);
  onTestFinished(() => mcp.close());
  return mcp;
}

async function streamAt(base, credential) {
  const response = await fetch(`${base}/sse`, { headers: bearer(credential) });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  const path = /^event: endpoint\ndata: (.*)\n\n$/.exec((await reader.read()).value)[1];
  onTestFinished(() => reader.cancel());
  return { reader, path, endpoint: base + path };
}

test('the official SSE client lists and calls tools, at the root and in a slice', async () => {
  const [whole, slice] = [await official(`${http.url}/sse`), await official(`${http.url}/sse/text`)];
  expect((await whole.data('get_unit', { eid: 'art_5' })).unit.eid).toBe('art_5');
  expect((await whole.data('list_packs')).packs).toHaveLength(1);
  expect((await slice.error('list_packs')).message).toContain('lacks the tool');
});

test('the stream and its messages need the same credential, and pass the same checks', async () => {
  const status = async (path, headers) => (await fetch(http.url + path, { headers })).status;
  expect(await status('/sse')).toBe(401);
  expect(await status('/sse', { ...bearer(token), origin: 'https://evil.example' })).toBe(403);
  expect(await status('/sse/unknown', bearer(token))).toBe(404);

  const other = await newToken(root);
  const { endpoint, reader } = await streamAt(http.url, other.token);
  const own = bearer(other.token);
  const ping = async (headers, at = endpoint) => (await post(at, rpc('ping'), headers)).status;
  expect([await ping({}), await ping(bearer(token)), await ping(own, `${http.url}/messages`)]).toEqual([
    401, 404, 400,
  ]);
  expect(await ping({ ...own, 'content-type': 'text/plain' })).toBe(415);
  expect((await post(endpoint, [rpc('ping')], own)).status).toBe(400);
  expect(await ping(own)).toBe(202);
  expect((await reader.read()).value).toMatch(/^event: message\ndata: .*"result":\{\}/);

  await lexpinJson(['tokens', 'revoke', other.id, '--root', root]);
  expect(await ping(own)).toBe(401);
});

test('streams share the cap with sessions, take no place of a request, and end at shutdown', async () => {
  const flags = ['--sse', '--sessions', '--max-sessions', '1', '--max-concurrent', '1', '--auth', 'none'];
  const capped = await httpServer(['--root', root, ...flags, '--public-url', 'https://example.test/law/']);
  onTestFinished(() => capped.stop());
  const { reader, path } = await streamAt(capped.url);
  expect(path).toMatch(/^\/law\/messages\?sessionId=/);
  const early = await post(capped.url + path.replace('/law', ''), rpc('tools/list'));
  expect([early.status, early.body.error.message]).toEqual([
    400,
    expect.stringContaining('`initialize` first'),
  ]);
  const full = await post(`${capped.url}/mcp`, initialize());
  expect([full.status, full.body.error.message]).toEqual([429, expect.stringContaining('Too many sessions')]);

  await reader.cancel();
  let reopened;
  await expect.poll(async () => (reopened = await fetch(`${capped.url}/sse`)).status).toBe(200);
  const [[code], events] = await Promise.all([capped.stop(), reopened.text()]);
  expect([code, events]).toEqual([0, expect.stringContaining('event: endpoint')]);
});
