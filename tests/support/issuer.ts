import { once } from 'node:events';
import { createServer } from 'node:http';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';

/** A company's authorization server on loopback: its metadata, its keys, and tokens signed with the newest key. */
export async function mockIssuer() {
  const keys = [];
  const state = { isDown: false, keyFetches: 0, metadata: '/.well-known/openid-configuration', jwksUri: '' };
  const server = createServer(({ url: path }, response) => {
    if (state.isDown) return void response.writeHead(502).end();
    if (path === state.metadata)
      return void response.end(JSON.stringify({ issuer: url, jwks_uri: state.jwksUri || `${url}/keys` }));
    if (path !== '/keys') return void response.writeHead(404).end();
    state.keyFetches++;
    response.end(JSON.stringify({ keys: keys.map(({ jwk }) => jwk) }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;

  async function rotate(alg = 'ES256') {
    const { privateKey, publicKey } = await generateKeyPair(alg);
    const kid = crypto.randomUUID();
    keys[0] = { privateKey, header: { alg, kid }, jwk: { ...(await exportJWK(publicKey)), kid } };
  }
  await rotate();
  return {
    url,
    state,
    rotate,
    token: (claims) =>
      new SignJWT({ iss: url, sub: 'ada', exp: Math.floor(Date.now() / 1000) + 600, ...claims })
        .setProtectedHeader(keys[0].header)
        .sign(keys[0].privateKey),
    close: () => void server.close(),
  };
}
