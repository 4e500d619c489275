import {
  Client,
  ProtocolError,
  ProtocolErrorCode,
  type RequestMethod,
  type ResultTypeMap,
  SdkHttpError,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import { LexpinError, messageOf } from '../../law/errors.js';
import { fetchAt, refusalIn, unavailable } from './wire.js';

export interface RemoteOptions {
  readonly endpoint: URL;
  readonly token: string | undefined;
  readonly version: string;
}

interface Connection {
  readonly client: Client;
  readonly transport: StreamableHTTPClientTransport;
}

const LONGEST_HANDSHAKE_MS = 15_000;
const LONGEST_CALL_MS = 60_000;
/** JSON-RPC errors of the remote's transport: it no longer speaks this revision, or it now wants a session. */
const OF_THE_TRANSPORT: readonly number[] = [ProtocolErrorCode.UnsupportedProtocolVersion, -32_000];

/** A lexpin behind Streamable HTTP, in whichever revision it speaks. */
export class Remote {
  readonly #options: RemoteOptions;
  readonly #inHand = new Set<Promise<unknown>>();
  #connecting: Promise<Connection> | undefined;

  constructor(options: RemoteOptions) {
    this.#options = options;
  }

  /** What the server says of itself. */
  async introduction(): Promise<{ instructions: string | undefined; prompts: boolean; resources: boolean }> {
    const { client } = await this.#connection();
    const { prompts, resources } = client.getServerCapabilities() ?? {};
    return {
      instructions: client.getInstructions(),
      prompts: Boolean(prompts),
      resources: Boolean(resources),
    };
  }

  /**
   * Throws the remote's own `ProtocolError`, or a `LexpinError`. A request is sent again only if the remote turned it
   * away unread, as it does when a session is gone. One that may have run is not, so no decision is made twice.
   */
  request<Method extends RequestMethod>(
    method: Method,
    params: Record<string, unknown>,
    signal?: AbortSignal,
  ): Promise<ResultTypeMap[Method]> {
    const asking = this.#ask(method, params, signal).finally(() => this.#inHand.delete(asking));
    this.#inHand.add(asking);
    return asking;
  }

  async #ask<Method extends RequestMethod>(
    method: Method,
    params: Record<string, unknown>,
    signal?: AbortSignal,
  ): Promise<ResultTypeMap[Method]> {
    for (let isFirst = true; ; isFirst = false) {
      const connecting = this.#connection();
      const { client } = await connecting;
      try {
        return await client.request({ method, params }, { signal, timeout: LONGEST_CALL_MS });
      } catch (error) {
        if (!isTurnedAway(error)) throw error instanceof ProtocolError ? error : this.#explained(error);
        // The old client is not closed: it holds no socket, and other requests may still be under way on it.
        if (this.#connecting === connecting) this.#connecting = undefined;
        if (!isFirst) throw this.#explained(error);
      }
    }
  }

  /** Lets the requests in hand finish, and ends any session, so that it does not count against the server's cap. */
  async close(): Promise<void> {
    await Promise.allSettled(this.#inHand);
    const connection = await this.#connecting?.catch(() => undefined);
    await connection?.transport.terminateSession().catch(() => undefined);
    await connection?.client.close();
  }

  #connection(): Promise<Connection> {
    return (this.#connecting ??= this.#connect().catch((error: unknown) => {
      this.#connecting = undefined;
      throw this.#explained(error);
    }));
  }

  async #connect(): Promise<Connection> {
    const { endpoint, token, version } = this.#options;
    const client = new Client({ name: 'lexpin-bridge', version }, { versionNegotiation: { mode: 'auto' } });
    const transport = new StreamableHTTPClientTransport(endpoint, { fetch: fetchAt(endpoint, token) });
    try {
      await client.connect(transport, { timeout: LONGEST_HANDSHAKE_MS });
      if (client.getServerVersion()?.name !== 'lexpin')
        throw unavailable(endpoint, 'is some other MCP server');
    } catch (error) {
      await client.close();
      throw error;
    }
    return { client, transport };
  }

  /** The SDK wraps what its fetch throws during a handshake. */
  #explained(error: unknown): LexpinError {
    const { endpoint } = this.#options;
    const { cause, data } = error as { cause?: unknown; data?: { cause?: unknown; text?: unknown } };
    const own = [error, cause, data?.cause].find((each) => each instanceof LexpinError);
    if (own) return own;
    return error instanceof SdkHttpError
      ? refusalIn(endpoint, error.status, typeof data?.text === 'string' ? data.text : '')
      : unavailable(endpoint, `did not answer in MCP (${messageOf(error).split('\n')[0]})`);
  }
}

function isTurnedAway(error: unknown): boolean {
  return (
    error instanceof SdkHttpError || (error instanceof ProtocolError && OF_THE_TRANSPORT.includes(error.code))
  );
}
