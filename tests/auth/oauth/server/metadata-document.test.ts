import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { newFolder } from '../../../support/cli.js';
import { httpServer } from '../../../support/server.js';
import { CALLBACK, flowAt, rootWithUsers } from '../flow.js';

const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(newFolder(), name));

/** An app's own site. Its document at `/NAME` describes the client of that address. */
async function appSite() {
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, ({ url }, response) => {
    if (url === '/moved') return void response.writeHead(302, { location: '/moved?here' }).end();
    const client_id = `${site.origin}${url === '/another' ? '/app' : url.split('?')[0]}`;
    const grant_types = [
      'authorization_code',
      'refresh_token',
      'urn:ietf:params:oauth:grant-type:device_code',
    ];
    response.end(JSON.stringify({ client_id, client_name: 'Desk', redirect_uris: [CALLBACK], grant_types }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const site = {
    origin: `https://127.0.0.1:${server.address().port}`,
    connections: 0,
    close: () => server.close(),
  };
  server.on('connection', () => site.connections++);
  return site;
}

let allowed, unnamed, server, flow;
beforeAll(async () => {
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=app -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'pipe' });
  [allowed, unnamed] = [await appSite(), await appSite()];
  const { root } = await rootWithUsers(['ada']);
  server = await httpServer(['--root', root, '--auth', 'oauth', '--allow-origin', allowed.origin], {
    NODE_EXTRA_CA_CERTS: cert,
  });
  flow = flowAt(server.url);
});
afterAll(() => (allowed.close(), unnamed.close(), server?.stop()));

it('connects a client that is known only by its document, and says whose word its name is', async () => {
  const client = { client_id: `${allowed.origin}/app` };
  const page = await (await flow.begin(client)).page();
  expect(await page.text()).toContain(`Its name comes from ${new URL(allowed.origin).host}.`);
  const tokens = await flow.connect({ client, redirect_uri: 'http://localhost:57470/callback' });
  expect(await flow.statusOf(await flow.refresh(tokens))).toBe(200);
});

it.each(['/another', '/moved'])('refuses the document at %s', async (path) => {
  const { response, location } = await flow.begin({ client_id: `${allowed.origin}${path}` });
  expect([response.status, location]).toEqual([400, null]);
});

it('does not dial a private origin that the operator did not name', async () => {
  const { response } = await flow.begin({ client_id: `${unnamed.origin}/app` });
  expect([response.status, unnamed.connections]).toEqual([400, 0]);
});
