import type { Envelope, Operations } from './operations.js';

export type OperationName = keyof Operations;
export type ArgumentsOf<Name extends OperationName> = Operations[Name]['arguments'];
export type ResultOf<Name extends OperationName> = Envelope<Operations[Name]['data']>;

export interface ClientOptions {
  /** Where lexpin is served, with any path prefix: `https://law.example.com/lexpin`. */
  readonly url: string | URL;
  /** From `lexpin tokens create`. */
  readonly token?: string | undefined;
  /** In milliseconds, for each call; 0 for none. The default is a minute. */
  readonly timeout?: number | undefined;
  /** Sent with each call, for a gateway that wants its own. */
  readonly headers?: Readonly<Record<string, string>> | undefined;
  readonly fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
}

export interface ReadOptions {
  /** When it aborts, the call rejects with its reason. */
  readonly signal?: AbortSignal | undefined;
  /** In milliseconds; 0 for none. */
  readonly timeout?: number | undefined;
}

export interface CallOptions extends ReadOptions {
  /** A write that is sent again with the same key, within 7 days, gives its first result and is not made twice. */
  readonly idempotencyKey?: string | undefined;
}

/** A call as a result offers it, in `next`. */
export interface ReadyCall {
  readonly tool: string;
  readonly arguments: Readonly<Record<string, unknown>>;
}

export interface Tool {
  readonly name: string;
  readonly description: string;
  readonly toolset: string;
  readonly scope: string;
  /** The JSON Schema of its arguments. */
  readonly inputSchema: Readonly<Record<string, unknown>>;
}

/** The arguments may be left out when none of them is required. */
type Given<Name extends OperationName, Options> =
  Record<never, never> extends ArgumentsOf<Name>
    ? [args?: ArgumentsOf<Name>, options?: Options]
    : [args: ArgumentsOf<Name>, options?: Options];

type Methods = {
  readonly [Name in keyof Operations]: (...given: Given<Name, CallOptions>) => Promise<ResultOf<Name>>;
};

export interface Calls {
  call<Name extends OperationName>(name: Name, ...given: Given<Name, CallOptions>): Promise<ResultOf<Name>>;
  /** Makes a call that is known only at run time, such as a result's `next`. */
  follow(next: ReadyCall, options?: CallOptions): Promise<Envelope>;
  /** The result, and then each further page of it. A `next` that names another operation is not a page. */
  pages<Name extends OperationName>(
    name: Name,
    ...given: Given<Name, ReadOptions>
  ): AsyncGenerator<ResultOf<Name>, void, undefined>;
  /** What this credential may use, and a served pack can answer, now. */
  listTools(options?: ReadOptions): Promise<Tool[]>;
}

/** Each operation is a method. It gives the envelope, or throws a `LexpinError`. */
export interface Client extends Methods, Calls {}
