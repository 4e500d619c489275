import { LexpinError } from '../law/errors.js';
import { ACCEPT_ENCODING, readBody } from './body.js';
import { openConnection } from './connection.js';
import { withDeadline } from './deadline.js';
import { originOf, webAddress } from './guard.js';
import type { NetworkOptions } from './options.js';
import { approvedObject, isS3, signedGet } from './s3.js';

const USER_AGENT = 'lexpin (legal source fetcher)';
const TIMEOUT_MS = 120_000;
const MOST_REDIRECTS = 8;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

/** What a server said of a file, by which it can later answer that the file has not changed. */
export interface Validators {
  readonly etag?: string;
  readonly lastModified?: string;
}

export interface Request {
  readonly url: string;
  /** An address that the operator typed may be private or plain http. Any other is guarded. */
  readonly chosenBy: 'operator' | 'pack';
  readonly headers?: Readonly<Record<string, string>>;
  /** Makes the request conditional: the reply may then be a 304. */
  readonly validators?: Validators;
  /** Sees each address, the first and every redirect, before the guard does. It may replace or refuse it. */
  readonly vet?: (url: URL) => URL;
}

export interface Reply {
  readonly status: number;
  /** Empty unless the status is 200. */
  readonly body: Buffer;
  readonly retryAfterSeconds: number;
  readonly validators: Validators;
}

type Timed = NetworkOptions & { readonly signal: AbortSignal };

/** One attempt at a GET, through its redirects. Each hop passes the guard on its own. */
export function requestOnce(request: Request, options: NetworkOptions): Promise<Reply> {
  return withDeadline(options.timeoutMs ?? TIMEOUT_MS, options.signal, (signal) =>
    (isS3(request.url) ? fromBucket : fromWeb)(request, { ...options, signal }),
  );
}

async function fromWeb(request: Request, options: Timed): Promise<Reply> {
  const allowed = new Set(options.allowOrigins?.map(originOf));
  const mirrors = new Map(
    Object.entries(options.mirrors ?? {}).map(([from, to]) => [originOf(from), originOf(to)]),
  );
  let url = webAddress(request.url);
  // The operator's choice of a server covers that server's redirects to itself, and ends when one leaves it.
  let operatorsOrigin = request.chosenBy === 'operator' ? url.origin : undefined;
  let wasSecure = false;
  for (let hop = 0; hop <= MOST_REDIRECTS; hop++) {
    url = request.vet?.(url) ?? url;
    const mirror = mirrors.get(url.origin);
    const target = mirror ? new URL(`${mirror}${url.pathname}${url.search}`) : url;
    operatorsOrigin = mirror ?? (target.origin === operatorsOrigin ? operatorsOrigin : undefined);
    const isGuarded = target.origin !== operatorsOrigin && !allowed.has(target.origin);
    if (wasSecure && url.protocol === 'http:') throw downgrade(url);
    wasSecure = target.protocol === 'https:';

    const { location, ...reply } = await exchange(request, target, isGuarded, options);
    if (!REDIRECTS.has(reply.status) || location === undefined) return reply;
    url = webAddress(location, url);
  }
  throw new LexpinError('fetch_failed', `\`${request.url}\` redirects more than ${MOST_REDIRECTS} times`);
}

/** The endpoint is the operator's. No redirect is followed, so the signature goes nowhere else. */
async function fromBucket(request: Request, options: Timed): Promise<Reply> {
  const { url, headers } = await signedGet(
    approvedObject(request.url, options, request.chosenBy === 'operator'),
  );
  return exchange({ ...request, headers }, url, false, options);
}

async function exchange(
  request: Request,
  target: URL,
  isGuarded: boolean,
  options: Timed,
): Promise<Reply & { location?: string }> {
  const { signal } = options;
  signal.throwIfAborted();
  const connection = openConnection(target, isGuarded, options);
  // A request's own signal does not interrupt a look-up or a handshake that hangs.
  const giveUp = (): void => void connection.destroy(signal.reason as Error);
  signal.addEventListener('abort', giveUp);
  try {
    options.onProgress?.({ kind: 'request', url: target.href });
    const response = await connection.request({
      method: 'GET',
      path: `${target.pathname}${target.search}`,
      headers: {
        'user-agent': USER_AGENT,
        'accept-encoding': ACCEPT_ENCODING,
        ...conditionsOf(request.validators),
        ...request.headers,
      },
    });
    // A body that is not read fails when its connection closes, which is of no interest.
    response.body.on('error', () => undefined);
    const { statusCode: status, headers } = response;
    return {
      status,
      body: status === 200 ? await readBody(request.url, response, options) : Buffer.alloc(0),
      retryAfterSeconds: Number(headers['retry-after']) || 0,
      validators: { etag: keepable(headers.etag), lastModified: keepable(headers['last-modified']) },
      ...(typeof headers.location === 'string' && { location: headers.location }),
    };
  } finally {
    signal.removeEventListener('abort', giveUp);
    await connection.destroy();
  }
}

function downgrade(url: URL): LexpinError {
  return new LexpinError(
    'address_refused',
    `\`${url.origin}\` is refused: it is plain http, after a redirect from https`,
  );
}

function conditionsOf({ etag, lastModified }: Validators = {}): Record<string, string> {
  // A server that heeds only the date would miss a second change within one second, so a tag goes alone.
  if (etag !== undefined) return { 'if-none-match': etag };
  return lastModified === undefined ? {} : { 'if-modified-since': lastModified };
}

function keepable(header: string | string[] | undefined): string | undefined {
  return typeof header === 'string' && /^[ -~]{1,256}$/.test(header) ? header : undefined;
}
