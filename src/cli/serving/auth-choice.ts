import { LexpinError } from '../../law/errors.js';
import { nearest } from '../../law/nearest.js';
import { isLoopback } from '../../net/is-loopback.js';
import type { ServeOptions } from './options.js';

const METHODS = ['token', 'oauth', 'none'];

/** Refuses, before anything is opened, a choice that would leave the service more open than its operator said. */
export function requireAuthChoice(options: ServeOptions): void {
  const { auth, issuer, jwksUrl, audience, host, publicUrl } = options;
  const unknown = auth?.find((method) => !METHODS.includes(method));
  if (unknown !== undefined || auth?.length === 0) {
    throw new LexpinError('invalid_arguments', `\`${unknown ?? ''}\` is not a way to authenticate.`, {
      hint: '--auth takes token, oauth or none.',
      candidates: unknown === undefined ? [] : nearest(unknown, METHODS, 1),
    });
  }
  if (auth?.includes('none') && (issuer !== undefined || auth.some((method) => method !== 'none'))) {
    throw new LexpinError('invalid_arguments', '`--auth none` cannot go with a way to authenticate.', {
      hint: 'With none alone, a request that brings a token is still checked.',
    });
  }
  if (issuer === undefined && (jwksUrl ?? audience) !== undefined)
    throw new LexpinError('invalid_arguments', '--jwks-url and --audience go with --issuer.');
  const namesItself = auth?.includes('oauth') || (issuer !== undefined && audience === undefined);
  if (namesItself && !isLoopback(host) && !publicUrl?.startsWith('https://')) {
    throw new LexpinError(
      'invalid_arguments',
      `\`${host}\` is not loopback, so OAuth needs an https --public-url.`,
      {
        hint: 'Put a TLS proxy in front, and give its address. Tokens are bound to it.',
      },
    );
  }
  const exposure = exposureOf(options);
  if (auth === undefined && issuer === undefined && exposure) {
    throw new LexpinError('invalid_arguments', `${exposure}, so choose an authentication.`, {
      hint: 'Give --auth token, --auth oauth or --issuer URL. --auth none serves public law to anyone who reaches it.',
    });
  }
}

export function needsCredentials({ auth = ['none'], issuer }: ServeOptions): boolean {
  return issuer !== undefined || !auth.includes('none');
}

/** What shows that other machines can reach the service, if anything does. A proxy makes a loopback port public too. */
export function exposureOf({
  host,
  publicUrl,
  allowedHost = [],
  trustProxy,
}: ServeOptions): string | undefined {
  const published = publicUrl === undefined ? [] : [new URL(publicUrl).hostname];
  const foreign = [host, ...published, ...allowedHost].find((name) => !isLoopback(name));
  if (foreign !== undefined) return `\`${foreign}\` is not loopback`;
  return trustProxy > 0 ? '--trust-proxy puts the service behind a proxy' : undefined;
}
