import { bearer, REVISIONS } from '../../support/server.js';

// Bare requests, because a client that is refused at initialization would never try an operation.

export async function rpc(url, revision, token, method, params = {}) {
  const isModern = revision === '2026-07-28';
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': revision,
    'io.modelcontextprotocol/clientInfo': { name: 'tests', version: '0' },
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  const name = params.name ?? params.uri;
  const response = await fetch(`${url}/mcp`, {
    method: 'POST',
    headers: {
      ...bearer(token),
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
      'mcp-protocol-version': revision,
      ...(isModern && { 'mcp-method': method, ...(name && { 'mcp-name': name }) }),
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params: isModern ? { ...params, _meta } : params }),
  });
  return answerOf(response);
}

/** What a client of this revision asks first. */
export function greet(url, revision, token) {
  const client = { protocolVersion: revision, capabilities: {}, clientInfo: { name: 'tests', version: '0' } };
  return revision === '2026-07-28'
    ? rpc(url, revision, token, 'server/discover')
    : rpc(url, revision, token, 'initialize', client);
}

export async function get(url, path, token) {
  return answerOf(await fetch(`${url}${path}`, { headers: bearer(token) }));
}

async function answerOf(response) {
  const [status, challenge] = [response.status, response.headers.get('www-authenticate')];
  return { status, challenge, body: await response.json() };
}

/** Each calls an operation, and gives its envelope or its failure as `body`. */
export const HTTP_DOORS = {
  REST: async (server, token, name, args) => answerOf(await server.post(name, args, token)),
  ...Object.fromEntries(
    REVISIONS.map((revision) => [
      `MCP ${revision}`,
      async ({ url }, token, name, args) => {
        const answer = await rpc(url, revision, token, 'tools/call', { name, arguments: args });
        return { ...answer, body: answer.body.result?.structuredContent ?? answer.body };
      },
    ]),
  ),
};
