import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { addressOf } from '../../src/http/limits/address.js';
import { MOST_KEYS, rateOf } from '../../src/http/limits/counters.js';
import { lexpin, lexpinJson, newFolder } from '../support/cli.js';
import { bearer, httpServer } from '../support/server.js';
import { begun, eventually, held, nested, newToken, scrape, toolCall } from './requests.js';

const root = newFolder();
beforeAll(() => lexpinJson(['add', 'fixreg', '--root', root]));

describe('with credentials and low limits', () => {
  let http, admin, busy, calm, slow, fresh;
  const from = (address, token?, path = '/v1/world') =>
    fetch(http.url + path, { headers: { ...bearer(token), 'x-forwarded-for': address } });
  const statuses = async (count, send) => {
    const seen = [];
    while (seen.length < count) seen.push((await send(seen.length)).status);
    return seen;
  };

  beforeAll(async () => {
    admin = await newToken(root, '--scope', 'admin');
    [busy, calm, slow, fresh] = await Promise.all([1, 2, 3, 4].map(() => newToken(root)));
    const limits = ['--max-body-bytes', '2000', '--max-concurrent', '2', '--address-rate-limit', '3'];
    http = await httpServer(['--root', root, '--auth', 'oauth', '--trust-proxy', ...limits], {
      LEXPIN_RATE_LIMIT: '20',
      LEXPIN_RATE_WINDOW: '3600',
      LEXPIN_MAX_JSON_DEPTH: '8',
      LEXPIN_REQUEST_TIMEOUT: '0',
    });
  });
  afterAll(() => http.stop());

  test.each(['/v1/get_unit', '/mcp', '/elsewhere'])(
    'a declared size is refused at %s with no body sent and no credential',
    async (path) => {
      const { status, body, headers } = await begun(http.url + path, { 'content-length': 2001 }).answer;
      expect([status, body.error.code]).toEqual([413, 'input_too_large']);
      expect(headers['x-trace-id']).toBe(body.trace_id);
    },
  );

  test('a chunked body is refused before it ends, with a credential or without', async () => {
    await http.post('health', {}, calm);
    for (const token of [undefined, calm]) {
      const { sending, answer } = begun(`${http.url}/v1/get_unit`, bearer(token));
      sending.write(' '.repeat(1500));
      sending.write(' '.repeat(501));
      expect((await answer).status).toBe(413);
    }
    const { sending, answer } = begun(`${http.url}/v1/health`, bearer(calm));
    sending.end('{}'.padEnd(2000));
    expect((await answer).status).toBe(200);
  });

  test('a route of OAuth reads a chunked body itself, within the same size', async () => {
    const { token_endpoint } = await (
      await from('203.0.113.50', undefined, '/.well-known/oauth-authorization-server')
    ).json();
    const send = async (form) => {
      const headers = {
        'content-type': 'application/x-www-form-urlencoded',
        'x-forwarded-for': '203.0.113.50',
      };
      const { sending, answer } = begun(token_endpoint, headers);
      sending.end(form);
      return (await answer).body.error;
    };
    expect(await send('grant_type=refresh_token&client_id=nobody')).toBe('invalid_client');
    expect(await send('a'.repeat(2001))).toMatchObject({ code: 'input_too_large' });
  });

  test('a client that asks first is not invited to send too much', async () => {
    const { sending, answer } = begun(`${http.url}/mcp`, { expect: '100-continue', 'content-length': 5000 });
    let invited = false;
    sending.on('continue', () => (invited = true));
    expect([(await answer).status, invited]).toEqual([413, false]);
  });

  test('nesting is refused at both doors, and brackets in a string are not nesting', async () => {
    expect((await http.post('get_unit', `{"eid":${nested(7)}}`, calm)).status).toBe(400);
    expect((await http.post('get_unit', `{"eid":${nested(8)}}`, calm)).status).toBe(413);
    expect((await toolCall(http.url, 'get_unit', { eid: JSON.parse(nested(8)) }, calm)).status).toBe(413);
    expect((await http.post('search_regulation', { query: `loss ${nested(50)}` }, calm)).status).toBe(200);
  });

  test('a credential has one rate for all doors and addresses, and others keep theirs', async () => {
    const send = (at) => (at % 2 ? from(`192.0.2.${at}`, busy) : toolCall(http.url, 'health', {}, busy));
    expect(await statuses(22, send)).toEqual([...Array(20).fill(200), 429, 429]);
    const refused = await http.post('health', {}, busy);
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(3000);
    expect(await refused.json()).toMatchObject({
      error: { code: 'rate_limited' },
      trace_id: expect.any(String),
    });
    expect((await http.post('health', {}, calm)).status).toBe(200);
  });

  test('a credential has so many places, and gets each back when it is answered or hangs up', async () => {
    await http.post('health', {}, slow);
    const [one, two] = await Promise.all([1, 2].map(() => held(`${http.url}/v1/health`, {}, slow)));
    const third = await http.post('health', {}, slow);
    expect([third.status, third.headers.get('retry-after')]).toEqual([429, '1']);
    expect((await http.post('health', {}, calm)).status).toBe(200);
    two.hangUp();
    await eventually(() => http.records.some(({ status }) => status === 499)).toBe(true);
    expect((await http.post('health', {}, slow)).status).toBe(200);
    expect((await one.finish()).status).toBe(200);
  });

  test('strangers use up their address, but lock out neither a valid credential nor the probes', async () => {
    const address = '198.51.100.7';
    expect(await statuses(5, (at) => from(address, at ? `wrong${at}` : undefined))).toEqual([
      401, 401, 401, 429, 429,
    ]);
    expect((await from(address, undefined, '/openapi.json')).status).toBe(429);
    expect((await from(`203.0.113.1, ${address}`)).status).toBe(429);
    expect((await from(address, fresh)).status).toBe(200);
    expect((await from(address, undefined, '/readyz')).status).toBe(200);
    expect((await from('198.51.100.8')).status).toBe(401);
  });

  test('the refusals are counted by limit', async () => {
    const metrics = await scrape(http.url, admin);
    for (const limit of ['body', 'nesting', 'rate', 'concurrency', 'address_rate'])
      expect(metrics).toMatch(new RegExp(`^lexpin_limit_refusals_total{limit="${limit}"} [1-9]`, 'm'));
    expect(metrics).toContain('lexpin_http_requests_total{route="/mcp",status="413"}');
  });
});

