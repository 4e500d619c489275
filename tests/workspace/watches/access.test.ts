import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { jsonl, lexpinJson, newFile } from '../../support/cli.js';
import { ferryAct, writePack } from '../../support/packs.js';
import { describeEachDatabase } from '../../support/postgres.js';
import { overStdio } from '../../support/server.js';
import {
  ADOPTED,
  adoptedRoot,
  AMENDED,
  clientOf,
  publisher,
  serve,
  setting,
  tokenFor,
  watching,
} from './publisher.js';

const pack_id = 'fixreg';

async function stdio(root, flags = []) {
  const mcp = await overStdio(['--root', root, '--toolset', 'workspace', ...flags]);
  onTestFinished(() => mcp.close());
  return watching(mcp);
}

test('over stdio too, a watch names no file and no host that the operator has not named', async () => {
  const [site, root] = await Promise.all([publisher(), adoptedRoot()]);
  const client = await stdio(root, ['--watch-host', 'gazette.example']);
  const file = newFile('act.xml', ADOPTED);
  for (const source_url of [
    site.address,
    file,
    `file://${file}`,
    'https://other.example/act',
    's3://acts/one',
  ])
    expect((await client.refusal({ source_url })).code, source_url).toBe('address_refused');
  for (const [args, code] of [
    [{}, 'invalid_arguments'],
    [{ pack_id }, 'source_missing'],
    [{ pack_id: 'fixrge' }, 'pack_not_found'],
    [{ pack_id, source_url: 'https://gazette.example/act', language: 'fr' }, 'language_not_held'],
  ])
    expect((await client.refusal(args)).code).toBe(code);
  expect((await client.error('list_source_change_events', { pack_id: 'fixrge' })).code).toBe(
    'pack_not_found',
  );
  expect([await client.events(), await client.candidates(), site.seen]).toEqual([[], [], []]);
  expect(existsSync(join(root, 'workspace.sqlite'))).toBe(false);

  const named = { source_url: 'https://gazette.example/act', status: 'paused' };
  expect((await client.refusal({ ...named, interval_seconds: 10 })).message).toContain('at most every 300');
  expect((await client.create(named)).created).toBe(true);
});

test('the host is judged again at each check, unless the operator typed it', async () => {
  const [site, root] = await Promise.all([publisher(), adoptedRoot()]);
  await (await stdio(root, ['--allow-origin', site.url])).create({ pack_id, source_url: site.address });
  const client = await stdio(root);
  expect((await client.check()).results).toMatchObject([{ state: 'outage', failure: 'refused' }]);
  expect(site.seen).toEqual([]);
  await lexpinJson(['watch', 'add', site.address, '--pack', pack_id, '--root', root]);
  expect((await client.check()).results).toMatchObject([{ state: 'current' }]);
});

test("a watch on a pack reads the pack's own sources, and does not vouch for an act that has none", async () => {
  const [site, root] = await Promise.all([publisher(), adoptedRoot()]);
  const tolls = (fare) =>
    jsonl([
      { eid: 'art_1', text: `A fare is ${fare} coins.` },
      { eid: 'art_2', text: 'Geese are free.' },
    ]);
  site.text = tolls(3);
  const works = [
    ferryAct([{ date: '2031-01-01', language: 'en', source: 'https://gazette.example/ferries.jsonl' }]),
    ferryAct([{ date: '2031-01-01', language: 'en', file: 'piers.jsonl' }], {
      iri: 'urn:piers',
      designation: 'Pier Act',
    }),
  ];
  const folder = writePack({ works }, { 'piers.jsonl': jsonl([{ eid: 'art_1', text: 'Piers are lit.' }]) });
  const mirror = ['--mirror', `https://gazette.example=${site.url}`];
  for (const command of ['pin', 'add']) await lexpinJson([command, folder, ...mirror, '--root', root]);

  const { data } = await lexpinJson(['watch', 'add', '--all', '--root', root]);
  expect(data.watches).toMatchObject([
    { pack_id: 'ferries', kind: 'pack', sources: [{ work_iri: 'urn:ferries' }] },
  ]);
  expect(data.warnings).toEqual([expect.stringContaining('Pier Act'), expect.stringContaining('fixreg')]);
  const client = await stdio(root, mirror);
  expect((await client.create({ pack_id: 'ferries' })).created).toBe(false);
  expect((await client.refusal({ pack_id: 'ferries', source_url: 'https://gazette.example/x' })).code).toBe(
    'ambiguous',
  );
  await client.check();
  expect(await client.currentness({ pack_id: 'ferries' })).toMatchObject({
    packs: [{ state: 'partly_watched' }],
    watches: [{ state: 'current' }],
  });
  site.text = tolls(4);
  await client.check();
  expect(await client.candidates()).toMatchObject([{ work_iri: 'urn:ferries', units: [{ eid: 'art_1' }] }]);
});

