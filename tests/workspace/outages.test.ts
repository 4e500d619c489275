import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { keyOfRoot } from '../../src/cli/receipt-files.js';
import { audit } from '../../src/workspace/journal/audit.js';
import { journalOf } from '../../src/workspace/journal/journal.js';
import { lockJournal } from '../../src/workspace/journal/log.js';
import { databaseName } from '../../src/workspace/location.js';
import { workspaceOf } from '../../src/workspace/workspace.js';
import { newFolder } from '../support/cli.js';
import { describeWithPostgres, newDatabase } from '../support/postgres.js';
import { decision, ownRoot, question } from './decisions.js';
import { siteAt } from './sites.js';

/** Stands between lexpin and the test's database, and can lose the database's replies. */
async function relayTo(databaseUrl, onTestFinished) {
  const url = new URL(databaseUrl);
  const [port, relay] = [Number(url.port), { replies: 'passed' }];
  const server = createServer((client) => {
    const database = connect(port, '127.0.0.1');
    for (const socket of [client, database])
      socket.on('error', () => {}).on('close', () => (client.destroy(), database.destroy()));
    client.pipe(database).on('data', (reply) => {
      if (relay.replies === 'passed') client.write(reply);
      if (relay.replies === 'cut') client.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  url.port = server.address().port;
  return Object.assign(relay, { url: url.href });
}

async function journalThrough(url, onTestFinished) {
  const workspace = workspaceOf({ root: newFolder(), databaseUrl: url });
  onTestFinished(() => workspace.close());
  const journal = journalOf(workspace);
  for (const words of ['a', 'b']) await journal.record(decision(words));
  const audited = () => workspace.use((database) => audit(database, keyOfRoot(workspace.root), []));
  return { workspace, journal, audited };
}

describeWithPostgres('a journal on PostgreSQL', () => {
  test.concurrent.for(['cut', 'withheld'])(
    'refuses a decision whose commit is answered by a reply that is %s, and goes on after it',
    async (replies, { onTestFinished }) => {
      const relay = await relayTo(await newDatabase(), onTestFinished);
      const { journal, audited } = await journalThrough(relay.url, onTestFinished);
      relay.replies = replies;
      await expect(journal.record(decision('unknown'))).rejects.toMatchObject({
        code: 'journal_unavailable',
      });
      expect(await journal.problem()).not.toBeNull();
      relay.replies = 'passed';
      const next = await journal.record(decision('next'));
      expect((await journal.find(next)).anchor.leaf_index).toBe(3);
      expect(await audited()).toEqual({ receipts: 4, erased: 0, problems: [] });
    },
  );

  test.concurrent('is freed from a replica that froze while it held it', async ({ onTestFinished }) => {
    const { workspace, journal, audited } = await journalThrough(await newDatabase(), onTestFinished);
    const frozen = workspace.use((database) =>
      database.transaction().execute(async (held) => {
        await lockJournal(held);
        await vi.waitFor(() => journal.record(decision('waits')), { timeout: 60_000 });
      }),
    );
    await expect(frozen).rejects.toThrow(/not queryable/);
    expect(await audited()).toEqual({ receipts: 3, erased: 0, problems: [] });
  });
});

describe('a database URL', () => {
  test.each([
    ['postgres://ana:secret@db.test:6432/law?sslmode=verify-full', 'postgres://ana@db.test:6432/law'],
    ['postgresql://db.test/law?password=secret', 'postgresql://db.test/law'],
    ['postgres://ana:se@cret@db.test/law', 'postgres://ana@db.test/law'],
    ['postgres://ana:secret@/law?host=/sockets', 'postgres:///law'],
  ])('%s is shown as %s', (url, name) => expect(databaseName(url)).toBe(name));

  test.each([
    'mysql://ana:secret@db.test/law',
    'host=db.test password=secret',
    'postgres://ana:12/secret@db.test/law',
    'postgres://ana:12?secret@db.test/law',
    'postgres://ana:x#secret@db.test/law',
  ])('%s is refused without being repeated', (url) => {
    expect(() => databaseName(url)).toThrow(/^The database URL is not a PostgreSQL URL\.$/);
  });
});

describeWithPostgres('a database that refuses the password', () => {
  test('fails every command that needs it, and none turns to SQLite', async () => {
    const url = new URL(await newDatabase());
    url.password = 'mistyped-secret';
    const site = siteAt(await ownRoot(), url.href);
    for (const command of [
      ['call', 'law_ask', JSON.stringify(question())],
      ['receipts', 'list'],
      ['receipts', 'verify'],
      ['receipts', 'erase', '--before', '2020-01-01'],
      ['tokens', 'create'],
      ['workspace', 'status'],
      ['backup', join(newFolder(), 'backup.tar.gz')],
    ]) {
      const { code, stdout, stderr } = await site.run(...command);
      expect([code, stdout + stderr]).toEqual([1, expect.stringContaining('password authentication failed')]);
      expect(stdout + stderr).not.toContain(url.password);
    }
    expect(existsSync(join(site.root, 'workspace.sqlite'))).toBe(false);
  });
});
