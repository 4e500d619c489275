import { once } from 'node:events';
import { createServer } from 'node:http';
import { StreamableHTTPClientTransport, UnauthorizedError } from '@modelcontextprotocol/client';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { describeInBrowser } from '../../../support/browser.js';
import { connect, httpServer, overHttp } from '../../../support/server.js';
import { CALLBACK, flowAt, PASSWORD, rootWithUsers } from '../flow.js';

const QUESTION = {
  kind: 'collect',
  package: 'fixreg',
  legalTime: '2025-02-01',
  predicate: 'reportable',
  args: ['?x'],
};

/** What an app keeps for the official client. It registers without a port, and then listens on a free one. */
function appAt(redirectUrl) {
  const kept = {};
  const authProvider = {
    redirectUrl,
    clientMetadata: {
      client_name: 'Contract Desk',
      redirect_uris: [CALLBACK],
      token_endpoint_auth_method: 'none',
    },
    clientInformation: () => kept.client,
    saveClientInformation: (client) => void (kept.client = client),
    tokens: () => kept.tokens,
    saveTokens: (tokens) => void (kept.tokens = tokens),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: (verifier) => void (kept.verifier = verifier),
    discoveryState: () => kept.discovery,
    saveDiscoveryState: (discovery) => void (kept.discovery = discovery),
    redirectToAuthorization: (url) => void (kept.signInAt = url.href),
    invalidateCredentials: () => void (kept.tokens = undefined),
  };
  return {
    kept,
    transport: (url) => new StreamableHTTPClientTransport(new URL('/mcp', url), { authProvider }),
  };
}

describeInBrowser('the official client, through the consent page', (newPage) => {
  let site, server, callback, redirectUrl;
  beforeAll(async () => {
    site = await rootWithUsers(['ada', 'bob']);
    server = await httpServer(['--root', site.root, '--auth', 'oauth', '--toolset', 'all']);
    callback = createServer((_, response) => response.end('Done')).listen(0, '127.0.0.1');
    await once(callback, 'listening');
    redirectUrl = `http://localhost:${callback.address().port}/callback`;
  });
  afterAll(() => (callback?.close(), server?.stop()));

  async function atConsent(url, options = {}) {
    const app = appAt(redirectUrl);
    const transport = app.transport(url);
    await expect(connect(transport, '2025-11-25')).rejects.toThrow(UnauthorizedError);
    const page = await newPage(options);
    await page.goto(app.kept.signInAt);
    async function press(name) {
      await page.getByRole('button', { name }).click();
      await page.waitForURL(`${redirectUrl}?*`);
      return new URL(page.url()).searchParams;
    }
    return { app, transport, page, press };
  }

  it('signs in, calls a tool, refreshes, and is shut out after revocation', async () => {
    const { app, transport, page, press } = await atConsent(server.url, { javaScriptEnabled: false });
    expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe(
      'Connect Contract Desk to lexpin?',
    );
    expect(await page.locator('strong').innerText()).toBe(new URL(redirectUrl).host);
    await page.getByLabel('Username').fill('ada');
    await page.getByLabel('Password').fill('not the password');
    await page.keyboard.press('Enter');
    expect(await page.getByRole('alert').innerText()).toContain('wrong');
    await page.getByLabel('Password').fill(PASSWORD);
    await transport.finishAuth(await press('Sign in and allow'));

    const ada = await connect(app.transport(server.url));
    const { receipt_id } = await ada.data('law_ask', QUESTION);
    expect(await ada.data('get_receipt', { receipt_id })).toMatchObject({ receipt_id, operation: 'law_ask' });
    const bobs = await flowAt(server.url).connect({ username: 'bob' });
    const bob = await overHttp(server.url, undefined, bobs.access_token);
    expect(await bob.error('get_receipt', { receipt_id })).toMatchObject({ code: 'receipt_not_found' });
    expect(Object.keys(ada.client.getServerCapabilities())).toEqual(['tools']);

    // The client refreshes when its token is refused, as an expired one is.
    const first = app.kept.tokens;
    app.kept.tokens = { ...first, access_token: 'expired' };
    await ada.data('list_packs');
    expect(app.kept.tokens.refresh_token).not.toBe(first.refresh_token);

    expect((await site.users(['disconnect', 'ada'])).disconnected).toHaveLength(1);
    await expect(ada.call('list_packs')).rejects.toThrow(UnauthorizedError);
    expect(app.kept.tokens).toBeUndefined();
    await bob.data('list_packs');
    await Promise.all([ada.close(), bob.close()]);
  });

  it('can deny without a password, on a page that its own policy lets be styled', async () => {
    const { page, press } = await atConsent(server.url.replace('127.0.0.1', 'localhost'), {
      colorScheme: 'dark',
    });
    expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe('rgb(18, 21, 24)');
    const answer = await press('Deny');
    expect([answer.get('error'), answer.get('code')]).toEqual(['access_denied', null]);
  });
});
