import type { buildConnector } from 'undici';

export type ProgressEvent =
  | { readonly kind: 'request'; readonly url: string }
  /** Bytes on the wire so far, and in all if the server says. */
  | { readonly kind: 'received'; readonly url: string; readonly bytes: number; readonly total: number | null }
  | { readonly kind: 'retry'; readonly url: string; readonly attempt: number; readonly reason: string };

/** All of this comes from the operator, never from a pack or a caller of an operation. */
export interface NetworkOptions {
  /** Origins that the guard lets through, though private, plain http or on another port. */
  readonly allowOrigins?: readonly string[] | undefined;
  /** A publisher's origin to the operator's own, which is asked for the same path instead. */
  readonly mirrors?: Readonly<Record<string, string>> | undefined;
  /** Hosts that a watch may name besides those of the served packs. They are guarded like any other. */
  readonly watchHosts?: readonly string[] | undefined;
  /** The buckets that `s3://` addresses may name. */
  readonly s3Buckets?: readonly string[] | undefined;
  /** Ends every request, wait and parse that is under way. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((event: ProgressEvent) => void) | undefined;
  /** For one attempt, with its look-ups, redirects and body. */
  readonly timeoutMs?: number | undefined;
  /** For a download with all its attempts and waits, or for a probe with all its downloads. */
  readonly totalTimeoutMs?: number | undefined;
  /** For one body, before and after decompression. */
  readonly maxBytes?: number | undefined;
  readonly retries?: number | undefined;
  /** The first wait. Each later one is twice as long. */
  readonly retryDelayMs?: number | undefined;
  /** Replaces the system's resolver. */
  readonly resolve?: ((hostname: string) => Promise<readonly string[]>) | undefined;
  /** Replaces the sockets. It is given the addresses that passed the guard. */
  readonly connector?: ((addresses: readonly string[]) => buildConnector.connector) | undefined;
}
