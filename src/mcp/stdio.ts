import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { type McpOptions, serverFactory } from './server.js';

/** Serves both protocol revisions until stdin closes. */
export function serveOverStdio(options: McpOptions, onerror: (error: Error) => void): void {
  const newServer = serverFactory(options);
  serveStdio(() => newServer(), { onerror });
}
