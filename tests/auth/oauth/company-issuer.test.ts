import { SignJWT, UnsecuredJWT } from 'jose';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { lexpin } from '../../support/cli.js';
import { mockIssuer } from '../../support/issuer.js';
import { mockServer } from '../../support/mock-server.js';
import { fixtureRoot } from '../../support/roots.js';
import { httpServer } from '../../support/server.js';
import { listTools } from './flow.js';

async function served(flags) {
  const server = await httpServer(['--root', await fixtureRoot(), ...flags]);
  onTestFinished(() => server.stop());
  return server.url;
}

async function ownIssuer() {
  const issuer = await mockIssuer();
  onTestFinished(issuer.close);
  return issuer;
}

describe("a company's issuer", () => {
  let issuer, server, aud;
  const statusOf = async (token, path?) => (await listTools(server.url, await token, path)).status;
  /** The log comes later than the response, but in order. */
  async function reasonsUpTo({ headers }) {
    await expect
      .poll(() => server.records.map(({ trace_id }) => trace_id))
      .toContain(headers.get('x-trace-id'));
    return server.records.filter(({ message }) => message.startsWith('A token was refused')).length;
  }
  beforeAll(async () => {
    issuer = await mockIssuer();
    server = await httpServer(['--root', await fixtureRoot(), '--issuer', issuer.url]);
    aud = `${server.url}/mcp`;
  });
  afterAll(() => (issuer.close(), server.stop()));

  it.each(['/mcp', '/mcp/housing'])('leads a client that is refused at %s to the issuer', async (path) => {
    const refused = await listTools(server.url, undefined, path);
    expect(refused.status).toBe(401);
    const [, address] = /^Bearer .*resource_metadata="(.+?)"/.exec(refused.headers.get('www-authenticate'));
    expect(address).toBe(`${server.url}/.well-known/oauth-protected-resource${path}`);
    expect(await (await fetch(address)).json()).toMatchObject({
      resource: `${server.url}${path}`,
      authorization_servers: [issuer.url],
    });
  });

  it('has the metadata at the root too, and none for what is not MCP', async () => {
    const root = `${server.url}/.well-known/oauth-protected-resource`;
    expect(await (await fetch(root)).json()).toMatchObject({ resource: aud });
    expect((await fetch(`${root}/v1`)).status).toBe(404);
  });

  it('takes its token at the MCP endpoint, and not over REST', async () => {
    const token = await issuer.token({ aud: ['other', aud] });
    expect(await statusOf(token)).toBe(200);
    expect((await server.post('list_packs', {}, token)).status).toBe(401);
  });

  it.each([
    ['another issuer', () => ({ iss: 'https://other.example' })],
    ['another audience', () => ({ aud: 'https://other.example/mcp' })],
    ['an audience that only begins like ours', () => ({ aud: `${server.url}0/mcp` })],
    ["a slice's audience", () => ({ aud: `${aud}/housing` })],
    ['no audience', () => ({ aud: undefined })],
    ['no expiry', () => ({ exp: undefined })],
    ['a past expiry', () => ({ exp: Date.now() / 1000 - 60 })],
    ['a future start', () => ({ nbf: Date.now() / 1000 + 60 })],
    ['no subject', () => ({ sub: undefined })],
  ])('refuses a token with %s, and logs why', async (_, claims) => {
    const before = await reasonsUpTo(await fetch(`${server.url}/healthz`));
    const refused = await listTools(server.url, await issuer.token({ aud, ...claims() }));
    expect([refused.status, await reasonsUpTo(refused)]).toEqual([401, before + 1]);
  });

  it("refuses a token that is unsigned, signed with a secret or with another's key, or no JWT", async () => {
    const claims = { iss: issuer.url, sub: 'ada', aud, exp: Date.now() / 1000 + 60 };
    const tokens = [
      new UnsecuredJWT(claims).encode(),
      new SignJWT(claims).setProtectedHeader({ alg: 'HS256' }).sign(new Uint8Array(32)),
      (await ownIssuer()).token(claims),
      'a.b.c',
    ];
    for (const token of tokens) expect(await statusOf(token)).toBe(401);
  });

  it('follows a rotation at once, drops the withdrawn key, and fetches once for many tokens', async () => {
    const [old, before] = [await issuer.token({ aud }), issuer.state.keyFetches];
    await issuer.rotate('RS256');
    const statuses = await Promise.all(Array.from({ length: 5 }, () => statusOf(issuer.token({ aud }))));
    expect(statuses).toEqual([200, 200, 200, 200, 200]);
    expect(issuer.state.keyFetches).toBe(before + 1);
    expect(await statusOf(old)).toBe(401);
  });
});

it('answers 503 while the keys are out of reach, and recovers', async () => {
  const issuer = await ownIssuer();
  Object.assign(issuer.state, { isDown: true, metadata: '/.well-known/oauth-authorization-server' });
  const url = await served(['--issuer', issuer.url, '--audience', 'api://lexpin']);
  const token = await issuer.token({ aud: 'api://lexpin' });
  const failed = await listTools(url, token);
  expect([failed.status, failed.headers.get('www-authenticate')]).toEqual([503, null]);
  issuer.state.isDown = false;
  expect((await listTools(url, token)).status).toBe(200);
  expect((await listTools(url, await issuer.token({ aud: `${url}/mcp` }))).status).toBe(401);
});

it('asks an issuer that is down once a second at most, however many requests come', async () => {
  const asked = [];
  const down = await mockServer((response) => (asked.push(performance.now()), response.writeHead(502).end()));
  const url = await served(['--issuer', down.url, '--jwks-url', `${down.url}/keys`]);
  const token = await (await ownIssuer()).token({});
  expect((await listTools(url, token)).status).toBe(503);
  const later = await Promise.all([1, 2, 3].map(() => listTools(url, token)));
  expect(later.map(({ status }) => status)).toEqual([503, 503, 503]);
  // A stall can only lengthen a gap.
  const gaps = asked.slice(1).map((at, before) => at - asked[before]);
  expect([gaps.length > 0, gaps.filter((ms) => ms < 900)]).toEqual([true, []]);
});

it('fetches keys from another private origin only when the operator names it', async () => {
  const [issuer, keeper] = [await ownIssuer(), await ownIssuer()];
  issuer.state.jwksUri = `${keeper.url}/keys`;
  const statusWith = async (flags) => {
    const url = await served(['--issuer', issuer.url, ...flags]);
    return (await listTools(url, await keeper.token({ iss: issuer.url, aud: `${url}/mcp` }))).status;
  };
  expect([await statusWith([]), keeper.state.keyFetches]).toEqual([503, 0]);
  expect(await statusWith(['--jwks-url', issuer.state.jwksUri])).toBe(200);
});

it.each([
  [['--issuer', 'login.example'], 'http or https'],
  [['--audience', 'lexpin'], '--issuer'],
])('refuses %j as bad usage', async (flags, words) => {
  const { code, stderr } = await lexpin(['serve', '--port', '0', '--root', await fixtureRoot(), ...flags]);
  expect(code).toBe(2);
  expect(stderr).toContain(words);
});
