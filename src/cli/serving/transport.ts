import { type McpDoor, mcpDoor } from '../../mcp/http/door.js';
import type { Serving } from './serving.js';

export function doorOf({ served, operations, maxBytes, options, onerror }: Serving): Promise<McpDoor> {
  return mcpDoor({
    context: served.context,
    operations,
    maxBytes,
    sessions: options.sessions,
    sse: options.sse,
    sessionLimits: { most: options.maxSessions, idleSeconds: options.sessionIdleSeconds },
    prefix: options.publicUrl === undefined ? '' : new URL(options.publicUrl).pathname.replace(/\/$/, ''),
    onerror,
  });
}
