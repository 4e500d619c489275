import type { Logger } from 'pino';
import { sessionRoutes } from '../../auth/console/routes.js';
import { sessionBearer } from '../../auth/console/sessions.js';
import { type Bearer, identifyBy } from '../../auth/identify.js';
import { tokenBearer } from '../../auth/tokens/bearer.js';
import type { HttpOptions } from '../../http/app.js';
import { ANONYMOUS } from '../../operations/caller.js';
import type { Context } from '../../operations/operation.js';
import { exposureOf, needsCredentials } from './auth-choice.js';
import type { ServeOptions } from './options.js';

/** Who gets in over HTTP. */
export async function gateOf(
  options: ServeOptions,
  { workspace }: Context,
  url: string,
  log: Logger,
  launch: Bearer | undefined,
): Promise<Pick<HttpOptions, 'identify' | 'open'>> {
  const anonymous = needsCredentials(options) ? undefined : ANONYMOUS;
  const exposure = exposureOf(options);
  if (anonymous && exposure)
    log.warn(
      `${exposure}, and no credential is required: anyone who reaches it can read law and make receipts.`,
    );
  const takesOAuth = options.issuer !== undefined || options.auth?.includes('oauth');
  const oauth = takesOAuth
    ? await (await import('./oauth.js')).oauthOf(options, workspace, url, log)
    : undefined;
  const bearers = [
    tokenBearer(workspace),
    sessionBearer(workspace),
    launch ?? [],
    oauth?.bearers ?? [],
  ].flat();
  return {
    identify: identifyBy({ bearers, anonymous, resourceMetadata: oauth?.resourceMetadata }),
    open: [sessionRoutes(workspace), oauth?.routes ?? []].flat(),
  };
}
