import { expect, test, vi } from 'vitest';
import { workspaceOf } from '../../../src/workspace/workspace.js';
import { jsonl, lexpinJson, newFile } from '../../support/cli.js';
import { describeEachDatabase } from '../../support/postgres.js';
import { ADOPTED, AMENDED, setting } from './publisher.js';

const pack_id = 'fixreg';
const stateOf = async (client) => (await client.currentness()).packs[0].state;
const statuses = async (client) => (await client.candidates({ status: 'all' })).map(({ status }) => status);

describeEachDatabase('a watch', (database) => {
  test('makes one event of a change, which stays pending until a release holds it', async () => {
    const { site, root, env, client } = await setting(database, ['--reload-interval', '1']);
    expect(await client.currentness()).toMatchObject({
      all_current: false,
      packs: [{ state: 'not_watched' }],
    });
    const { source_watch_id } = await client.create({ pack_id, source_url: site.address });
    expect([await stateOf(client), site.seen]).toEqual(['never_checked', []]);
    expect((await client.check()).results).toMatchObject([{ source_watch_id, state: 'current' }]);
    expect((await client.currentness()).all_current).toBe(true);

    site.text = ADOPTED.replace('<act ', '<!-- Closed on holidays --><act ').replace(
      "operator's",
      'operator’s',
    );
    expect(await client.check()).toMatchObject({ checked: 1, changed: 0 });
    expect(await client.events()).toEqual([]);

    site.text = AMENDED;
    const [found] = (await client.check()).results;
    expect(await client.check()).toMatchObject({ changed: 1, results: [{ source_change_event_ids: [] }] });
    expect(site.answered).toEqual([200, 200, 200, 304]);
    site.text = AMENDED.replace('operator’s', "operator's");
    await Promise.all([client.check(), client.check(), client.check()]);
    expect(await client.events()).toMatchObject([
      {
        source_change_event_id: found.source_change_event_ids[0],
        kind: 'changed',
        edition_date: '2025-03-01',
      },
    ]);
    const [candidate, ...others] = await client.candidates();
    expect([others, [candidate.recompile_candidate_id]]).toEqual([[], found.recompile_candidate_ids]);
    expect(candidate.units.filter((unit) => unit.classification === 'substantive')).toMatchObject([
      { eid: 'art_5__para_3', change: 'modified' },
    ]);
    expect(candidate.norms.map(({ eid }) => eid)).toContain('art_5__para_3');
    expect((await client.currentness()).packs).toMatchObject([
      { state: 'changed', release: expect.stringContaining('2025.02') },
    ]);

    const labelled = { packs: [{ pack_id, jurisdiction: 'XX', nature: 'fixture' }] };
    for (const tool of ['list_source_watches', 'list_source_change_events', 'list_recompile_candidates'])
      expect(await client.data(tool, {})).toMatchObject(labelled);
    for (const data of [
      await client.currentness(),
      await client.check(),
      await client.create({ source_watch_id }),
    ])
      expect(data).toMatchObject(labelled);

    const asked = site.seen.length;
    expect(candidate.command).toBe('lexpin add fixreg');
    await lexpinJson(['add', 'fixreg', '--offline', '--root', root], { env });
    await vi.waitFor(async () => expect(await stateOf(client)).toBe('current'), 20_000);
    expect([await client.candidates(), site.seen.length]).toEqual([[], asked]);
    const closed = [{ status: 'closed', ended_by: expect.stringContaining('fixreg@2025.04') }];
    expect(await client.candidates({ status: 'closed' })).toMatchObject(closed);
    expect(await client.check()).toMatchObject({ changed: 0, results: [{ state: 'current' }] });
    expect(await client.candidates({ status: 'all' })).toMatchObject(closed);
    expect(await client.events()).toHaveLength(1);

    site.text = ADOPTED;
    expect((await client.check()).results).toMatchObject([{ state: 'newer_editions_unknown' }]);
  });

  test('supersedes a candidate on a further change, and withdraws it on a reversal', async () => {
    const { site, client } = await setting(database);
    await client.create({ pack_id, source_url: site.address });
    for (const amount of ['6000', '7000']) {
      site.text = ADOPTED.replace('EUR 5000', `EUR ${amount}`);
      await client.check();
    }
    const [second, first] = await client.candidates({ status: 'all' });
    expect([second.status, first.status, first.ended_by]).toEqual([
      'open',
      'superseded',
      second.recompile_candidate_id,
    ]);

    site.text = ADOPTED;
    await client.check();
    expect([await statuses(client), await stateOf(client)]).toEqual([['withdrawn', 'superseded'], 'current']);
    expect((await client.events()).map(({ kind }) => kind)).toEqual(['reverted', 'changed', 'changed']);
    expect(await client.events({ since: '2999-01-01' })).toEqual([]);
  });

  test('reports an outage as one, backs off, and keeps a pending change through it', async () => {
    const { site, client } = await setting(database);
    const { source_watch_id } = await client.create({ pack_id, source_url: site.address });
    const [good] = (await client.check()).results;
    site.status = 403;
    const [[first], [second]] = [(await client.check()).results, (await client.check()).results];
    const minutes = (one) => (Date.parse(one.next_check_at) - Date.parse(one.last_checked_at)) / 60_000;
    expect([good, first, second].map(minutes)).toEqual([1440, 10, 20]);
    const outage = {
      state: 'outage',
      failure: 'unreachable',
      cause: expect.stringContaining('HTTP 403'),
      outage_since: first.last_checked_at,
      last_good_check_at: good.last_checked_at,
    };
    expect(await client.currentness()).toMatchObject({
      all_current: false,
      packs: [outage],
      watches: [outage],
    });

    Object.assign(site, { status: 200, text: '<html><body><p>Back soon.</p></body></html>' });
    expect(await client.check()).toMatchObject({ outages: 1, results: [{ failure: 'unreadable' }] });
    expect(await client.events()).toEqual([]);

    site.text = AMENDED;
    expect(await client.check()).toMatchObject({ changed: 1, outages: 0 });
    site.status = 404;
    expect(await client.check()).toMatchObject({ changed: 1, outages: 1, results: [{ state: 'outage' }] });
    site.status = 200;
    await client.check();
    await client.create({ source_watch_id, status: 'paused' });
    expect(await client.currentness()).toMatchObject({
      packs: [{ state: 'changed' }],
      watches: [{ state: 'paused' }],
    });
    expect([await statuses(client), (await client.events()).length]).toEqual([['open'], 1]);
  });

  test('is not current on an old check, nor when it is paused', async () => {
    const { site, root, databaseUrl, client } = await setting(database);
    const { source_watch_id } = await client.create({ pack_id, source_url: site.address });
    await client.check();
    const workspace = workspaceOf({ root, databaseUrl });
    const good_at = new Date(Date.now() - 2 * 86_400_000).toISOString();
    await workspace.use((db) => db.updateTable('watched_sources').set({ good_at }).execute());
    await workspace.close();
    expect(await stateOf(client)).toBe('overdue');
    await client.create({ source_watch_id, interval_seconds: 7 * 86_400 });
    expect(await stateOf(client)).toBe('current');

    await client.create({ source_watch_id, status: 'paused' });
    expect(await stateOf(client)).toBe('paused');
    const { checked, warnings } = await client.check({ source_watch_id });
    expect([checked, warnings, site.seen.length]).toEqual([0, [expect.stringContaining('it is paused')], 1]);
    await client.create({ source_watch_id, status: 'retired' });
    expect(await client.currentness()).toMatchObject({ packs: [{ state: 'not_watched' }], watches: [] });
  });

  test('on an address alone has its first reading as its baseline', async () => {
    const { site, client } = await setting(database);
    const { source_watch_id, watch, warnings } = await client.create({ source_url: site.address });
    expect([watch.compared_with, warnings]).toEqual(['first_reading', [expect.stringContaining('baseline')]]);
    expect((await client.check()).results).toMatchObject([{ state: 'current' }]);
    expect(await stateOf(client)).toBe('not_watched');
    site.text = AMENDED;
    await client.check();
    const [{ units, norms, command }] = await client.candidates();
    expect(units.flatMap(({ eid, classification }) => (classification === 'substantive' ? eid : []))).toEqual(
      ['art_5__para_3'],
    );
    expect([norms, command]).toEqual([[], `lexpin add ${site.address}`]);

    expect((await client.create({ source_watch_id, reset_baseline: true })).watch.state).toBe('current');
    await client.check();
    expect([await statuses(client), (await client.events()).length]).toEqual([['closed'], 1]);
  });

  test('makes no event when the release took a new text before the watch saw it', async () => {
    const { site, root, env, client } = await setting(database, ['--reload-interval', '1']);
    const add = (days) => {
      site.text = jsonl([{ eid: 'art_1', text: `Delete logs after ${days} days.` }]);
      return lexpinJson(['add', newFile('logs.jsonl', site.text), '--offline', '--root', root], { env });
    };
    const becomes = (state) =>
      vi.waitFor(
        async () => expect((await client.currentness({ pack_id: 'logs' })).packs).toMatchObject([{ state }]),
        20_000,
      );
    await add(90);
    await becomes('not_watched');
    await client.create({ pack_id: 'logs', source_url: site.address });
    await client.check();
    await becomes('current');
    await add(30);
    await becomes('never_checked');
    expect((await client.check()).results).toMatchObject([{ state: 'current' }]);
    expect(await client.events()).toEqual([]);
  });

  test('is not set back by a slow check that began earlier', async () => {
    const { site, client } = await setting(database);
    await client.create({ pack_id, source_url: site.address });
    let answer;
    site.held = new Promise((resolve) => (answer = resolve));
    const slow = client.check();
    await vi.waitFor(() => expect(site.seen).toHaveLength(1), 20_000);
    Object.assign(site, { held: undefined, text: AMENDED });
    await client.check();
    answer();
    expect((await slow).results).toMatchObject([{ state: 'changed' }]);
    expect(await statuses(client)).toEqual(['open']);
  });

  test('pages its events, candidates and what each touches within the smallest bound', async () => {
    const { site, server, token, client } = await setting(database, ['--max-output-bytes', '8192']);
    await client.create({ pack_id, source_url: site.address });
    for (let round = 0; round < 12; round += 1) {
      site.text = ADOPTED.replaceAll(/(<content><p>)/g, `$1In year ${round}, `);
      await client.check();
    }
    const whole = async (name, args) => (await (await server.post(name, args, token)).json()).data;
    for (const [name, list, args] of [
      ['list_source_change_events', 'events', {}],
      ['list_recompile_candidates', 'candidates', { status: 'all' }],
    ]) {
      const ids = (data) => data[list].map((item) => item.source_change_event_id);
      const pages = await client.pages(name, args);
      expect(pages.length).toBeGreaterThan(1);
      expect(pages.flatMap(({ data }) => ids(data))).toEqual(ids(await whole(name, args)));
    }
    const parts = await client.candidates();
    for (let more; (more = parts.at(-1).more_touched);)
      parts.push(...(await client.candidates(more.arguments)));
    const [{ units, norms, units_touched }] = (await whole('list_recompile_candidates', {})).candidates;
    expect([parts.length > 1, units.length]).toEqual([true, units_touched]);
    expect([parts.flatMap((part) => part.units), parts.flatMap((part) => part.norms)]).toEqual([
      units,
      norms,
    ]);
  });
});
