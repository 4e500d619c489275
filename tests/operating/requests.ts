import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect } from 'vitest';
import { lexpinJson } from '../support/cli.js';
import { bearer } from '../support/server.js';

export const eventually = (read) => expect.poll(read);

export const newToken = async (root, ...args) =>
  (await lexpinJson(['tokens', 'create', ...args, '--root', root])).token;

/** A POST whose headers are sent. Its body is the test's to write; without a Content-Length it is chunked. */
export function begun(url, headers = {}) {
  const sending = request(url, { method: 'POST', headers, agent: false });
  const answer = once(sending, 'response').then(async ([response]) => {
    const body = await text(response);
    return { status: response.statusCode, headers: response.headers, body: body && JSON.parse(body) };
  });
  answer.catch(() => undefined);
  sending.on('error', () => undefined).flushHeaders();
  return { sending, answer };
}

/** A request that the server has in hand, and that waits for its body until `finish`. */
export async function held(url, value, token?) {
  const body = JSON.stringify(value);
  const headers = { ...bearer(token), expect: '100-continue', 'content-length': Buffer.byteLength(body) };
  const { sending, answer } = begun(url, headers);
  await once(sending, 'continue');
  return { answer, finish: () => (sending.end(body), answer), hangUp: () => sending.destroy() };
}

export const toolCall = (url, name, args, token?) =>
  fetch(`${url}/mcp`, {
    method: 'POST',
    headers: { ...bearer(token), 'content-type': 'application/json' },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } }),
  });

export const scrape = async (url, token?) =>
  (await fetch(`${url}/metrics`, { headers: bearer(token) })).text();

export const nested = (levels) => `${'['.repeat(levels)}${']'.repeat(levels)}`;
