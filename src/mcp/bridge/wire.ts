import { LexpinError, messageOf } from '../../law/errors.js';
import { type Failure, failureSchema } from '../../operations/envelope/failure.js';

/** A refusal in the remote server's own words, under its own `trace_id`. */
export class RemoteRefusal extends LexpinError {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.error.code, failure.error.message, { hint: failure.error.hint });
    this.failure = failure;
  }
}

/** The SDK acts on these: it tries an older revision, or reads the JSON-RPC error inside. */
const FOR_THE_SDK = [400, 404, 405];

/** The SDK's fetch. The token goes to `endpoint` and nowhere else. */
export function fetchAt(
  endpoint: URL,
  token?: string,
): (url: unknown, init?: RequestInit) => Promise<Response> {
  return async (_, init = {}) => {
    // lexpin sends nothing unasked, so no stream is held open for it.
    if ((init.method ?? 'GET') === 'GET') return new Response(null, { status: 405 });
    const headers = new Headers(init.headers);
    if (token) headers.set('authorization', `Bearer ${token}`);
    let response: Response;
    let body: string;
    try {
      response = await fetch(endpoint, { ...init, headers, redirect: 'manual' });
      // Read whole, so that an answer that is cut off fails now and not at the time limit.
      body = await response.text();
    } catch (error) {
      const { cause = error } = error as Error;
      throw unavailable(endpoint, `cannot be reached (${messageOf(cause) || messageOf(error)})`);
    }
    if (response.ok || FOR_THE_SDK.includes(response.status)) return new Response(body || null, response);
    throw refusalIn(endpoint, response.status, body, response.headers);
  };
}

export function unavailable(endpoint: URL, what: string): LexpinError {
  return new LexpinError('remote_unavailable', `The lexpin at \`${endpoint.href}\` ${what}.`, {
    hint: 'No answer came, which says nothing of the law. Try again, or check the address and the server.',
  });
}

/** What an HTTP error means, whether lexpin or a proxy wrote it. */
export function refusalIn(endpoint: URL, status: number, body: string, headers = new Headers()): LexpinError {
  const json = jsonIn(body) as { error?: { message?: unknown } } | undefined;
  const wait = headers.get('retry-after');
  const waitHint = wait ? `Retry after ${/^\d+$/.test(wait) ? `${wait} s` : wait}.` : undefined;
  const own = failureSchema.safeParse(json).data as Failure | undefined;
  if (own) {
    const ours =
      own.error.code === 'unauthorized' ? 'The bridge takes its token from LEXPIN_TOKEN.' : waitHint;
    const hint = [own.error.hint, ours].filter(Boolean).join(' ') || undefined;
    return new RemoteRefusal({ ...own, error: { ...own.error, hint } });
  }
  if (status >= 300 && status < 400)
    return unavailable(
      endpoint,
      `redirects to \`${headers.get('location')}\`, and a redirect is never followed`,
    );
  const said = json?.error?.message;
  const what = `gave HTTP ${status}${typeof said === 'string' ? `: ${said.replace(/\.$/, '')}` : ''}`;
  const code = ({ 401: 'unauthorized', 403: 'forbidden', 429: 'rate_limited' } as const)[status];
  return code
    ? new LexpinError(code, `\`${endpoint.href}\` ${what}.`, { hint: waitHint })
    : unavailable(endpoint, what);
}

export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
