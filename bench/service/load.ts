import autocannon from 'autocannon';

export const REVISIONS = ['2025-11-25', '2026-07-28'] as const;
export type Revision = (typeof REVISIONS)[number];

export interface Load {
  readonly url: string;
  readonly token?: string;
  readonly call: (turn: number) => ToolCall;
}

export interface ToolCall {
  readonly name: string;
  readonly arguments: object;
}

const CONNECTIONS = 64;
/** Each connection has this many calls of its own, and then begins again. */
const CALLS_EACH = 40;

/** Makes `amount` calls and gives the time for one, in milliseconds. Any call that is not answered ends the benchmark. */
export async function timeOf(
  { url, token, call }: Load,
  revision: Revision,
  amount: number,
): Promise<number> {
  let [refusal, answered, first, last] = ['', 0, 0, 0];
  const onResponse = (status: number, body: string): void => {
    if (status !== 200 || !body.includes('"content"') || body.includes('"isError":true')) refusal = body;
    // The run's own duration is rounded up to a second, and includes building the requests.
    last = performance.now();
    if ((answered += 1) === 1) first = last;
  };
  let turn = 0;
  const setupClient = (client: autocannon.Client): void =>
    client.setRequests(
      Array.from({ length: CALLS_EACH }, () => ({ ...requestOf(call(turn++), revision, token), onResponse })),
    );
  await autocannon({ url, connections: CONNECTIONS, amount, setupClient, timeout: 60 });
  if (refusal || answered < amount)
    throw new Error(`${answered} of ${amount} calls were answered. ${refusal}`);
  return (last - first) / (answered - 1);
}

function requestOf(call: ToolCall, revision: Revision, token?: string): autocannon.Request {
  const isModern = revision === '2026-07-28';
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': revision,
    'io.modelcontextprotocol/clientInfo': { name: 'bench', version: '0' },
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  return {
    method: 'POST',
    path: '/mcp',
    headers: {
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      'mcp-protocol-version': revision,
      ...(isModern && { 'mcp-method': 'tools/call', 'mcp-name': call.name }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify({
      jsonrpc: '2.0',
      id: 1,
      method: 'tools/call',
      params: { ...call, ...(isModern && { _meta }) },
    }),
  };
}
