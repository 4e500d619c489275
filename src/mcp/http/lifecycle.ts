import { INVALID_REQUEST, type JSONRPCMessage } from '@modelcontextprotocol/server';
import { expectsAnswer } from './message.js';
import { Refusal } from './refusal.js';
import type { Session } from './sessions.js';

/** Older revisions have no `MCP-Protocol-Version`. */
const FIRST_WITH_HEADER = '2025-06-18';

export function isInitialize(message: JSONRPCMessage): boolean {
  return expectsAnswer(message) && message.method === 'initialize';
}

/** The revision that an answer to `initialize` settles on. A failure settles none. */
export function settledVersion(answer: JSONRPCMessage): string | undefined {
  return 'result' in answer ? String(answer.result.protocolVersion) : undefined;
}

/** Holds a session to `initialize`, then `notifications/initialized`, then the rest. A ping may come at any time. */
export function advance(session: Session, message: JSONRPCMessage): void {
  if (!expectsAnswer(message)) {
    if (
      'method' in message &&
      message.method === 'notifications/initialized' &&
      session.version !== undefined
    )
      session.isInitialized = true;
    return;
  }
  if (message.method === 'ping') return;
  if (isInitialize(message)) {
    if (session.version !== undefined) throw outOfOrder('The session is already initialized.');
  } else if (!session.isInitialized) {
    const due = session.version === undefined ? 'initialize' : 'notifications/initialized';
    throw outOfOrder(`The session is not initialized. Send \`${due}\` first.`);
  }
}

export function requireSessionVersion({ version = '' }: Session, { headers }: Request): void {
  const stated = headers.get('mcp-protocol-version');
  if (stated === version || (stated === null && version < FIRST_WITH_HEADER)) return;
  const fault = stated === null ? 'Missing protocol version' : `Unsupported protocol version \`${stated}\``;
  throw new Refusal(400, `${fault}. In this session, send \`MCP-Protocol-Version: ${version}\`.`);
}

function outOfOrder(message: string): Refusal {
  return new Refusal(400, message, { code: INVALID_REQUEST });
}
