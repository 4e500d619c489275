import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { post, rpc } from '../mcp/http/wire.js';
import { fixtureRoot } from '../support/roots.js';
import { httpServer } from '../support/server.js';
import { eventually, scrape } from './requests.js';

async function serverWith(...flags) {
  const http = await httpServer(['--root', await fixtureRoot(), ...flags]);
  onTestFinished(() => http.stop('SIGKILL'));
  async function open() {
    const socket = connect(Number(new URL(http.url).port), '127.0.0.1').on('error', () => undefined);
    onTestFinished(() => void socket.destroy());
    await once(socket, 'connect');
    return socket;
  }
  const metric = async (name) =>
    Number((await scrape(http.url)).split(`\nlexpin_${name} `)[1]?.split('\n')[0]);
  return { ...http, open, metric };
}

const get = (path, more = '') => `GET ${path} HTTP/1.1\r\nHost: localhost\r\n${more}\r\n`;
const UNREAD = 'limit_refusals_total{limit="unread_response"}';
/** A ping's answer repeats its id. */
const LARGE_PING = { ...rpc('ping'), id: 'x'.repeat(1_000_000) };

test('pipelined requests are answered, and give their places back if the client hangs up first', async () => {
  const http = await serverWith('--shutdown-timeout', '0');
  const [patient, hasty] = [await http.open(), await http.open()];
  patient.write(get('/v1/world').repeat(19) + get('/v1/world', 'Connection: close\r\n'));
  expect((await text(patient)).match(/HTTP\/1.1 200/g)).toHaveLength(20);
  hasty.write(get('/openapi.json') + get('/v1/world').repeat(19), () => hasty.destroy());
  await eventually(() => http.records.filter(({ route }) => route === '/v1/world')).toHaveLength(39);
  expect(await http.metric('http_requests_in_flight')).toBe(1);
  expect(await http.stop()).toEqual([0, null]);
});

test('a connection past the cap is closed, and a place that is given up is taken again', async () => {
  const http = await serverWith('--max-connections', '2', '--request-timeout', '0');
  const [first, second] = [await http.open(), await http.open()];
  expect([await text(await http.open()), await text(await http.open())]).toEqual(['', '']);
  second.write(get('/metrics', 'Connection: close\r\n'));
  expect(await text(second)).toContain('lexpin_limit_refusals_total{limit="connections"} 2');
  first.destroy();
  await eventually(async () => (await fetch(`${http.url}/healthz`)).status).toBe(200);
  await http.stop();
  expect(http.records.filter(({ level }) => level === 'warn')).toMatchObject([{ limit: 'connections' }]);
});

test('a client that takes no response is cut off, and a quiet one or a quiet stream is not', async () => {
  const http = await serverWith('--response-timeout', '1', '--max-body-bytes', '0', '--sse');
  const [quiet, stream, deaf] = [await http.open(), await http.open(), await http.open()];
  quiet.resume().write(get('/healthz'));
  stream.resume().write(get('/sse'));
  const body = JSON.stringify({ ...LARGE_PING, id: LARGE_PING.id.repeat(30) });
  const headers = `Content-Type: application/json\r\nContent-Length: ${body.length}\r\n`;
  deaf.write(get('/mcp', headers).replace('GET', 'POST') + body);
  await eventually(() => http.metric(UNREAD)).toBe(1);
  await eventually(() => http.metric('http_requests_in_flight')).toBe(2);
  expect([quiet.destroyed, stream.destroyed]).toEqual([false, false]);
});

test('an SSE client that asks and does not read loses its stream, and the log stays JSON', async () => {
  const http = await serverWith('--sse', '--response-timeout', '0');
  const stream = await http.open();
  stream.write(get('/sse'));
  let events = '';
  await eventually(() => (events += stream.read() ?? '')).toMatch(/sessionId=.*\n/);
  const endpoint = http.url + /\/messages\S+/.exec(events)[0];
  let [sent, status] = [0, 202];
  for (; status === 202 && sent < 100; sent += 1) ({ status } = await post(endpoint, LARGE_PING));
  expect([status, sent > 16]).toEqual([404, true]);
  await eventually(() => http.records.filter(({ route }) => route === '/sse')).toMatchObject([
    { limit: 'unread_response' },
  ]);
  expect(await http.metric('http_requests_in_flight')).toBe(1);
});
