import { serveStatic } from '@hono/node-server/serve-static';
import type { MiddlewareHandler } from 'hono';

/** Nothing inline, nothing from another host, and no string that becomes markup. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join('; ');

/** The built console. Its files are the same for everyone, and hold no law and no data. */
export function consoleFiles(folder: string): MiddlewareHandler {
  const files = serveStatic({ root: folder, precompressed: true });
  return async (context, next) => {
    const response = await files(context, next);
    if (!response) return undefined;
    const { headers } = response;
    headers.set('content-security-policy', POLICY);
    headers.set('x-content-type-options', 'nosniff');
    headers.set('referrer-policy', 'same-origin');
    // The name of each asset holds a digest of its content.
    headers.set('cache-control', context.req.path === '/' ? 'no-cache' : 'max-age=31536000, immutable');
    return response;
  };
}
