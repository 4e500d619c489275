import { LexpinError } from '../../law/errors.js';
import type { NetworkOptions } from '../../net/options.js';
import { type Request, requestOnce } from '../../net/request.js';

const LIMITS = { timeoutMs: 4000, maxBytes: 256 * 1024 };

/** A small JSON document, through the guard, while a request waits: one attempt, and no redirect. */
export async function fetchDocument(
  url: string,
  chosenBy: Request['chosenBy'],
  network: NetworkOptions,
): Promise<Response> {
  let hops = 0;
  const vet = (hop: URL): URL => {
    if (hops++ === 0) return hop;
    throw new LexpinError('fetch_failed', `\`${url}\` redirects, which is not followed`);
  };
  const headers = { accept: 'application/json' };
  const { status, body } = await requestOnce({ url, chosenBy, headers, vet }, { ...network, ...LIMITS });
  if (status !== 200) throw new LexpinError('fetch_failed', `\`${url}\` answered HTTP ${status}`);
  return new Response(body.toString());
}
