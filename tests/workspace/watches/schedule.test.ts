import { expect, onTestFinished, test, vi } from 'vitest';
import { workspaceOf } from '../../../src/workspace/workspace.js';
import { lexpinJson, newFile } from '../../support/cli.js';
import { describeEachDatabase } from '../../support/postgres.js';
import { adoptedRoot, AMENDED, clientOf, publisher, serve, tokenFor } from './publisher.js';

const pack_id = 'fixreg';
const soon = (expectation) => vi.waitFor(expectation, { timeout: 45_000, interval: 200 });

describeEachDatabase('the schedule', (database) => {
  async function site() {
    const [source, root, { env, databaseUrl }] = await Promise.all([
      publisher(AMENDED),
      adoptedRoot(),
      database.fresh(),
    ]);
    const token = await tokenFor(root, env);
    const workspace = workspaceOf({ root, databaseUrl });
    onTestFinished(() => workspace.close());
    const flags = ['--allow-origin', source.url, '--schedule-interval', '1', '--reload-interval', '1'];
    const rows = (table) => workspace.use((db) => db.selectFrom(table).selectAll().execute());
    return { source, root, env, token, workspace, rows, start: () => serve(root, env, flags) };
  }

  test('of two servers fetches each due watch once, reads no file, and closes what a new release holds', async () => {
    const { source, root, env, token, rows, start } = await site();
    await lexpinJson(
      ['watch', 'add', '--file', newFile('act.xml', AMENDED), '--pack', pack_id, '--root', root],
      { env },
    );
    const [first, second] = await Promise.all([start(), start()]);
    const client = await clientOf(first, token);
    await client.create({ pack_id, source_url: `${source.url}/paused`, status: 'paused' });
    let answer;
    source.held = new Promise((resolve) => (answer = resolve));
    await client.create({ pack_id, source_url: `${source.url}/one` });
    await soon(() => expect(source.seen).toHaveLength(1));
    // One server is busy with the first, so the other takes the second, and has had its chance at the first.
    await client.create({ pack_id, source_url: `${source.url}/two` });
    await soon(() => expect(source.seen).toHaveLength(2));
    answer();
    const other = await clientOf(second, token);
    await soon(async () => expect(await other.events()).toHaveLength(2));

    await lexpinJson(['add', pack_id, '--offline', '--root', root], { env });
    await soon(async () =>
      expect(await rows('recompile_candidates')).toMatchObject([{ status: 'closed' }, { status: 'closed' }]),
    );
    expect(source.seen.map(({ url }) => url)).toEqual(['/one', '/two']);
    expect((await rows('source_watches')).filter(({ checked_at }) => checked_at !== null)).toHaveLength(2);
  });

  test.each(['SIGKILL', 'SIGTERM'])(
    'takes up a check that %s cut off, which left nothing',
    async (signal) => {
      const { source, token, workspace, rows, start } = await site();
      source.held = new Promise(() => undefined);
      const first = await start();
      await first.post('create_source_watch', { pack_id, source_url: source.address, confirm: true }, token);
      await soon(() => expect(source.seen).toHaveLength(1));
      await first.stop(signal);
      expect([await rows('watched_sources'), await rows('source_change_events')]).toEqual([[], []]);

      source.held = undefined;
      await workspace.use((db) => db.updateTable('leases').set({ expires_at: '2000' }).execute());
      await start();
      await soon(async () => expect(await rows('recompile_candidates')).toHaveLength(1));
      expect([source.seen.length, (await rows('source_change_events')).length]).toEqual([2, 1]);
    },
  );
});
