import type { Logger } from 'pino';
import { type McpDoor, mcpDoor } from '../../mcp/http/door.js';
import type { McpOptions } from '../../mcp/server.js';
import type { Context } from '../../operations/operation.js';
import type { ServeOptions } from './options.js';

export function doorOf(
  context: () => Context,
  { operations, caller }: McpOptions,
  options: ServeOptions,
  log: Logger,
): Promise<McpDoor> {
  return mcpDoor({
    context,
    operations,
    maxBytes: caller.maxBytes,
    sessions: options.sessions,
    sse: options.sse,
    sessionLimits: { most: options.maxSessions, idleSeconds: options.sessionIdleSeconds },
    prefix: options.publicUrl === undefined ? '' : new URL(options.publicUrl).pathname.replace(/\/$/, ''),
    onerror: (error) => log.warn(error.message),
  });
}
