import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { differenceOf } from '../../src/workspace/replicas/difference.js';
import { workspaceOf } from '../../src/workspace/workspace.js';
import { newFolder } from '../support/cli.js';
import { describeWithPostgres, newDatabase } from '../support/postgres.js';
import { copyOf, ownRoot } from './decisions.js';
import { eventually, siteAt } from './sites.js';

const keyIn = ({ root }) => join(root, 'keys/journal.pem');

describeWithPostgres('replicas', () => {
  test('one with no journal key, or another, decides nothing until it is given the key', async () => {
    const url = await newDatabase();
    const [first, keyless] = [siteAt(await ownRoot(), url), siteAt(await ownRoot(), url)];
    const founder = await first.serve();
    expect(await founder.readiness()).toBe('ready');
    const other = await keyless.serve();
    expect(await other.readiness()).toMatch(/this root has none: copy keys\/journal.pem/);
    expect([(await other.decide()).status, existsSync(keyIn(keyless))]).toEqual([503, false]);
    expect((await other.post('get_unit', { eid: 'art_5' })).status).toBe(200);

    const { journal_key_id } = await keyless.json('keys');
    await eventually(other).toContain(`this root has ${journal_key_id}`);
    expect((await founder.decide()).status).toBe(200);
    await keyless.json('workspace', 'adopt', '--keys');
    expect((await other.decide()).status).toBe(503);
    expect((await keyless.run('doctor')).stdout).toMatch(/FAIL database: The journal key is/);

    cpSync(keyIn(first), keyIn(keyless));
    await eventually(other).toBe('ready');
    expect((await other.decide()).status).toBe(200);
    expect(await first.json('receipts', 'verify')).toMatchObject({ ok: true, receipts: 2 });
    expect((await first.json('doctor')).ok).toBe(true);
  });

  test('roots that were built apart are ready together, once each message is followed', async () => {
    const url = await newDatabase();
    const [first, second] = [siteAt(newFolder(), url), siteAt(newFolder(), url)];
    for (const { root } of [first, second]) await siteAt(root).json('add', 'fixreg', '--offline');
    const founder = await first.serve('--auth', 'oauth');
    const apart = await second.serve('--auth', 'oauth');
    const copy = (key) => cpSync(join(first.root, key), join(second.root, key));
    expect(await apart.readiness()).toContain('copy keys/journal.pem');
    copy('keys/journal.pem');
    await eventually(apart).toMatch(/Copy keys\/oauth.pem .* and restart/);
    copy('keys/oauth.pem');
    const restarted = await second.serve('--auth', 'oauth');
    expect([await founder.readiness(), await restarted.readiness()]).toEqual(['ready', 'ready']);
  });

  test('other releases are ready only once announced, and then the old ones are not', async () => {
    const [url, root] = [await newDatabase(), newFolder()];
    await siteAt(root).json('add', 'fixreg', '--offline');
    const [old, next] = [siteAt(root, url), siteAt(copyOf(root), url)];
    const running = await old.serve();
    await siteAt(next.root).json('add', 'sample-listing', '--offline');
    const early = await next.serve('--auth', 'token');
    expect(await early.readiness()).toContain('only here: 1; only there: 0');
    expect(await running.readiness()).toBe('ready');

    // Its scheduled jobs would take up the announcement at a moment of their own.
    await early.stop();
    expect(await next.json('workspace', 'adopt')).toMatchObject({ announced: true });
    expect((await next.json('call', 'ready')).data.problems).toEqual([
      expect.stringContaining('only here: sample-listing@'),
    ]);
    expect(await running.readiness(), 'until a replica serves what was announced').toBe('ready');
    const upgraded = await next.serve('--auth', 'token');
    await eventually(upgraded).toBe('ready');
    await eventually(running).toContain('only here: none; only there: sample-listing@');
    expect((await old.json('workspace', 'status')).releases).toHaveLength(2);

    expect((await next.run('remove', 'sample-listing')).stderr).toContain('Announced');
    await eventually(running).toBe('ready');
    void upgraded.stop('SIGHUP');
    await eventually(upgraded).toBe('ready');
  });

  test('another key that all must share is recorded by the first, and changed only when announced', async () => {
    const site = siteAt(await ownRoot(), await newDatabase());
    const differenceWith = (id) => {
      const workspace = workspaceOf(site);
      workspace.replica.served = () => [];
      workspace.replica.keyIds.set('OAuth', id);
      return differenceOf(workspace, []).finally(() => workspace.close());
    };
    expect(await differenceWith('one')).toBeNull();
    expect((await differenceWith('two')).message).toContain('is two, and the database records one');
    await site.json('workspace', 'adopt', '--keys');
    for (const id of ['one', 'two']) expect(await differenceWith(id)).toBeNull();
    expect(await differenceWith('one')).not.toBeNull();
  });
});

test('on SQLite, serving other releases is no reason to be not ready', async () => {
  const site = siteAt(await ownRoot());
  const first = await site.serve();
  expect([(await first.decide()).status, await first.readiness()]).toEqual([200, 'ready']);
  await site.json('add', 'sample-listing', '--offline');
  expect([await (await site.serve()).readiness(), await first.readiness()]).toEqual(['ready', 'ready']);
});
