import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createClient } from '../../../src/client/index.js';
import { openLexpin } from '../../../src/index.js';
import { HTTP_DOORS } from '../../auth/matrix/doors.js';
import { callsOf, dataAs, EVERY_SCOPE, newRoot, newToken, serveAll } from '../../auth/matrix/service.js';
import { describeEachDatabase } from '../../support/postgres.js';
import { bearer, overStdio } from '../../support/server.js';
import { siteAt } from '../sites.js';
import { rowsOf, WRITES } from './writes.js';

const REBUILD = 'rebuild_graph_projection';
const rebuild = { pack_ids: ['fixreg'], confirm: true } as const;

describeEachDatabase('a write with an Idempotency-Key', (database) => {
  let site, one, other, acme, rival, narrow;
  const rows = () => site.use((held) => rowsOf(held, 'acme'));
  async function send(key, name, args, { server = one, token = acme } = {}) {
    const headers = { ...bearer(token), 'Idempotency-Key': key };
    const response = await fetch(`${server.url}/v1/${name}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(args),
    });
    return { status: response.status, ...(await response.json()) };
  }

  beforeAll(async () => {
    const [root, { env, databaseUrl }] = await Promise.all([newRoot(), database.fresh()]);
    const tokenOf = async (...flags) => (await newToken(root, [...EVERY_SCOPE, ...flags], env)).token;
    site = siteAt(root, databaseUrl);
    acme = await tokenOf('--tenant', 'acme');
    rival = await tokenOf('--tenant', 'rival');
    narrow = await tokenOf('--tenant', 'acme', '--pack', 'fixreg');
    one = await serveAll(root, ['--auth', 'token'], env);
    other = await serveAll(root, ['--auth', 'token'], env);
  });
  afterAll(() => Promise.all([one?.stop(), other?.stop()]));

  test.each(WRITES)(
    'to $name gives one result to all who send it at once, and to a retry',
    async ({ name }) => {
      const [args] = await callsOf(name, dataAs(one, acme));
      const servers = [one, other, one, other, one, other];
      const [first, ...twins] = await Promise.all(
        servers.map((server) => send(name, name, args, { server })),
      );
      expect(first.error).toBeUndefined();
      for (const { data, error } of twins) expect(error ?? data).toEqual(first.data);

      const written = await rows();
      const reordered = Object.fromEntries(Object.entries(args).reverse());
      const retry = await send(name, name, reordered, { server: other });
      expect([retry.data, retry.release]).toEqual([first.data, first.release]);
      expect(await rows()).toEqual(written);
    },
  );

  test('counts all the steps of a long write that is retried before it has ended', async () => {
    const [data, token] = [dataAs(one, rival), rival];
    const profile = { name: 'Quay', entity_profile: { entity_roles: ['operator'] }, pack_ids: ['fixreg'] };
    for (let count = 0; count < 20; count += 1)
      await data('create_customer_profile', { ...profile, confirm: true });
    const recompute = () => send('long', 'recompute_customer_change_impacts', { confirm: true }, { token });
    for (const { data: result } of await Promise.all([recompute(), recompute(), recompute()]))
      expect(result.profiles).toMatchObject({ total: 20, recomputed: 20 });
  });

  test('is made again without the key, or with another', async () => {
    const asked = { ...rebuild, pack_ids: ['eu-eidas'] };
    const statusAfter = async (key) => (await send(key, REBUILD, asked)).data.projections[0].previous_status;
    expect([await statusAfter('a'), await statusAfter('a'), await statusAfter('b')]).toEqual([
      'missing',
      'missing',
      'current',
    ]);
    expect((await dataAs(one, acme)(REBUILD, asked)).projections[0].previous_status).toBe('current');
  });

  test('is refused for another request, or for a credential with other packs, and writes nothing', async () => {
    await send('once', REBUILD, rebuild);
    const before = await rows();
    for (const refusal of [
      await send('once', REBUILD, { ...rebuild, pack_ids: ['eu-gdpr'] }, { server: other }),
      await send('once', REBUILD, rebuild, { token: narrow }),
    ])
      expect([refusal.status, refusal.error.code]).toEqual([422, 'idempotency_key_reused']);
    expect(await rows()).toEqual(before);
  });

  test("has nothing to do with another tenant's key", async () => {
    await send('shared', REBUILD, rebuild);
    const theirs = await send('shared', REBUILD, { ...rebuild, pack_ids: ['eu-periods'] }, { token: rival });
    expect(theirs.data.projections).toMatchObject([{ pack_id: 'eu-periods', previous_status: 'missing' }]);
  });

  test('keeps no refusal', async () => {
    expect((await send('mended', REBUILD, { ...rebuild, pack_ids: ['none'] })).status).toBe(404);
    expect((await send('mended', REBUILD, rebuild)).status).toBe(200);
  });

  test('is forgotten after seven days', async () => {
    await send('old', REBUILD, rebuild);
    const written_at = new Date(Date.now() - 7.1 * 86_400_000).toISOString();
    await site.use((held) =>
      held.updateTable('keyed_writes').set({ written_at }).where('key', '=', 'old').execute(),
    );
    expect((await send('old', REBUILD, { ...rebuild, pack_ids: ['eu-periods'] })).status).toBe(200);
  });

  test.each(['', 'k'.repeat(256), 'clé'])('refuses the key `%s`, which a read ignores', async (key) => {
    expect((await send(key, REBUILD, rebuild)).error.message).toContain('1 to 255 printable ASCII');
    expect((await send(key, 'list_packs', {})).status).toBe(200);
  });

  test('is the same key through the typed client and the command line', async () => {
    const client = createClient({ url: one.url, token: acme });
    const { data } = await client.rebuild_graph_projection(
      { pack_ids: ['fixreg'], confirm: true },
      { idempotencyKey: 'any' },
    );
    const call = ['call', REBUILD, JSON.stringify(rebuild), '--idempotency-key', 'any'];
    expect((await site.json(...call, '--tenant', 'acme')).data).toEqual(data);
    const local = await site.json(...call);
    expect(local.data.projections[0].previous_status).toBe('missing');

    const inProcess = await openLexpin({ root: site.root, databaseUrl: site.databaseUrl });
    const again = inProcess.rebuild_graph_projection(
      { pack_ids: ['fixreg'], confirm: true },
      { idempotencyKey: 'any' },
    );
    expect((await again.finally(() => inProcess.close())).data).toEqual(local.data);
  });
});

describe('at each door', () => {
  let site, server, token, stdio, inProcess;
  beforeAll(async () => {
    site = siteAt(await newRoot());
    ({ token } = await newToken(site.root, EVERY_SCOPE));
    [server, stdio, inProcess] = await Promise.all([
      serveAll(site.root, ['--auth', 'token', '--allowed-origin', 'https://app.example']),
      overStdio(['--root', site.root, '--toolset', 'workspace']),
      openLexpin({ root: site.root }),
    ]);
  });
  afterAll(() => Promise.all([server?.stop(), stdio?.close(), inProcess?.close()]));

  test.each(WRITES)('$name is refused without `confirm: true`, and writes nothing', async ({ name }) => {
    const [args] = await callsOf(name, dataAs(server, token));
    const before = await site.use((held) => rowsOf(held, 'local'));
    const unconfirmed = { ...args, confirm: undefined };
    const errors = [JSON.parse((await site.run('call', name, JSON.stringify(unconfirmed))).stdout).error];
    for (const confirm of [undefined, null, false, 'yes', 1]) {
      const asked = { ...args, confirm };
      for (const call of Object.values(HTTP_DOORS))
        errors.push((await call(server, token, name, asked)).body.error);
      errors.push(await stdio.error(name, asked), await inProcess.call(name, asked).catch((error) => error));
    }
    for (const { code, message } of errors)
      expect([code, message]).toEqual([
        'invalid_arguments',
        expect.stringContaining('needs `confirm: true`'),
      ]);
    expect(await site.use((held) => rowsOf(held, 'local'))).toEqual(before);
  });

  test('OpenAPI has the header on the writes alone, and a browser may send it', async () => {
    const { paths } = await (await fetch(`${server.url}/openapi.json`)).json();
    const keyed = Object.keys(paths).filter(
      (path) => paths[path].post?.parameters?.[0].name === 'Idempotency-Key',
    );
    expect(keyed).toEqual(WRITES.map(({ name }) => `/v1/${name}`));
    const headers = {
      origin: 'https://app.example',
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'authorization,idempotency-key',
    };
    const preflight = await fetch(`${server.url}/v1/${REBUILD}`, { method: 'OPTIONS', headers });
    expect(preflight.headers.get('access-control-allow-headers')).toContain('idempotency-key');
  });
});
