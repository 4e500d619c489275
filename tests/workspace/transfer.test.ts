import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { create, extract } from 'tar';
import { beforeAll, describe, expect, test } from 'vitest';
import { journalOf } from '../../src/workspace/journal/journal.js';
import { workspaceOf } from '../../src/workspace/workspace.js';
import { newFile, newFolder } from '../support/cli.js';
import { describeEachDatabase, describeWithPostgres, newDatabase, query } from '../support/postgres.js';
import { decision, ownRoot } from './decisions.js';
import { fixtureSite, siteAt } from './sites.js';

const newPath = (name = 'backup.tar.gz') => join(newFolder(), name);
const forge = (site) =>
  site.use((database) => sql`update receipts set tenant = 'other' where position = 0`.execute(database));

describeEachDatabase('a backup taken while a server decides', (source) => {
  describeEachDatabase('restored', (target) => {
    test('holds all that was acknowledged before it, and the root goes on from there', async () => {
      const [site, file] = [await fixtureSite(source), newPath()];
      const { token } = await site.json('tokens', 'create');
      const server = await site.serve();
      const { id } = await server.decide();
      let isDone = false;
      const made = site.json('backup', file).finally(() => (isDone = true));
      do expect((await server.decide()).status).toBe(200);
      while (!isDone);
      const { rows } = await made;
      expect([statSync(file).mode & 0o777, readdirSync(join(file, '..'))]).toEqual([
        0o600,
        ['backup.tar.gz'],
      ]);

      const restored = siteAt(newPath('root'), (await target.fresh()).databaseUrl);
      expect((await restored.json('restore', file)).rows).toEqual(rows);
      expect(existsSync(join(restored.root, 'workspace.sqlite'))).toBe(target.kind === 'sqlite');
      expect((await restored.json('doctor')).ok).toBe(true);
      expect((await restored.json('receipts', 'replay', id)).ok).toBe(true);
      const again = await restored.serve('--auth', 'token');
      expect((await again.post('list_obligations', { pack_id: 'fixreg' }, token)).status).toBe(200);
      expect(await restored.json('receipts', 'verify')).toMatchObject({
        ok: true,
        receipts: rows.receipts + 1,
      });
    });
  });
});

describeEachDatabase('a journal that fails its audit', (database) => {
  test.each([
    ['a changed row', forge, 'row 0'],
    ['no checkpoint', (site) => site.use((held) => held.deleteFrom('journal').execute()), 'checkpoint'],
    ['a lost key', ({ root }) => rmSync(join(root, 'keys/journal.pem')), 'this root has none'],
  ])('with %s is backed up as it is, and restored only on request', async (_, damage, problem) => {
    const [site, file] = [await fixtureSite(database), newPath()];
    await site.decide();
    await damage(site);
    const made = await site.run('backup', file);
    expect([made.code, made.stdout]).toEqual([1, expect.stringContaining(problem)]);

    const restored = siteAt(newPath('root'), (await database.fresh()).databaseUrl);
    const refused = await restored.run('restore', file);
    expect([refused.code, existsSync(restored.root)]).toEqual([1, false]);
    expect(refused.stderr).toContain('--accept-damaged-journal');
    expect((await restored.json('restore', file, '--accept-damaged-journal')).journal_problem).toContain(
      problem,
    );
    const rowsOf = ({ use }) => use((held) => held.selectFrom('receipts').selectAll().execute());
    expect(await rowsOf(restored)).toEqual(await rowsOf(site));
  });
});

