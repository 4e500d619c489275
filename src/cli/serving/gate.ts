import type { Logger } from 'pino';
import { identifyBy } from '../../auth/identify.js';
import { tokenBearer } from '../../auth/tokens/bearer.js';
import type { HttpOptions } from '../../http/app.js';
import { LexpinError } from '../../law/errors.js';
import { isLoopback } from '../../net/is-loopback.js';
import { nearest } from '../../law/nearest.js';
import { ANONYMOUS } from '../../operations/caller.js';
import type { Context } from '../../operations/operation.js';
import type { ServeOptions } from './options.js';

const METHODS = ['token', 'oauth', 'none'];

/** Refuses, before anything is opened, a choice that would leave the service more open than its operator said. */
export function requireAuthChoice({ auth, issuer, jwksUrl, audience, host, publicUrl }: ServeOptions): void {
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
  if (auth === undefined && issuer === undefined && !isLoopback(host)) {
    throw new LexpinError('invalid_arguments', `\`${host}\` is not loopback, so choose an authentication.`, {
      hint: 'Give --auth token, --auth oauth or --issuer URL. --auth none serves public law to anyone who reaches the port.',
    });
  }
}

/** Who gets in over HTTP. */
export async function gateOf(
  options: ServeOptions,
  { workspace }: Context,
  url: string,
  log: Logger,
): Promise<Pick<HttpOptions, 'identify' | 'open'>> {
  const { auth = ['none'], issuer } = options;
  const anonymous = auth.includes('none') && issuer === undefined ? ANONYMOUS : undefined;
  const reachedAt = new URL(options.publicUrl ?? url);
  if (anonymous && !isLoopback(reachedAt.hostname))
    log.warn(
      `No credential is required: anyone who reaches ${reachedAt.origin} can read law and make receipts.`,
    );
  const takesOAuth = issuer !== undefined || auth.includes('oauth');
  const oauth = takesOAuth
    ? await (await import('./oauth.js')).oauthOf(options, workspace, url, log)
    : undefined;
  const bearers = [tokenBearer(workspace), ...(oauth?.bearers ?? [])];
  return {
    identify: identifyBy({ bearers, anonymous, resourceMetadata: oauth?.resourceMetadata }),
    open: oauth?.routes,
  };
}

export function needsCredentials({ auth = ['none'], issuer }: ServeOptions): boolean {
  return issuer !== undefined || !auth.includes('none');
}
