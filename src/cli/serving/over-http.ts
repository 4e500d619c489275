import type { Logger } from 'pino';
import { listen } from '../../http/listen.js';
import { foreignRequest } from '../../http/loopback.js';
import type { McpOptions } from '../../mcp/server.js';
import { streamableHttp } from '../../mcp/streamable-http.js';
import { welcome } from '../output/welcome.js';
import { gateOf, needsCredentials } from './gate.js';
import { limitsOf } from './limits.js';
import type { Monitor } from './monitor.js';
import type { ServeOptions } from './options.js';

export async function overHttp(
  mcp: McpOptions,
  options: ServeOptions,
  log: Logger,
  monitor: Monitor,
): Promise<void> {
  const { context } = mcp;
  const server = await listen(options, async (url) => ({
    context: () => context,
    ...(await gateOf(options, context, url, log)),
    limits: limitsOf(options, needsCredentials(options)),
    watch: monitor.request,
    foreign: (headers) => foreignRequest(headers, options.host),
    mcp: streamableHttp(
      { context: () => context, operations: mcp.operations, maxBytes: mcp.caller.maxBytes },
      (error) => log.warn(error.message),
    ),
  }));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close());
  log.info({ url: server.url }, `Listening on ${server.url}`);
  await welcome(context, server.url, options);
}
