import { expect, onTestFinished, test, vi } from 'vitest';
import { clusterFolder, clusterIn, PASSWORD } from '../support/postgres-cluster.js';
import { describeWithPostgres } from '../support/postgres.js';
import { newFile } from '../support/cli.js';
import { copyOf, ownRoot } from './decisions.js';
import { eventually, siteAt } from './sites.js';

const CONNECTIONS = 64;
const until = (condition) => vi.waitUntil(condition, { timeout: 90_000, interval: 20 });

async function ownCluster() {
  const cluster = clusterIn(clusterFolder());
  onTestFinished(() => cluster.remove());
  // A server that would by default acknowledge a commit that is only in its memory, and keep it there.
  const start = () => cluster.start(['synchronous_commit=off', 'wal_writer_delay=10s']);
  await start();
  return { ...cluster, start };
}

describeWithPostgres('two replicas under load', () => {
  test(
    'lose no acknowledged receipt when one is killed and the database crashes',
    { timeout: 400_000 },
    async () => {
      const cluster = await ownCluster();
      const site = siteAt(await ownRoot(), cluster.url());
      await site.json('keys');
      const replicas = await Promise.all([site.serve(), siteAt(copyOf(site.root), cluster.url()).serve()]);
      const [survivor, victim] = replicas;
      const [acknowledged, refusals, dropped] = [[[], []], [], [0, 0]];
      let isDone = false;
      onTestFinished(() => void (isDone = true));
      const load = Array.from({ length: CONNECTIONS }, async (_, connection) => {
        for (let at = connection % 2; !isDone;) {
          const answer = await replicas[at].decide().catch(() => undefined);
          if (answer?.id) acknowledged[at].push(answer.id);
          else if (answer) refusals.push(`${answer.status} ${answer.error.code}`);
          else [dropped[at], at] = [dropped[at] + 1, 0];
        }
      });
      const more = (count) => {
        const goal = acknowledged[0].length + count;
        return until(() => acknowledged[0].length >= goal);
      };

      await until(() => acknowledged.every((ids) => ids.length >= 200));
      await victim.stop('SIGKILL');
      await more(300);
      await cluster.stop();
      await until(() => refusals.length >= CONNECTIONS);
      await eventually(survivor).toContain('Receipts cannot be written');
      await cluster.start();
      await more(200);
      isDone = true;
      await Promise.all(load);

      await eventually(survivor).toBe('ready');
      expect(new Set(refusals)).toEqual(new Set(['503 journal_unavailable']));
      expect(dropped).toEqual([0, CONNECTIONS / 2]);
      const ids = acknowledged.flat();
      const audit = await site.json('receipts', 'verify');
      expect(audit).toMatchObject({ ok: true, problems: [] });
      expect(audit.receipts).toBeGreaterThanOrEqual(ids.length);
      const exported = await site.run('receipts', 'export', ...ids);
      expect(exported.stderr).toBe('');
      const file = newFile('receipts.json', exported.stdout);
      expect(await site.json('receipts', 'verify', file)).toMatchObject({ ok: true, receipts: ids.length });
    },
  );

  test('a server whose database is down at the start serves law, and recovers', async () => {
    const cluster = await ownCluster();
    await cluster.stop();
    const site = siteAt(await ownRoot(), cluster.url());
    const server = await site.serve();
    expect((await server.post('get_unit', { eid: 'art_5' })).status).toBe(200);
    expect(await server.readiness()).toContain('ECONNREFUSED');
    const [refusal, doctor] = [await server.decide(), await site.run('doctor')];
    expect([refusal.status, doctor.code]).toEqual([503, 1]);
    expect(doctor.stdout).toMatch(/FAIL database: postgres:\/\/lexpin@127.*ECONNREFUSED/);
    expect(JSON.stringify([refusal, doctor])).not.toContain(PASSWORD);
    await cluster.start();
    await eventually(server).toBe('ready');
    expect((await server.decide()).status).toBe(200);
  });
});
