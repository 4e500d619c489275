import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { lexpinJson, newFile, newFolder } from '../../support/cli.js';
import { bearer, httpServer, overHttp, REVISIONS } from '../../support/server.js';
import {
  called,
  initialize,
  INITIALIZED,
  newToken,
  openSession,
  post,
  rootOfTwoReleases,
  rpc,
  VERSION,
} from './wire.js';

const LIST = rpc('tools/list');
let root, first, second;
beforeAll(async () => {
  root = newFolder();
  await lexpinJson(['add', 'fixreg', '--root', root, '--offline']);
  [first, second] = [(await newToken(root)).token, (await newToken(root)).token];
});

describe('--sessions', () => {
  let http, url;
  const refusal = async (body, headers, at = url) => {
    const response = await post(at, body, headers);
    return `${response.status} ${response.body.error?.message}`;
  };
  beforeAll(async () => {
    const slices = newFile('slices.yaml', 'format: 1\nslices: { text: { toolsets: [regulation] } }');
    http = await httpServer(['--root', root, '--sessions', '--slices', slices]);
    url = `${http.url}/mcp`;
  });
  afterAll(() => http.stop());

  test.each(REVISIONS)('serves the official client (%s)', async (revision) => {
    const mcp = await overHttp(http.url, revision, first);
    expect((await mcp.data('get_unit', { eid: 'art_5' })).unit.eid).toBe('art_5');
    expect(mcp.client.transport.sessionId !== undefined).toBe(revision === VERSION);
    await mcp.close();
  });

  test('holds a client to the lifecycle, from initialize to DELETE', async () => {
    expect(await refusal(LIST)).toMatch(/^400 Missing session ID/);
    expect(await refusal(LIST, { 'mcp-session-id': 'guessed' })).toMatch(/^404 Session not found/);
    const id = { 'mcp-session-id': (await post(url, initialize())).headers.get('mcp-session-id') };
    const headers = { ...id, 'mcp-protocol-version': VERSION };
    expect(await refusal(LIST, headers)).toMatch(/^400 .*notifications\/initialized/);
    expect((await post(url, rpc('ping'), headers)).body.result).toEqual({});
    expect((await post(url, INITIALIZED, headers)).status).toBe(202);
    expect((await post(url, LIST, headers)).body.result.tools.length).toBeGreaterThan(10);

    expect(await refusal(initialize(), headers)).toMatch(/^400 .*already initialized/);
    expect(await refusal(LIST, id)).toMatch(/^400 Missing protocol version/);
    for (const version of ['2025-06-18', '1999-01-01'])
      expect(await refusal(LIST, { ...id, 'mcp-protocol-version': version })).toMatch(
        /^400 Unsupported protocol/,
      );
    expect(await refusal([LIST], headers)).toMatch(/^400 Batches/);

    const end = async (given) => (await fetch(url, { method: 'DELETE', headers: given })).status;
    expect([await end({}), await end(headers), await end(headers)]).toEqual([400, 200, 404]);
    expect(await refusal(LIST, headers)).toMatch(/^404/);
  });

  test('asks no version header of a revision that has none, and opens nothing for a bad initialize', async () => {
    const id = {
      'mcp-session-id': (await post(url, initialize('2025-03-26'))).headers.get('mcp-session-id'),
    };
    await post(url, INITIALIZED, id);
    expect((await post(url, LIST, id)).status).toBe(200);
    const bad = await post(url, rpc('initialize', {}));
    expect([bad.body.error, bad.headers.get('mcp-session-id')]).toEqual([expect.any(Object), null]);
  });

  test('a session belongs to its credential and its slice, and stops with a revocation', async () => {
    const { id, token } = await newToken(root);
    const headers = await openSession(`${url}/text`, token);
    const { authorization: _, ...anonymous } = headers;
    expect(await refusal(LIST, { ...headers, ...bearer(second) }, `${url}/text`)).toMatch(/^404/);
    expect(await refusal(LIST, anonymous, `${url}/text`)).toMatch(/^404/);
    expect((await fetch(`${url}/text`, { method: 'DELETE', headers: anonymous })).status).toBe(404);
    expect(await refusal(LIST, headers)).toMatch(/^404/);
    expect((await post(`${url}/text`, LIST, headers)).status).toBe(200);
    await lexpinJson(['tokens', 'revoke', id, '--root', root]);
    expect((await post(`${url}/text`, LIST, headers)).status).toBe(401);
  });
});

async function serverWith(env) {
  const http = await httpServer(['--root', root], { LEXPIN_SESSIONS: '1', ...env });
  onTestFinished(() => http.stop());
  return `${http.url}/mcp`;
}

test('at the cap, one credential cannot keep the others out', async () => {
  const url = await serverWith({ LEXPIN_MAX_SESSIONS: '3' });
  const held = [await openSession(url, first), await openSession(url, first), await openSession(url, first)];
  const full = await post(url, initialize(), bearer(first));
  expect([full.status, full.headers.get('retry-after')]).toEqual([429, '30']);

  await post(url, LIST, held[0]);
  await openSession(url, second);
  const statuses = await Promise.all(held.map(async (headers) => (await post(url, LIST, headers)).status));
  expect(statuses).toEqual([200, 404, 200]);
  for (const token of [first, second])
    expect((await post(url, initialize(), bearer(token))).status).toBe(429);

  await fetch(url, { method: 'DELETE', headers: held[0] });
  await openSession(url, first);
});

test('an idle session expires and frees its slot', async () => {
  const url = await serverWith({ LEXPIN_MAX_SESSIONS: '1', LEXPIN_SESSION_IDLE_SECONDS: '1' });
  const id = (await post(url, initialize())).headers.get('mcp-session-id');
  while ((await post(url, initialize())).status === 429) await setTimeout(200);
  expect((await post(url, rpc('ping'), { 'mcp-session-id': id })).status).toBe(404);
});

test('a session sees a release that is swapped in, while a slice keeps its pin', async () => {
  const made = await rootOfTwoReleases('format: 1\nslices: { audit: { packs: [fixreg@2025.04] } }');
  const admin = bearer((await newToken(made.root, '--scope', 'admin')).token);
  const http = await httpServer(['--root', made.root, '--sessions']);
  onTestFinished(() => http.stop());
  const sessions = await Promise.all(
    [`${http.url}/mcp`, `${http.url}/mcp/audit`].map(async (url) => [url, await openSession(url)]),
  );
  const answering = () =>
    Promise.all(
      sessions.map(
        async ([url, headers]) => (await called(url, 'get_unit', { eid: 'art_5' }, headers)).release,
      ),
    );
  expect(await answering()).toEqual(['fixreg@2025.04', 'fixreg@2025.04']);

  await made.inRoot(
    'add',
    (await made.inRoot('build', 'fixreg', '--out', made.registry, '--tag', '2025.05')).path,
  );
  expect((await post(`${http.url}/admin/reload`, {}, admin)).status).toBe(200);
  expect(await answering()).toEqual(['fixreg@2025.05', 'fixreg@2025.04']);
});