describe('on loopback with no flags', () => {
  let http;
  beforeAll(async () => void (http = await httpServer(['--root', root])));
  afterAll(() => http.stop());

  test('64 connections meet no limit', async () => {
    const seen = new Set();
    const client = async () => {
      for (let call = 0; call < 10; call += 1) {
        const response = await http.post('health', {});
        seen.add(response.status);
        await response.arrayBuffer();
      }
    };
    await Promise.all(Array.from({ length: 64 }, client));
    expect([...seen]).toEqual([200]);
  });

  test('a client that sends far too much still reads the refusal', async () => {
    for (let time = 0; time < 5; time += 1)
      expect((await http.post('get_unit', ' '.repeat(20_000_000))).status).toBe(413);
  });
});

test('slow headers and a slow body time out', async () => {
  // Long enough that the third request is in hand by then, even if either process stalls.
  const http = await httpServer(['--root', root, '--request-timeout', '7']);
  const { port } = new URL(http.url);
  const answers = [
    '',
    'POST /v1/health HTTP/1.1\r\nHost: local',
    'POST /v1/health HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{',
  ].map(async (sent) => {
    const socket = connect(Number(port), '127.0.0.1');
    await once(socket, 'connect');
    socket.write(sent);
    return (await text(socket)).slice(0, 12);
  });
  expect(await Promise.all(answers)).toEqual(Array(3).fill('HTTP/1.1 408'));
  await http.stop();
  expect(http.records.filter(({ status }) => status).map(({ status }) => status)).toEqual([408]);
});

test('deep nesting is refused by the CLI and over stdio, also inside a string', async () => {
  const deep = `{"query":"loss","entity_profile":{"facts":${nested(200_000)}}}`;
  const called = await lexpin(['call', 'search_regulation', '-', '--root', root], { input: deep });
  expect(JSON.parse(called.stdout).error.code).toBe('input_too_large');

  const initialize = {
    protocolVersion: '2025-11-25',
    capabilities: {},
    clientInfo: { name: 'tests', version: '0' },
  };
  const input = [
    ['initialize', JSON.stringify(initialize)],
    ['tools/call', `{"name":"search_regulation","arguments":${deep}}`],
    [
      'tools/call',
      `{"name":"search_regulation","arguments":{"query":"loss","entity_profile":"${nested(200_000)}"}}`,
    ],
    ['tools/call', `{"name":"health","_meta":{"deep":${nested(200_000)}}}`],
    ['tools/call', '{"name":"health"}'],
  ].map(([method, params], id) => `{"jsonrpc":"2.0","id":${id},"method":"${method}","params":${params}}\n`);
  const { code, stdout } = await lexpin(['serve', '--mcp', '--root', root], { input: input.join('') });
  const answers = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const result = (id) => answers.find((answer) => answer.id === id).result.structuredContent;
  expect([code, answers.length]).toEqual([0, 5]);
  expect([result(1).error.code, result(2).error.code]).toEqual(['input_too_large', 'input_too_large']);
  expect(result(4).data.status).toBe('ok');
});

test.each([
  ['192.0.2.1', '198.51.100.1', 0, '192.0.2.1'],
  ['::ffff:192.0.2.1', undefined, 0, '192.0.2.1'],
  ['2001:db8:0:1:a:b:c:d', undefined, 0, '2001:db8:0:1::/64'],
  ['fe80::1%eth0.5', undefined, 0, 'fe80::/64'],
  ['192.0.2.1', undefined, 1, '192.0.2.1'],
  ['192.0.2.1', 'forged, 198.51.100.1:4000', 1, '198.51.100.1'],
  ['192.0.2.1', '203.0.113.9, [2001:db8::7]:4000, 198.51.100.1', 2, '2001:db8::/64'],
  ['192.0.2.1', 'not an address', 1, '192.0.2.1'],
])(
  'from %s, forwarded for %s behind %i proxies, counts as %s',
  (remoteAddress, forwarded, proxies, address) => {
    expect(addressOf({ socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } }, proxies)).toBe(
      address,
    );
  },
);

test('a rate forgets the address longest unseen, and not one that keeps calling', async () => {
  const rate = rateOf(1, 3600);
  await Promise.all([rate('gone'), rate('back')]);
  for (let address = 0; address < MOST_KEYS; address += 1)
    await Promise.all([rate(`${address}`), address % 1000 || rate('back')]);
  expect([await rate('gone'), await rate('back')]).toEqual([undefined, expect.any(Number)]);
});
