import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { expect, it, onTestFinished } from 'vitest';
import { httpServer } from '../../../support/server.js';
import { flowAt, rootWithUsers } from '../flow.js';

it('takes a private_key_jwt assertion once, and none that it would have to remember for long', async () => {
  const server = await httpServer(['--root', (await rootWithUsers(['ada'])).root, '--auth', 'oauth']);
  onTestFinished(() => server.stop());
  const [flow, { privateKey, publicKey }] = [flowAt(server.url), await generateKeyPair('ES256')];
  const client = await flow.register({
    token_endpoint_auth_method: 'private_key_jwt',
    jwks: { keys: [await exportJWK(publicKey)] },
  });
  const assertion = async (lifetime) => ({
    client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
    client_assertion: await new SignJWT({ iss: client.client_id, sub: client.client_id, aud: server.url })
      .setProtectedHeader({ alg: 'ES256' })
      .setJti(crypto.randomUUID())
      .setExpirationTime(lifetime)
      .sign(privateKey),
  });
  const { grant } = await (await flow.begin(client)).decide();
  expect(await flow.token({ ...grant, ...(await assertion('10y')) })).toMatchObject({
    status: 400,
    error_description: expect.stringContaining('must expire within'),
  });
  const once = await assertion('1h');
  const tokens = await flow.token({ ...grant, ...once });
  expect(await flow.statusOf(tokens)).toBe(200);
  expect((await flow.refresh({ ...client, ...tokens }, once)).error).toBe('invalid_client');
});
