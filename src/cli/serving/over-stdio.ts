import { setImmediate as nextTurn } from 'node:timers/promises';
import { LOCAL_OPERATOR } from '../../operations/caller.js';
import { type McpOptions, offeredOperations } from '../../mcp/server.js';
import { serveOverStdio } from '../../mcp/stdio.js';
import type { Serving } from './serving.js';
import { obeySignals } from './signals.js';

/** After stdin closes, the process ends as soon as it has nothing to do. This is for one that something holds open. */
const LINGER_MS = 2000;

export function overStdio({ served, operations, maxBytes, options, monitor, log, onerror }: Serving): void {
  const now = (): McpOptions => ({
    context: served.context(),
    operations,
    caller: { ...LOCAL_OPERATOR, maxBytes },
  });
  const refresh = serveOverStdio(now, onerror);
  served.listeners.push(({ added, removed }) => {
    if (added.length + removed.length > 0) refresh();
  });

  async function drain(): Promise<void> {
    process.stdin.pause();
    await monitor.idle();
    // The SDK sends an answer a few promises after its operation ends.
    await nextTurn();
  }
  const stop = obeySignals(served, drain, options, log);
  process.stdin.once('end', () => setTimeout(stop, LINGER_MS).unref());

  const tools = offeredOperations(now()).map(({ name }) => name);
  log.info(`Serving MCP over stdio; tools: ${tools.join(', ')}`);
}
