import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import type { Logger } from 'pino';
import { LexpinError } from '../../law/errors.js';
import { relayFactory } from '../../mcp/bridge/relay.js';
import { Remote } from '../../mcp/bridge/remote.js';
import { VERSION } from '../installation.js';
import { remoteEndpoint } from './remote-address.js';

/** After stdin closes, how long the remote has for the requests in hand and for ending the session. */
const LONGEST_GOODBYE_MS = 5000;

/** Serves a remote lexpin over stdio. Nothing is read from the host until the remote has accepted the token. */
export async function bridge(address: string, given: string | undefined, log: Logger): Promise<void> {
  const token = given?.trim() || undefined;
  // Headers would refuse it too, but with the token in its message.
  if (token && !/^[!-~]+$/.test(token))
    throw new LexpinError('invalid_arguments', 'The token has a character that no token has.');
  const endpoint = remoteEndpoint(address, token !== undefined);
  const remote = new Remote({ endpoint, token, version: VERSION });
  const { tools } = await remote.request('tools/list', {});
  const factory = await relayFactory({
    remote,
    version: VERSION,
    // The host gets the message. The log does not, since the remote's or a proxy's words may quote what was asked.
    onFailure: ({ error: { code }, trace_id }) => log.warn({ code, trace_id }, 'The remote gave no answer'),
  });

  // The SDK drops the requests in hand when its input ends, so it learns of the end once they are answered.
  const input = process.stdin.pipe(new PassThrough(), { end: false });
  serveStdio(factory, {
    transport: new StdioServerTransport(input),
    onerror: (error) => log.warn({ err: error }, 'An MCP message could not be handled'),
  });
  const end = async (): Promise<void> => {
    setTimeout(() => process.exit(), LONGEST_GOODBYE_MS).unref();
    await setImmediate();
    await remote.close();
    await setImmediate();
    input.end();
  };
  process.stdin.once('end', () => void end());
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void end().then(() => process.exit()));
  log.info(
    { backend: 'remote', remote: endpoint.href },
    `Serving MCP over stdio from ${endpoint.href}; tools: ${tools.map(({ name }) => name).join(', ')}`,
  );
}
