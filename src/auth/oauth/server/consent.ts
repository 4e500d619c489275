import { randomBytes } from 'node:crypto';
import type { Context } from 'hono';
import { type Client, errors, type Interaction, type InteractionResults, type Provider } from 'oidc-provider';
import { LexpinError } from '../../../law/errors.js';
import { storeConnection } from '../../../workspace/credentials/oauth-connections.js';
import { keepRecord, recordKey } from '../../../workspace/credentials/oauth-records.js';
import type { User } from '../../../workspace/credentials/users.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { signIn, TooManyAttempts } from '../../users/sign-in.js';
import { OAUTH_SCOPE } from '../caller.js';
import { LOOPBACK_HOSTS } from '../resource.js';
import { asNodeRequest } from './bridge.js';
import { destinationOf, shownName } from './clients.js';
import { APPROVED_CLIENT_LIFETIME, inSeconds, LIFETIMES } from './lifetimes.js';
import { type Consent, consentPage, PAGE_HEADERS, problemPage } from './page.js';

/** An authorization that waits for its user. */
interface Pending {
  readonly interaction: Interaction;
  readonly client: Client;
  readonly consent: Consent;
}

/** Shows the one page on which a user signs in and approves, and takes its answer. */
export async function askConsent(http: Context, provider: Provider, workspace: Workspace): Promise<Response> {
  const pending = await pendingFor(http, provider);
  if (!pending)
    return http.html(
      problemPage('This sign-in has expired, or was begun in another browser.'),
      400,
      PAGE_HEADERS,
    );
  const { interaction, consent } = pending;
  if (http.req.method !== 'POST') return http.html(consentPage(consent), 200, PAGE_HEADERS);

  // The cookie is SameSite, but another port or a sibling host is the same site.
  if ((http.req.header('origin') ?? provider.issuer) !== provider.issuer)
    return http.html(problemPage('The form was sent from another site.'), 403, PAGE_HEADERS);

  const finish = async (result: InteractionResults): Promise<Response> => {
    await Object.assign(interaction, { result }).persist();
    return http.redirect(interaction.returnTo, 303);
  };
  const form = new URLSearchParams(await http.req.text());
  if (form.get('decision') === 'deny')
    return finish({ error: 'access_denied', error_description: 'the user denied access' });

  const name = form.get('username') ?? '';
  const again = (problem: string, status: 401 | 429): Response | Promise<Response> =>
    http.html(consentPage({ ...consent, retry: { name, problem } }), status, PAGE_HEADERS);
  try {
    const user = await signIn(workspace, name, form.get('password') ?? '');
    if (!user) return await again('The username or the password is wrong.', 401);
    const grantId = await connect(pending, user, provider, workspace);
    return await finish({ login: { accountId: user.id, remember: false }, consent: { grantId } });
  } catch (error) {
    if (!(error instanceof LexpinError && error.code === 'rate_limited')) throw error;
    http.header('retry-after', String(error instanceof TooManyAttempts ? error.retryAfter : 1));
    return again(error.message, 429);
  }
}

/** The address holds a secret, and so does a signed cookie of the browser that began it. They must agree. */
async function pendingFor({ req }: Context, provider: Provider): Promise<Pending | undefined> {
  try {
    const interaction = await provider.interactionDetails(...asNodeRequest(provider, req.raw));
    const client = await provider.Client.find(String(interaction.params.client_id));
    if (!client || interaction.uid !== req.param('uid')) return undefined;
    const redirect = new URL(String(interaction.params.redirect_uri));
    const consent = {
      action: req.path,
      clientName: shownName(client),
      describedBy: URL.canParse(client.clientId) ? new URL(client.clientId).host : undefined,
      destination: destinationOf(redirect.href),
      isOnThisDevice: /^https?:$/.test(redirect.protocol) && LOOPBACK_HOSTS.includes(redirect.hostname),
    };
    return { interaction, client, consent };
  } catch (error) {
    if (error instanceof errors.OIDCProviderError) return undefined;
    throw error;
  }
}

/** Each approval is a connection of its own, whose id is that of the provider's grant. */
async function connect(
  { interaction: { params }, client: { clientId }, consent }: Pending,
  user: User,
  provider: Provider,
  workspace: Workspace,
): Promise<string> {
  const id = `con_${randomBytes(8).toString('hex')}`;
  await workspace.use(async (database) => {
    await keepRecord(database, recordKey('Client', clientId), inSeconds(APPROVED_CLIENT_LIFETIME));
    await storeConnection(database, {
      id,
      user_id: user.id,
      password_set_at: user.password_set_at,
      client_id: clientId,
      client_name: consent.clientName,
      returns_to: consent.destination,
      approved_at: inSeconds(0),
      expires_at: inSeconds(LIFETIMES.AuthorizationCode),
    });
  });
  const grant = Object.assign(new provider.Grant({ accountId: user.id, clientId }), { jti: id });
  grant.addOIDCScope(String(params.scope));
  for (const resource of [params.resource].flat()) grant.addResourceScope(String(resource), OAUTH_SCOPE);
  return grant.save();
}
