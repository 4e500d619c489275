import { LexpinError } from '../../law/errors.js';
import { isLoopback } from '../../net/is-loopback.js';

/** The MCP endpoint that `--remote` means: a base address gets `/mcp`, and `/mcp` or `/mcp/SLICE` stays. */
export function remoteEndpoint(given: string, sendsToken: boolean): URL {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  // The address is not repeated, since it may hold a secret.
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new LexpinError(
      'invalid_arguments',
      '--remote takes an http or https address with no password or query.',
      {
        hint: 'For example https://law.example.com. The token goes in LEXPIN_TOKEN.',
      },
    );
  }
  if (sendsToken && url.protocol === 'http:' && !isLoopback(url.hostname)) {
    throw new LexpinError('invalid_arguments', `A token is not sent over plain http to \`${url.host}\`.`, {
      hint: 'Use https, or a tunnel that ends on loopback.',
    });
  }
  const path = url.pathname.replace(/\/$/, '');
  url.pathname = /\/mcp(\/[^/]+)?$/.test(path) ? path : `${path}/mcp`;
  url.hash = '';
  return url;
}
