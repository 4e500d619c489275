import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { lexpinJson, newFolder } from '../../support/cli.js';
import { bearer } from '../../support/server.js';

export const VERSION = '2025-11-25';

export const rpc = (method, params?) => ({ jsonrpc: '2.0', id: 1, method, params });
export const toolCall = (name, args = {}) => rpc('tools/call', { name, arguments: args });
export const INITIALIZED = { jsonrpc: '2.0', method: 'notifications/initialized' };
export const initialize = (protocolVersion = VERSION) =>
  rpc('initialize', { protocolVersion, capabilities: {}, clientInfo: { name: 'tests', version: '0' } });

export async function post(url, body, headers = {}) {
  const response = await fetch(url, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      ...headers,
    },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  const text = await response.text();
  return { status: response.status, headers: response.headers, body: text ? JSON.parse(text) : undefined };
}

/** The envelope, or the failure, of one tool. */
export const called = async (url, name, args = {}, headers = {}) =>
  (await post(url, toolCall(name, args), headers)).body.result.structuredContent;

/** The headers of every later request of a session that is ready. */
export async function openSession(url, token?) {
  const opened = await post(url, initialize(), bearer(token));
  expect(opened.status).toBe(200);
  const id = opened.headers.get('mcp-session-id');
  const headers = { ...bearer(token), 'mcp-session-id': id, 'mcp-protocol-version': VERSION };
  expect((await post(url, INITIALIZED, headers)).status).toBe(202);
  return headers;
}

export const newToken = (root, ...flags) => lexpinJson(['tokens', 'create', '--root', root, ...flags]);

/** A loss that one release of the fixture holds reportable on this day, and the other does not. */
export const QUESTION = {
  kind: 'truth',
  package: 'fixreg',
  legalTime: '2025-06-01',
  predicate: 'reportable',
  args: ['outage'],
  facts: [{ predicate: 'incident_loss', args: ['outage', '7000 EUR'] }],
};

/** A root whose library holds fixreg@2025.02 and, as the current one, fixreg@2025.04. */
export async function rootOfTwoReleases(slices?) {
  const [root, registry] = [newFolder(), newFolder()];
  const inRoot = (...args) => lexpinJson([...args, '--root', root, '--offline']);
  const older = (await inRoot('build', 'fixreg', '--out', registry, '--tag', '2025.02')).path;
  const newer = (await inRoot('build', 'fixreg', '--out', registry, '--previous', older)).path;
  await inRoot('add', older);
  await inRoot('add', newer);
  if (slices) writeFileSync(join(root, 'config/slices.yaml'), slices);
  return { root, registry, older, newer, inRoot };
}
