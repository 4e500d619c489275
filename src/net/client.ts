import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { LexpinError, messageOf } from '../law/errors.js';
import { withDeadline } from './deadline.js';
import type { NetworkOptions } from './options.js';
import { requestOnce, type Reply, type Request } from './request.js';

const RETRIES = 5;
const RETRY_DELAY_MS = 500;
const TOTAL_TIMEOUT_MS = 600_000;
const LONGEST_WAIT_MS = 30_000;

const PASSING_STATUSES = new Set([408, 429, 500, 502, 503, 504]);
// A name that does not resolve or a closed port is not here: someone who is offline should hear so at once.
const PASSING_FAULTS = new Set([
  'ECONNRESET',
  'EPIPE',
  'UND_ERR_SOCKET',
  'UND_ERR_RES_CONTENT_LENGTH_MISMATCH',
]);

export interface Download extends Request {
  /** Names what is unfinished about a reply, if it should be asked for again. */
  readonly unfinished?: (reply: Reply) => string | undefined;
}

class TryAgain extends Error {
  readonly afterMs: number;

  constructor(reason: string, afterSeconds = 0) {
    super(reason);
    this.afterMs = Math.min(afterSeconds * 1000, LONGEST_WAIT_MS);
  }
}

/** The one way out of lexpin: a guarded GET, repeated with back-off while the trouble looks passing. */
export function download(request: Download, options: NetworkOptions): Promise<Reply> {
  return withDeadline(options.totalTimeoutMs ?? TOTAL_TIMEOUT_MS, options.signal, (signal) =>
    withRetries(request, { ...options, signal }),
  );
}

async function withRetries(request: Download, options: NetworkOptions): Promise<Reply> {
  const { signal } = options;
  let attempts = 0;
  const attempt = async (): Promise<Reply> => {
    attempts++;
    const reply = await requestOnce(request, options).catch((error: NodeJS.ErrnoException) => {
      throw PASSING_FAULTS.has(error.code ?? '')
        ? new TryAgain(`the connection broke (${error.message})`)
        : error;
    });
    const reason = PASSING_STATUSES.has(reply.status) ? `HTTP ${reply.status}` : request.unfinished?.(reply);
    if (reason) throw new TryAgain(reason, reply.retryAfterSeconds);
    return reply;
  };
  try {
    return await pRetry(attempt, {
      retries: options.retries ?? RETRIES,
      minTimeout: options.retryDelayMs ?? RETRY_DELAY_MS,
      signal,
      maxTimeout: LONGEST_WAIT_MS,
      shouldRetry: (error) => error instanceof TryAgain,
      onFailedAttempt: async (error) => {
        if (!(error instanceof TryAgain) || error.retriesLeft === 0) return;
        options.onProgress?.({ kind: 'retry', url: request.url, attempt: attempts, reason: error.message });
        if (error.afterMs > 0) await sleep(error.afterMs, undefined, { signal });
      },
    });
  } catch (cause) {
    if (cause instanceof LexpinError) throw cause;
    // When every address of a host fails, Node's error has a code and no message.
    const reason =
      messageOf(signal?.aborted ? signal.reason : cause) || (cause as NodeJS.ErrnoException).code;
    const tries = attempts > 1 ? ` in ${attempts} attempts` : '';
    throw new LexpinError('fetch_failed', `could not fetch \`${request.url}\`${tries}: ${reason}`, { cause });
  }
}