describe('a restore', () => {
  const file = newPath();
  let site;
  beforeAll(async () => {
    site = siteAt(await ownRoot());
    await site.decide();
    await site.json('backup', file);
  });
  function repacked(change) {
    const [cwd, changed] = [newFolder(), newPath()];
    extract({ file, cwd, sync: true });
    change(cwd);
    create({ file: changed, cwd, gzip: true, sync: true }, readdirSync(cwd));
    return changed;
  }
  const cutTo = (end) => newFile('cut.tar.gz', readFileSync(file).subarray(0, end));
  const inManifest = (from, to) => (cwd) => {
    const path = join(cwd, 'lexpin-backup.json');
    writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
  };

  test.each([
    ['half an archive', () => cutTo(statSync(file).size / 2), 'invalid_backup'],
    ['one without its last byte', () => cutTo(-1), 'invalid_backup'],
    ['an empty file', () => cutTo(0), 'invalid_backup'],
    ['another file', () => newFile('notes.txt', 'words '.repeat(500)), 'invalid_backup'],
    [
      'a changed file',
      () => repacked((cwd) => writeFileSync(join(cwd, 'keys/log.pem'), '')),
      'invalid_backup',
    ],
    ['a later format', () => repacked(inManifest('"format": 1', '"format": 2')), 'unsupported_version'],
    ['a missing file', () => newPath(), 'file_not_found'],
  ])('refuses %s, and leaves nothing', async (_, archive, code) => {
    const root = newPath('root');
    const { stdout } = await siteAt(root).run('restore', archive(), '--format', 'json');
    expect([JSON.parse(stdout).error.code, existsSync(root)]).toEqual([code, false]);
  });

  test('overwrites no root, as a backup overwrites no file', async () => {
    for (const command of ['restore', 'backup']) {
      const { code, stderr } = await site.run(command, file);
      expect([code, stderr]).toEqual([1, expect.stringContaining('overwrites nothing')]);
    }
  });

  describeWithPostgres('into PostgreSQL', () => {
    test('overwrites no workspace', async () => {
      const [used, root] = [siteAt(await ownRoot(), await newDatabase()), newPath('root')];
      await used.json('tokens', 'create');
      mkdirSync(root);
      expect((await siteAt(root, used.databaseUrl).run('restore', file)).stderr).toContain(
        '`tokens` is in use',
      );
      expect([readdirSync(root), (await used.json('tokens', 'list')).tokens.length]).toEqual([[], 1]);
    });
  });
});

describeWithPostgres('a move', () => {
  test('copies every row, and the file that stays can only be read', async () => {
    const before = siteAt(await ownRoot());
    const after = siteAt(before.root, await newDatabase());
    await query(after.databaseUrl, "create table theirs as select 'not ours' as words");
    const workspace = workspaceOf(before);
    const journal = journalOf(workspace);
    const ids = await Promise.all(
      Array.from({ length: 250 }, (_, at) => journal.record(decision(`\0 ${at}`))),
    );
    await workspace.close();
    await before.json('receipts', 'erase', ids[7]);
    const token = await before.json('tokens', 'create');
    const server = await before.serve();
    expect((await server.decide()).status).toBe(200);

    expect((await after.json('workspace', 'move')).rows).toMatchObject({
      receipts: 252,
      tokens: 1,
      journal: 1,
    });
    const rowsOf = (site) =>
      site.use((held) => held.selectFrom('receipts').selectAll().orderBy('position').execute());
    expect(await server.decide()).toMatchObject({ status: 503, error: { code: 'journal_unavailable' } });
    await expect.poll(() => JSON.stringify(server.records), { timeout: 60_000 }).toContain('was moved');
    expect((await before.run('tokens', 'revoke', token.id)).stderr).toContain('was moved');
    expect(await rowsOf(after)).toEqual(await rowsOf(before));
    await after.decide();
    expect(await after.json('receipts', 'verify')).toMatchObject({ ok: true, receipts: 253, erased: 1 });
    expect((await after.run('workspace', 'migrate')).stderr).toContain('is not empty');
  });

  test('of a journal that fails its audit changes neither side', async () => {
    const before = siteAt(await ownRoot());
    const after = siteAt(before.root, await newDatabase());
    await before.decide();
    await forge(before);
    const { code, stderr } = await before.run('workspace', 'move', '--to', after.databaseUrl);
    expect([code, stderr]).toEqual([1, expect.stringContaining('row 0')]);
    expect((await after.json('receipts', 'list')).total).toBe(0);
    expect(existsSync(join(before.root, 'workspace.moved'))).toBe(false);
  });
});
