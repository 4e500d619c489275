import type { Logger } from 'pino';
import { hostCheck } from '../../http/hosts.js';
import { listen } from '../../http/listen.js';
import type { McpOptions } from '../../mcp/server.js';
import { welcome } from '../output/welcome.js';
import { gateOf, needsCredentials } from './gate.js';
import { limitsOf } from './limits.js';
import type { Monitor } from './monitor.js';
import type { ServeOptions } from './options.js';
import { doorOf } from './transport.js';

export async function overHttp(
  mcp: McpOptions,
  options: ServeOptions,
  log: Logger,
  monitor: Monitor,
): Promise<void> {
  const { context } = mcp;
  const door = await doorOf(() => context, mcp, options, log);
  const server = await listen(options, async (url) => ({
    context: () => context,
    ...(await gateOf(options, context, url, log)),
    limits: limitsOf(options, needsCredentials(options)),
    watch: monitor.request,
    checkHost: hostCheck(options),
    mcp: door.answer,
  }));
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => {
      door.close();
      server.close();
    });
  log.info({ url: server.url }, `Listening on ${server.url}`);
  await welcome(context, server.url, options);
}
