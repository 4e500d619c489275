import type { Server } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { type McpOptions, serverFactory } from './server.js';

const CHANGES = { listChanged: true };

/** Serves both protocol revisions until stdin closes. What it returns moves the connection to what `now` gives by then. */
export function serveOverStdio(now: () => McpOptions, onerror: (error: Error) => void): () => void {
  let server: Server | undefined;
  serveStdio(
    () => {
      server = serverFactory(now())();
      server.registerCapabilities({ tools: CHANGES, prompts: CHANGES, resources: CHANGES });
      return server;
    },
    { onerror },
  );
  return () => {
    if (!server) return;
    serverFactory(now())(undefined, server);
    Promise.all([
      server.sendToolListChanged(),
      server.sendPromptListChanged(),
      server.sendResourceListChanged(),
    ]).catch(onerror);
  };
}
