import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { REMEMBERED_MS } from '../../src/auth/tokens/bearer.js';
import { readExpiry } from '../../src/auth/tokens/grant.js';
import { workspaceOf } from '../../src/workspace/workspace.js';
import { lexpin, lexpinJson, newFolder } from '../support/cli.js';
import { describeEachDatabase } from '../support/postgres.js';
import { fixtureRoot } from '../support/roots.js';
import { httpServer, overHttp, REVISIONS } from '../support/server.js';

async function ownRoot() {
  const root = newFolder();
  await lexpinJson(['add', 'fixreg', '--root', root, '--offline']);
  return root;
}

describeEachDatabase('tokens', (database) => {
  let root, env, databaseUrl, replicas;
  const tokens = (...args) => lexpinJson(['tokens', ...args, '--root', root], { env });
  const statuses = (token) =>
    Promise.all(replicas.map(async (replica) => (await replica.post('list_packs', {}, token)).status));
  const inDatabase = (work) => {
    const workspace = workspaceOf({ root, databaseUrl });
    return workspace.use(work).finally(() => workspace.close());
  };
  beforeAll(async () => {
    [root, { env, databaseUrl }] = await Promise.all([ownRoot(), database.fresh()]);
    const start = () => httpServer(['--root', root, '--auth', 'token', '--address-rate-limit', '0'], env);
    replicas = [await start(), await start()];
  });
  afterAll(() => Promise.all(replicas.map((replica) => replica.stop())));

  test('a token is shown once, kept as a hash, and works at once on servers that are running', async () => {
    const { token, ...made } = await tokens('create', 'ci', '--tenant', 'acme', '--pack', 'FIXREG');
    expect(token).toMatch(/^lexpin_[0-9a-f]{64}$/);
    expect(made).toMatchObject({ name: 'ci', state: 'active', packs: ['fixreg'], expires_at: null });
    expect(made.scopes).toEqual(['law:read', 'workspace:read']);
    expect(await statuses(token)).toEqual([200, 200]);
    expect((await tokens('list', '--tenant', 'acme')).tokens).toEqual([made]);
    const rows = await inDatabase((held) => held.selectFrom('tokens').selectAll().execute());
    expect(JSON.stringify(rows)).not.toContain(token.slice(-32));
    for (const file of readdirSync(root).filter((name) => name.startsWith('workspace')))
      expect(readFileSync(join(root, file)).includes(token.slice(-32))).toBe(false);
  });

  test.each(REVISIONS)(
    'the official client uses it in %s, and each receipt is of its tenant',
    async (revision) => {
      for (const tenant of ['north', 'south']) {
        const { token } = await tokens('create', '--tenant', tenant);
        const mcp = await overHttp(replicas[0].url, revision, token);
        const { receipt_id } = await mcp.data('list_obligations', { pack_id: 'fixreg' });
        expect((await mcp.data('get_receipt', { receipt_id })).tenant).toBe(tenant);
        await mcp.close();
      }
    },
  );

  test('no server takes it once `revoke` has returned, and a second revocation changes nothing', async () => {
    const { token, id } = await tokens('create');
    let isRevoked = false;
    const revoking = tokens('revoke', id).finally(() => (isRevoked = true));
    // In constant use, so that each server remembers it as late as it can.
    while (!isRevoked) await statuses(token).then(() => sleep(20));
    expect(await statuses(token)).toEqual([401, 401]);
    expect(await tokens('revoke', token)).toEqual({ ...(await revoking), state: 'revoked' });
  });

  test('it ends when it expires', async () => {
    const { token, id } = await tokens('create', '--expires', '1h');
    expect(await statuses(token)).toEqual([200, 200]);
    const expires_at = new Date().toISOString();
    await inDatabase((held) => held.updateTable('tokens').set({ expires_at }).where('id', '=', id).execute());
    await sleep(REMEMBERED_MS);
    expect(await statuses(token)).toEqual([401, 401]);
    expect((await tokens('list')).tokens.find((each) => each.id === id).state).toBe('expired');
  });

  test('while the database fails, it is neither taken nor called invalid, and the database is not named', async () => {
    const { token } = await tokens('create');
    const rename = (from, to) => inDatabase((held) => held.schema.alterTable(from).renameTo(to).execute());
    expect(await statuses(token)).toEqual([200, 200]);
    await rename('tokens', 'away');
    await sleep(REMEMBERED_MS);
    const response = await replicas[0].post('list_packs', {}, token);
    await rename('away', 'tokens');
    expect([response.status, response.headers.get('www-authenticate')]).toEqual([503, null]);
    expect((await response.json()).error.message).toMatch(/^The server's database cannot be used \(\w+\)\.$/);
    await sleep(REMEMBERED_MS);
    expect(await statuses(token)).toEqual([200, 200]);
  });

  test('a name revokes its one active token, and is refused if there are two', async () => {
    const [first, second] = [await tokens('create', 'twin'), await tokens('create', 'twin')];
    const refused = await lexpin(['tokens', 'revoke', 'twin', '--root', root], { env });
    expect([refused.code, refused.stderr]).toEqual([1, expect.stringContaining(`${first.id}; ${second.id}`)]);
    await tokens('revoke', first.id);
    expect((await tokens('revoke', 'twin')).id).toBe(second.id);
  });
});

test('a server whose SQLite file was taken away stops taking its tokens', async () => {
  const root = await ownRoot();
  const { token } = await lexpinJson(['tokens', 'create', '--root', root]);
  const server = await httpServer(['--root', root, '--auth', 'token']);
  onTestFinished(() => server.stop());
  expect((await server.post('health', {}, token)).status).toBe(200);
  renameSync(join(root, 'workspace.sqlite'), join(root, 'old.sqlite'));
  await sleep(REMEMBERED_MS);
  expect((await server.post('health', {}, token)).status).toBe(503);
});

test('a token counts only as `Authorization: Bearer`', async () => {
  const root = await ownRoot();
  const token = (await lexpin(['tokens', 'create', '--root', root])).stdout.trim();
  const server = await httpServer(['--root', root], { LEXPIN_AUTH: 'token' });
  onTestFinished(() => server.stop());
  const ask = (query, headers = {}) => fetch(`${server.url}/v1/world${query}`, { headers });
  expect((await ask('', { authorization: `bearer  ${token}` })).status).toBe(200);
  for (const response of [
    await ask(`?access_token=${token}`),
    await ask('', { cookie: `token=${token}`, 'x-api-key': token }),
    await ask('', { authorization: token }),
    await ask('', { authorization: `Basic ${token}` }),
  ])
    expect([response.status, response.headers.get('www-authenticate')]).toEqual([
      401,
      'Bearer realm="lexpin"',
    ]);
  for (const path of ['/healthz', '/readyz', '/openapi.json'])
    expect((await fetch(`${server.url}${path}`)).status).toBe(200);
});

test.each([
  ['--public-url http://localhost:9000', false],
  ['--public-url https://law.example --auth none', true],
])('`serve %s` needs no credential, and warns if others can reach it', async (flags, warns) => {
  const server = await httpServer(['--root', await fixtureRoot(), ...flags.split(' ')]);
  onTestFinished(() => server.stop());
  expect((await server.post('health', {})).status).toBe(200);
  expect(server.records.some(({ message }) => message.includes('no credential is required'))).toBe(warns);
});

test('a secret is found in a pasted header, and no part of one is repeated', async () => {
  const root = newFolder();
  const { token, id } = await lexpinJson(['tokens', 'add', '--root', root]);
  for (const pasted of [`Bearer ${token.slice(0, -1)}`, token.slice(7)]) {
    const { code, stderr } = await lexpin(['tokens', 'revoke', pasted, '--root', root]);
    expect([code, stderr]).toEqual([1, expect.not.stringContaining(token.slice(7, 30))]);
  }
  const revoked = await lexpinJson(['tokens', 'delete', `Authorization: Bearer ${token}\r`, '--root', root]);
  expect(revoked).toMatchObject({ id, state: 'revoked' });
});

test('a new tenant that differs from another only in case gets a warning', async () => {
  const root = newFolder();
  const said = async (tenant) =>
    (await lexpin(['tokens', 'create', '--tenant', tenant, '--root', root])).stderr;
  expect(await said('acme')).not.toContain('warning');
  expect(await said('Acme')).toContain('shares no rows with `acme`');
});

test('a token made in an empty folder leaves it to get the bundled packs', async () => {
  const root = join(newFolder(), 'new');
  const made = await lexpin(['tokens', 'create', '--pack', 'eu-gdpr', '--root', root]);
  expect([made.code, made.stderr.includes('warning')]).toEqual([0, false]);
  expect((await lexpin(['packs', '--root', root])).stdout).toContain('eu-gdpr');
});

describe('what an operator mistypes', () => {
  test.each([
    ['tokens create --scope law:reed', 2, 'Nearest: law:read.'],
    ['tokens create --scope ,', 2, 'names no scope'],
    ['tokens create --tenant Anonymous', 2, 'is reserved'],
    ['tokens create --tenant oauth:ada', 2, 'is reserved'],
    ['tokens create --tenant a/b', 2, "cannot be a tenant's name"],
    ['tokens create --pack fixrag', 1, 'Nearest: fixreg'],
    ['tokens create --pack ,', 2, 'names no pack'],
    ['tokens create --pack a/b --force', 1, 'no pack `a/b`'],
    ['tokens create --pack eu-gdpr', 0, '`eu-gdpr` is not installed'],
    ['tokens create --expires 2020-01-01', 2, 'not in the future'],
    ['tokens revoke tok_0', 1, 'There is no token `tok_0`'],
    ['tokens revoke lexpin_cut0ff', 1, 'has no such token'],
    ['serve --auth tokens', 2, 'Nearest: token.'],
    ['serve --auth none,token', 2, 'cannot go with'],
    ['serve --host 0.0.0.0', 2, 'choose an authentication'],
    ['serve --public-url https://law.example', 2, '`law.example` is not loopback, so choose'],
    ['serve --allowed-host localhost,lexpin', 2, '`lexpin` is not loopback, so choose'],
    ['serve --trust-proxy', 2, 'behind a proxy, so choose'],
  ])('%s', async (command, code, said) => {
    const result = await lexpin([...command.split(' '), '--root', await fixtureRoot()]);
    expect([result.code, result.stderr]).toEqual([code, expect.stringContaining(said)]);
  });

  const now = Date.parse('2030-01-01T12:00Z');
  test.each([
    ['90d', '2030-04-01T12:00:00.000Z'],
    ['30m', '2030-01-01T12:30:00.000Z'],
    ['2030-06-01', '2030-06-01T00:00:00.000Z'],
    ['2030-06-01T09:00+02:00', '2030-06-01T07:00:00.000Z'],
    ['never', null],
  ])('the expiry %s', (written, instant) => expect(readExpiry(written, now)).toBe(instant));

  test.each(['90', '0d', '-1d', '2030-02-30', '2030-06-01T09:00', '2030-06-01T25:00Z', '99999999999y', ''])(
    'the expiry `%s` is refused',
    (written) => expect(() => readExpiry(written, now)).toThrow(/expiry/),
  );
});
