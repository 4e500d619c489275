import type { Logger } from 'pino';
import type { Bearer } from '../../auth/identify.js';
import { companyIssuer } from '../../auth/oauth/company-issuer.js';
import { ProtectedResource, type Routes } from '../../auth/oauth/resource.js';
import { originOf } from '../../net/guard.js';
import type { ServeOptions } from './options.js';

export interface OAuth {
  readonly bearers: readonly Bearer[];
  readonly routes: Routes;
  readonly resourceMetadata: (request: Request) => string;
}

export async function oauthOf(options: ServeOptions, url: string, log: Logger): Promise<OAuth> {
  const { issuer, jwksUrl, audience } = options;
  const resource = new ProtectedResource(url, options.publicUrl);
  const network = { allowOrigins: options.allowOrigin?.map(originOf) };
  const warn = (message: string): void => log.warn(message);
  return {
    bearers:
      issuer === undefined ? [] : [companyIssuer({ issuer, jwksUrl, audience, network, warn }, resource)],
    routes: resource.routes(issuer === undefined ? [] : [issuer]),
    resourceMetadata: (request) => resource.metadataUrl(request),
  };
}
