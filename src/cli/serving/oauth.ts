import type { Logger } from 'pino';
import type { Bearer } from '../../auth/identify.js';
import { companyIssuer } from '../../auth/oauth/company-issuer.js';
import { LOOPBACK_HOSTS, ProtectedResource, type Routes } from '../../auth/oauth/resource.js';
import { LexpinError } from '../../law/errors.js';
import { originOf } from '../../net/guard.js';
import type { NetworkOptions } from '../../net/options.js';
import { openOAuthKey } from '../../trust/keys.js';
import { keyId, publicKeyOf } from '../../trust/public-key.js';
import { listUsers } from '../../workspace/credentials/users.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { ServeOptions } from './options.js';

export interface OAuth {
  readonly bearers: readonly Bearer[];
  readonly routes: Routes;
  readonly resourceMetadata: (request: Request) => string;
}

/** The built-in authorization server, the company's own, or both. Clients take the first that the metadata names. */
export async function oauthOf(
  options: ServeOptions,
  workspace: Workspace,
  url: string,
  log: Logger,
): Promise<OAuth> {
  const { auth, issuer, jwksUrl, audience } = options;
  const resource = new ProtectedResource(url, options.publicUrl);
  const network = { allowOrigins: options.allowOrigin?.map(originOf) };
  const warn = (message: string): void => log.warn(message);
  const own = auth?.includes('oauth') ? await builtIn(resource, workspace, network, warn) : undefined;
  const company =
    issuer === undefined ? undefined : companyIssuer({ issuer, jwksUrl, audience, network, warn }, resource);
  const routes = resource.routes([issuer, own && resource.base].filter((each) => each !== undefined));
  return {
    bearers: [own?.bearer, company].filter((each) => each !== undefined),
    routes: own ? routes.route('/', own.routes) : routes,
    resourceMetadata: (request) => resource.metadataUrl(request),
  };
}

async function builtIn(
  resource: ProtectedResource,
  workspace: Workspace,
  network: NetworkOptions,
  warn: (message: string) => void,
): Promise<{ routes: Routes; bearer: Bearer }> {
  const { origin, protocol, hostname } = new URL(resource.base);
  if (origin !== resource.base || (protocol !== 'https:' && !LOOPBACK_HOSTS.includes(hostname))) {
    throw new LexpinError('invalid_arguments', `OAuth cannot be served at \`${resource.base}\`.`, {
      hint: 'Give --public-url an https address with no path, such as https://law.example.com.',
    });
  }
  // oidc-provider tells the console of Node 20, and of much else, from the moment that it is loaded.
  Object.assign(console, { info: warn, warn });
  const { authorizationServer } = await import('../../auth/oauth/server/server.js');
  // A database that is away does not keep the server from starting.
  const users = await workspace.use(listUsers).catch(() => undefined);
  if (users?.length === 0) warn('Nobody can sign in yet. Add a user with `lexpin users add NAME`.');
  const key = await openOAuthKey(workspace.root);
  workspace.replica.keyIds.set('OAuth', keyId(publicKeyOf(key)));
  return authorizationServer({ resource, workspace, network, key });
}
