import { LexpinError } from './error.js';
import { answerIn } from './response.js';
import type { CallOptions, ClientOptions } from './types.js';

const DEFAULT_TIMEOUT_MS = 60_000;
/** A timer that is set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

interface Asked extends CallOptions {
  /** What follows `/v1/`. */
  readonly route: string;
  /** Without it, the request is a GET. */
  readonly args?: unknown;
  readonly isAnswer: (body: Record<string, unknown>) => boolean;
}

export function requester(options: ClientOptions): <Answer>(asked: Asked) => Promise<Answer> {
  const base = baseOf(options.url);
  const always = headersOf(options);
  // Called as a plain function, since a browser's fetch refuses to be a method of anything else.
  const send = options.fetch ?? ((url, init) => fetch(url, init));

  return async <Answer>({ route, args, isAnswer, idempotencyKey, ...limits }: Asked) => {
    const url = `${base}/v1/${encodeURIComponent(route)}`;
    const headers = new Headers(always);
    if (args !== undefined) headers.set('content-type', 'application/json');
    if (idempotencyKey !== undefined) headers.set('idempotency-key', sendableKey(idempotencyKey));
    const init = {
      method: args === undefined ? 'GET' : 'POST',
      body: jsonOf(args),
      headers: Object.fromEntries(headers),
      redirect: 'manual',
    } as const;
    const timeout = limits.timeout ?? options.timeout ?? DEFAULT_TIMEOUT_MS;
    return within(timeout, limits.signal, url, async (signal) => {
      try {
        return await answerIn<Answer>(await send(url, { ...init, signal }), url, isAnswer);
      } catch (cause) {
        if (cause instanceof LexpinError) throw cause;
        throw new LexpinError('unreachable', `No answer came from \`${url}\`: ${reasonOf(cause)}.`, {
          cause,
        });
      }
    });
  };
}

/** Ends the wait even if `work` takes no notice of its signal. */
async function within<Result>(
  timeout: number,
  given: AbortSignal | undefined,
  url: string,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  given?.throwIfAborted();
  const controller = new AbortController();
  const { signal } = controller;
  const ended = new Promise<never>((_, reject) =>
    signal.addEventListener('abort', () => reject(signal.reason)),
  );
  const abort = (): void => controller.abort(given?.reason);
  const giveUp = (): void =>
    controller.abort(new LexpinError('timeout', `No answer came from \`${url}\` within ${timeout} ms.`));
  const timer = timeout > 0 && timeout <= LONGEST_TIMER_MS ? setTimeout(giveUp, timeout) : undefined;
  given?.addEventListener('abort', abort);
  try {
    return await Promise.race([ended, work(signal)]);
  } finally {
    clearTimeout(timer);
    given?.removeEventListener('abort', abort);
  }
}

function baseOf(given: string | URL): string {
  const page = (globalThis as { location?: { href: string } }).location?.href;
  const url = given && URL.canParse(String(given), page) ? new URL(given, page) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !(url.username || url.password || url.search))
    // The address that an MCP host was given is often the one at hand.
    return url.origin + url.pathname.replace(/(\/mcp)?\/?$/, '');
  // The address is not repeated, since it may hold a password.
  throw new LexpinError(
    'invalid_config',
    '`url` must be an http or https address with no password or query.',
  );
}

function headersOf({ token, headers }: ClientOptions): Headers {
  const all = new Headers({ accept: 'application/json', ...headers });
  if (!token) return all;
  // Headers would refuse it too, but with the token in its message.
  if (!/^[!-~]+$/.test(token.trim()))
    throw new LexpinError('invalid_config', '`token` has a character that no token has.');
  all.set('authorization', `Bearer ${token.trim()}`);
  return all;
}

function sendableKey(key: string): string {
  if (/^[ -~]*$/.test(key)) return key;
  throw new LexpinError('invalid_arguments', '`idempotencyKey` must be printable ASCII.');
}

/** JSON would turn NaN into null, which the server reads as an argument that was left out. */
function jsonOf(args: unknown): string | undefined {
  try {
    return JSON.stringify(args, (key, value: unknown) => {
      if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`\`${key}\` is ${value}`);
      return value;
    });
  } catch (cause) {
    const reason = reasonOf(cause).split('\n')[0];
    throw new LexpinError('invalid_arguments', `The arguments are not JSON: ${reason}.`, { cause });
  }
}

/** Node's fetch says only "fetch failed", and keeps the reason as its cause. */
function reasonOf(error: unknown): string {
  return error instanceof Error ? (error.cause ? reasonOf(error.cause) : '') || error.message : String(error);
}