describeEachDatabase('watches', (database) => {
  test('are not doubled, and a tenant and a check have limits', async () => {
    const { site, client } = await setting(database, ['--rate-limit', '0', '--address-rate-limit', '0']);
    const at = (number) => ({ source_url: `${site.url}/act/${number}` });
    const same = await Promise.all([
      client.create(at(0)),
      client.create({ source_url: `${at(0).source_url}#top` }),
    ]);
    expect(same.filter(({ created }) => created)).toHaveLength(1);
    const ids = [same[0].source_watch_id];
    for (let number = 1; number < 200; number += 1)
      ids.push(
        (await client.create({ ...at(number), status: number < 23 ? 'active' : 'paused' })).source_watch_id,
      );
    expect((await client.refusal(at(200))).code).toBe('too_many_watches');
    await client.create({ source_watch_id: ids[199], status: 'retired' });
    await client.create({ ...at(200), status: 'paused' });
    expect((await client.refusal(at(199))).code).toBe('too_many_watches');
    expect((await client.refusal({ source_watch_id: ids[0], ...at(1) })).message).toContain(
      'cannot be changed',
    );

    const tooMany = await client.error('check_source_watches', {
      source_watch_ids: ids.slice(0, 21),
      confirm: true,
    });
    expect([tooMany.message, site.seen]).toEqual([expect.stringContaining('at most 20'), []]);
    site.status = 404;
    const calls = [await client.check()];
    expect(calls[0].remaining).toBeGreaterThanOrEqual(3);
    while (calls.at(-1).remaining > 0)
      calls.push(await client.check({ not_checked_since: calls[0].started_at }));
    const checked = calls.flatMap(({ results }) => results.map(({ source_watch_id }) => source_watch_id));
    expect([new Set(checked), site.seen.length]).toEqual([new Set(ids.slice(0, 23)), 23]);
    expect((await client.check({ due_only: true })).checked).toBe(0);
  });

  test("are hidden from another tenant and another pack's credential, and one on a file from every credential", async () => {
    const { site, root, env, server, client } = await setting(database);
    const file = newFile('private-draft.xml', AMENDED);
    const onFile = (
      await lexpinJson(['watch', 'add', '--file', file, '--pack', pack_id, '--root', root], { env })
    ).data;
    expect(await client.check()).toMatchObject({ checked: 0 });
    expect((await client.refusal({ source_watch_id: onFile.source_watch_id })).code).toBe('watch_not_found');
    expect((await client.data('list_source_watches')).total).toBe(0);

    site.text = AMENDED;
    const { source_watch_id } = await client.create({ pack_id, source_url: site.address });
    await client.check();
    for (const flags of [
      ['--tenant', 'rival'],
      ['--pack', 'eu-gdpr'],
    ]) {
      const other = await clientOf(server, await tokenFor(root, env, flags));
      const seen = [await other.events(), await other.candidates(), (await other.currentness()).watches];
      expect([...seen, (await other.check()).results]).toEqual([[], [], [], []]);
      expect((await other.refusal({ source_watch_id, status: 'retired' })).code).toBe('watch_not_found');
    }
  });

  test('on a pack that is not served are left as they are', async () => {
    const { site, root, env, token, client } = await setting(database);
    site.text = AMENDED;
    await client.create({ pack_id, source_url: site.address });
    await client.check();
    const policy = newFile('retention.jsonl', jsonl([{ eid: 'art_1', text: 'Delete logs after 30 days.' }]));
    const { added } = await lexpinJson(['add', policy, '--offline', '--root', root]);
    const other = await clientOf(await serve(root, env, ['--release', added[0].release]), token);
    expect(await other.check()).toMatchObject({
      checked: 0,
      warnings: [expect.stringContaining('not served')],
    });
    expect((await other.currentness()).watches).toMatchObject([{ state: 'pack_not_served' }]);
    expect(await other.candidates()).toMatchObject([{ status: 'open' }]);
  });
});
