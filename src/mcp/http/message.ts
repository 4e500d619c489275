import {
  classifyInboundRequest,
  INVALID_REQUEST,
  isJsonContentType,
  type JSONRPCMessage,
  type JSONRPCRequest,
  PARSE_ERROR,
  SUPPORTED_PROTOCOL_VERSIONS,
} from '@modelcontextprotocol/server';
import { Refusal } from './refusal.js';

const STATELESS_REVISION = '2026-07-28';

/** A web page can post a form or plain text to any address without asking first, but not JSON. */
export async function bodyOf(request: Request, parsedBody?: unknown): Promise<unknown> {
  if (!isJsonContentType(request.headers.get('content-type')))
    throw new Refusal(415, 'Unsupported media type. Send `Content-Type: application/json`.');
  if (parsedBody !== undefined) return parsedBody;
  const text = await request.text();
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(400, 'Parse error. The body is not JSON.', { code: PARSE_ERROR });
  }
}

/** Every answer is JSON, so a client need not also accept a stream, nor send `Accept` at all. */
export function requireAcceptsJson({ headers }: Request): void {
  if (!/application\/(json|\*)|\*\/\*/i.test(headers.get('accept') || '*/*'))
    throw new Refusal(406, 'Not acceptable. Send `Accept: application/json, text/event-stream`.');
}

/** The message, if it is of a 2025 revision or an older one. One of 2026 describes itself and needs no handshake. */
export function handshakeEraMessage(request: Request, body: unknown): JSONRPCMessage | undefined {
  if (Array.isArray(body)) {
    throw new Refusal(400, 'Batches are not supported. Send one JSON-RPC message in each request.', {
      code: INVALID_REQUEST,
    });
  }
  const { headers } = request;
  // The SDK checks these headers against the body itself, so the commonest request is classified only once.
  if (
    headers.get('mcp-protocol-version') === STATELESS_REVISION &&
    headers.get('mcp-method') === 'tools/call'
  )
    return undefined;
  const outcome = classifyInboundRequest({
    httpMethod: 'POST',
    protocolVersionHeader: headers.get('mcp-protocol-version') ?? undefined,
    mcpMethodHeader: headers.get('mcp-method') ?? undefined,
    mcpNameHeader: headers.get('mcp-name') ?? undefined,
    body,
  });
  if (outcome.kind !== 'reject') return outcome.kind === 'legacy' ? (body as JSONRPCMessage) : undefined;
  // The SDK takes any later date for the 2026 revision, and would ask for what that one needs.
  if (outcome.cell.includes('modern-header') && headers.get('mcp-protocol-version') !== STATELESS_REVISION)
    requireSupportedVersion(request);
  throw new Refusal(outcome.httpStatus, outcome.message, outcome);
}

export function requireSupportedVersion({ headers }: Request): void {
  const requested = headers.get('mcp-protocol-version');
  if (requested === null || SUPPORTED_PROTOCOL_VERSIONS.includes(requested)) return;
  throw new Refusal(400, `Unsupported protocol version \`${requested}\`.`, {
    data: { supported: [STATELESS_REVISION, ...SUPPORTED_PROTOCOL_VERSIONS], requested },
  });
}

/** For a message whose shape is already checked. */
export function expectsAnswer(message: JSONRPCMessage): message is JSONRPCRequest {
  return 'method' in message && 'id' in message;
}
