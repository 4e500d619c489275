import type { Server } from '@modelcontextprotocol/server';
import type { Caller } from '../../operations/caller.js';
import { exchange } from './exchange.js';
import { advance, isInitialize, settledVersion } from './lifecycle.js';
import { bodyOf, expectsAnswer, handshakeEraMessage, requireSupportedVersion } from './message.js';
import { notAllowed, Refusal } from './refusal.js';
import type { Sessions, Stream } from './sessions.js';

export interface SseOptions {
  readonly sessions: Sessions;
  readonly enforcesLifecycle: boolean;
  /** The path of `--public-url`, which a proxy takes off. */
  readonly prefix: string;
  readonly serversAt: (slice: string | undefined) => Promise<(caller: Caller) => Server>;
}

const KEEP_ALIVE_MS = 15_000;
/** A client that asks and does not read is cut off here. */
const MOST_UNREAD_BYTES = 16 * 1024 * 1024;

/** `GET /sse`, of the 2024-11-05 revision: a stream that says where to post, and then carries the answers. */
export async function openStream(
  { sessions, prefix, serversAt }: SseOptions,
  request: Request,
  caller: Caller,
  slice: string | undefined,
): Promise<Response> {
  await serversAt(slice);
  if (request.method !== 'GET') throw notAllowed('GET');
  // A page's `<img>` sends no Origin, and could otherwise use up the sessions of a loopback server.
  if (request.headers.get('sec-fetch-mode') === 'no-cors')
    throw new Refusal(403, 'A web page cannot embed this stream.');
  requireSupportedVersion(request);
  const events = new EventStream(
    () => sessions.end(id),
    () => caller.visit?.hangUp?.(),
  );
  const { id } = sessions.open(caller, { slice, stream: events });
  events.begin(`${prefix}/messages?sessionId=${id}`);
  const headers = {
    'content-type': 'text/event-stream',
    'cache-control': 'no-store',
    'x-accel-buffering': 'no',
  };
  return new Response(events.body, { headers });
}

/** `POST /messages`. It is acknowledged once it is answered, so the limits on requests in hand hold here too. */
export async function postMessage(
  { sessions, enforcesLifecycle, serversAt }: SseOptions,
  request: Request,
  caller: Caller,
  parsed: unknown,
): Promise<Response> {
  if (request.method !== 'POST') throw notAllowed('POST');
  const message = handshakeEraMessage(request, await bodyOf(request, parsed));
  if (!message)
    throw new Refusal(400, 'Unsupported protocol version over SSE. Use Streamable HTTP at `/mcp`.');
  requireSupportedVersion(request);
  const id = new URL(request.url).searchParams.get('sessionId');
  if (!id)
    throw new Refusal(400, 'Missing session ID. Post to the address in the `endpoint` event of `/sse`.');
  const session = sessions.resume(id, caller, ({ stream }) => stream !== undefined);
  if (enforcesLifecycle) advance(session, message);
  if (expectsAnswer(message)) {
    const answering = exchange((await serversAt(session.slice))(caller), message).then((answer) => {
      if (isInitialize(message)) session.version = settledVersion(answer);
      return answer;
    });
    await session.stream?.send(answering);
  }
  return new Response(null, { status: 202 });
}

class EventStream implements Stream {
  readonly body: ReadableStream<Uint8Array>;
  readonly #onGone: () => void;
  readonly #hangUp: () => void;
  #controller: ReadableStreamDefaultController<Uint8Array> | undefined;
  #keepAlive: NodeJS.Timeout | undefined;
  #inHand = 0;
  #isEnding = false;

  constructor(onGone: () => void, hangUp: () => void) {
    this.#hangUp = hangUp;
    this.#onGone = onGone;
    this.body = new ReadableStream<Uint8Array>(
      { start: (controller) => void (this.#controller = controller), cancel: () => this.#drop() },
      new ByteLengthQueuingStrategy({ highWaterMark: MOST_UNREAD_BYTES }),
    );
  }

  begin(endpoint: string): void {
    this.#write(`event: endpoint\ndata: ${endpoint}\n\n`);
    this.#keepAlive = setInterval(() => this.#write(': keep-alive\n\n'), KEEP_ALIVE_MS).unref();
  }

  async send(answering: Promise<object>): Promise<void> {
    this.#inHand += 1;
    try {
      this.#write(`event: message\ndata: ${JSON.stringify(await answering)}\n\n`);
    } finally {
      this.#inHand -= 1;
      if (this.#isEnding) this.end();
    }
  }

  /** The answers in hand are sent first. */
  end(): void {
    this.#isEnding = true;
    clearInterval(this.#keepAlive);
    if (this.#inHand > 0) return;
    this.#controller?.close();
    this.#controller = undefined;
  }

  #write(event: string): void {
    if (!this.#controller) return;
    if ((this.#controller.desiredSize ?? 0) > 0) return this.#controller.enqueue(Buffer.from(event));
    // Not by an error in the stream, which @hono/node-server would print in the middle of the log.
    this.#drop();
    this.#hangUp();
  }

  #drop(): void {
    this.#controller = undefined;
    this.#onGone();
  }
}
