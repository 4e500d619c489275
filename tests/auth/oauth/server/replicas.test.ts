import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { workspaceOf } from '../../../../src/workspace/workspace.js';
import { describeEachDatabase } from '../../../support/postgres.js';
import { httpServer, overHttp } from '../../../support/server.js';
import { flowAt, PASSWORD, rootWithUsers } from '../flow.js';

const PUBLIC = 'https://law.example';

describeEachDatabase('two servers behind a TLS proxy, taking requests in turn', (database) => {
  let site, servers, flow, databaseUrl;
  beforeAll(async () => {
    const fresh = await database.fresh();
    [site, databaseUrl] = [await rootWithUsers(['ada'], fresh.env), fresh.databaseUrl];
    const flags = [
      '--root',
      site.root,
      '--auth',
      'oauth',
      '--public-url',
      PUBLIC,
      '--address-rate-limit',
      '0',
    ];
    servers = await Promise.all([httpServer(flags, fresh.env), httpServer(flags, fresh.env)]);
    let turn = 0;
    flow = flowAt(PUBLIC, () => servers[turn++ % 2].url);
  });
  afterAll(() => Promise.all(servers.map((server) => server.stop())));

  const onBoth = async (tokens) => [await flow.statusOf(tokens), await flow.statusOf(tokens)];
  const isEnded = async (tokens) => {
    expect(await onBoth(tokens)).toEqual([401, 401]);
    expect(await flow.refresh(tokens)).toMatchObject({ status: 400, error: 'invalid_grant' });
  };

  it('complete one flow between them, with secure cookies', async () => {
    const { response, decide } = await flow.begin(await flow.register(), { resource: `${PUBLIC}/mcp` });
    expect(response.headers.get('set-cookie')).toContain('samesite=lax; secure; httponly');
    expect(await onBoth(await flow.token((await decide()).grant))).toEqual([200, 200]);
  });

  it('take a code once, when both are offered it together', async () => {
    const { grant } = await (await flow.begin(await flow.register())).decide();
    const answers = await Promise.all(Array.from({ length: 4 }, () => flow.token(grant)));
    expect(answers.filter(({ error }) => error === 'invalid_grant')).toHaveLength(3);
    expect(await onBoth(answers.find(({ status }) => status === 200))).toEqual([401, 401]);
  });

  it('rotate a refresh token, and end the connection when an old one comes back', async () => {
    const first = await flow.connect();
    const second = { ...first, ...(await flow.refresh(first)) };
    expect(await onBoth(second)).toEqual([200, 200]);
    expect(await flow.refresh(first)).toMatchObject({ error: 'invalid_grant' });
    await isEnded(second);
  });

  it.each(['access_token', 'refresh_token'])(
    'end a connection when its own client revokes the %s',
    async (kind) => {
      const tokens = await flow.connect();
      const revoke = ({ client_id }) => flow.post('/oauth/revoke', { client_id, token: tokens[kind] });
      await revoke(await flow.register());
      expect(await onBoth(tokens)).toEqual([200, 200]);
      expect((await revoke(tokens)).status).toBe(200);
      await isEnded(tokens);
    },
  );

  it("give a connection its user's packs, and end it when the operator says", async () => {
    await site.addUser('bob', ['--pack', 'fixreg', '--scope', 'admin,law:read']);
    const [first, second] = [
      await flow.connect({ username: 'bob' }),
      await flow.connect({ username: 'bob' }),
    ];
    const bob = await overHttp(servers[0].url, undefined, first.access_token);
    const packs = JSON.stringify(await bob.data('list_packs'));
    expect([packs.includes('fixreg'), packs.includes('sample-listing')]).toEqual([true, false]);
    await bob.close();

    const { connections } = await site.users(['connections', 'bob']);
    expect(connections).toMatchObject([{ user: 'bob', client_name: 'Desk', returns_to: 'localhost' }, {}]);
    await site.users(['disconnect', connections[0].id]);
    await isEnded(first);
    expect(await onBoth(second)).toEqual([200, 200]);

    await site.users(['passwd', 'bob', '--password-stdin'], 'another password');
    await isEnded(second);
    const signIn = await flow.begin(second);
    expect((await signIn.submit({ username: 'bob' })).status).toBe(401);
    const { grant } = await signIn.decide({ username: 'bob', password: 'another password' });
    const third = { ...grant, ...(await flow.token(grant)) };
    expect(await onBoth(third)).toEqual([200, 200]);
    await site.users(['remove', 'bob']);
    await isEnded(third);
  });

  it('store no secret, and take no token past its expiry', async () => {
    const client = await flow.register({ token_endpoint_auth_method: 'client_secret_post' });
    const { grant } = await (await flow.begin(client)).decide();
    const tokens = await flow.token({ ...grant, client_secret: client.client_secret });
    const workspace = workspaceOf({ root: site.root, databaseUrl });
    onTestFinished(() => workspace.close());
    const { database: stored } = await workspace.open();
    const tables = ['users', 'oauth_connections', 'oauth_records'];
    const dump = JSON.stringify(
      await Promise.all(tables.map((table) => stored.selectFrom(table).selectAll().execute())),
    );
    expect(dump).toContain(client.client_id);
    for (const secret of [
      PASSWORD,
      client.client_secret,
      grant.code,
      tokens.access_token,
      tokens.refresh_token,
    ])
      expect(dump).not.toContain(secret);

    expect(await onBoth(tokens)).toEqual([200, 200]);
    await stored
      .updateTable('oauth_records')
      .set({ expires_at: '2020' })
      .where('kind', '=', 'AccessToken')
      .execute();
    expect(await onBoth(tokens)).toEqual([401, 401]);
  });
});
