import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { keyOfRoot } from '../../src/cli/receipt-files.js';
import { audit } from '../../src/workspace/journal/audit.js';
import { exportProblems } from '../../src/workspace/journal/exported.js';
import { journalOf } from '../../src/workspace/journal/journal.js';
import { workspaceOf } from '../../src/workspace/workspace.js';
import { retain } from '../../src/workspace/journal/retention.js';
import { newFolder } from '../support/cli.js';
import { describeEachDatabase } from '../support/postgres.js';
import { decision } from './decisions.js';
import { siteAt } from './sites.js';

const opened = [];
function journalAt({ root, databaseUrl }) {
  opened.push(workspaceOf({ root, databaseUrl }));
  return journalOf(opened.at(-1));
}
const closeAll = () => Promise.all(opened.splice(0).map((workspace) => workspace.close()));

const by = { tenant: 'local', version: '0' };

const recordAll = (journal, texts) => Promise.all(texts.map((words) => journal.record(decision(words))));
const audited = (site) => site.use((database) => audit(database, keyOfRoot(site.root), []));

afterEach(() => (vi.useRealTimers(), closeAll()));

describeEachDatabase('the journal', (database) => {
  const newSite = async () => siteAt(newFolder(), (await database.fresh()).databaseUrl);

  test('every receipt is proved at every size of the log', async () => {
    const site = await newSite();
    const [journal, ids] = [journalAt(site), []];
    for (let size = 1; size <= 18; size += 1) {
      ids.push(await journal.record(decision(`call ${size}`)));
      const receipts = await Promise.all(ids.map((id) => journal.find(id)));
      expect(receipts.map(({ anchor }) => [anchor.leaf_index, anchor.tree_size])).toEqual(
        ids.map((_, at) => [at, size]),
      );
      expect(exportProblems({ kind: 'receipts', receipts }, keyOfRoot(site.root))).toEqual([]);
    }
  });

  test('equal decisions have unrelated commitments', async () => {
    const journal = journalAt(await newSite());
    const [first, second] = await Promise.all(
      (await recordAll(journal, ['same', 'same'])).map((id) => journal.find(id)),
    );
    expect(first.result_sha256).toBe(second.result_sha256);
    expect(first.commitment).not.toBe(second.commitment);
  });

  describe('a journal of seven decisions, the third erased', () => {
    let ids, site;
    beforeAll(async () => {
      site = await newSite();
      const journal = journalAt(site);
      ids = await recordAll(journal, ['a', 'b', 'c', 'd', 'e', 'f', 'g']);
      await journal.erase({ of: { ids: [ids[2]] }, reason: 'request', ...by });
      await closeAll();
    });
    async function after(change) {
      const copy = await site.copy();
      await copy.use((held) => sql.raw(change).execute(held));
      return copy;
    }
    const problemsAfter = (change) =>
      site.use(async (held) => {
        const changed = await held.startTransaction().execute();
        await sql.raw(change).execute(changed);
        const { problems } = await audit(changed, keyOfRoot(site.root), []);
        await changed.rollback().execute();
        return problems;
      });

    test('verifies', async () => {
      expect(await audited(site)).toEqual({ receipts: 8, erased: 1, problems: [] });
    });

    test.each([0, 2, 3, 7])('shows a change to any column of row %i, and its deletion', async (position) => {
      const columns = Object.keys(
        await site.use((held) => held.selectFrom('receipts').selectAll().executeTakeFirst()),
      );
      expect(columns).toHaveLength(11);
      const changes = columns.map((name) =>
        name === 'position'
          ? 'update receipts set position = 50'
          : `update receipts set ${name} = coalesce(${name}, '') || '0'`,
      );
      for (const change of [...changes, 'delete from receipts']) {
        const problems = await problemsAfter(`${change} where position = ${position}`);
        expect(problems, change).not.toEqual([]);
      }
    });

    test.each([
      ['delete from journal', /row of its checkpoint/],
      ['update journal set checkpoint = null', /no checkpoint/],
      ["update journal set checkpoint = replace(checkpoint, '\n8', '\n7')", /not signed/],
      [
        'update receipts set salt = null, content = null, releases = null where position = 4',
        /no erasure of it/,
      ],
      [
        "update receipts set salt = null, content = null, releases = null, erased_by = (select receipt_id from receipts where operation = 'erase') where position = 4",
        /no erasure of it/,
      ],
    ])('shows `%s`', async (change, problem) => {
      expect((await problemsAfter(change)).join('\n')).toMatch(problem);
    });

    test('serves no changed receipt, and signs nothing on top of a changed tree', async () => {
      const changed = journalAt(await after(`update receipts set content = replace(content, '"a"', '"z"')`));
      await expect(changed.find(ids[0])).rejects.toMatchObject({ code: 'journal_damaged' });
      const cut = journalAt(await after('delete from receipts where position = 7'));
      await expect(cut.record(decision('h'))).rejects.toMatchObject({
        code: 'journal_unavailable',
        message: expect.stringContaining('row 7 is missing'),
      });
    });

    test('is refused once it has a newer format', async () => {
      const newer = journalAt(await after('update workspace set format = 99'));
      await expect(newer.record(decision('h'))).rejects.toThrow(/has format 99/);
    });

    test('exports no receipt that can be changed or emptied unseen', async () => {
      const receipt = await journalAt(site).find(ids[0]);
      const { receipt_id, tenant, operation, recorded_at, commitment, anchor } = receipt;
      const changed = (held) =>
        Object.keys(held).map((field) => ({ ...held, [field]: Array.isArray(held[field]) ? [] : 1 }));
      const forgeries = [
        ...changed(receipt).filter((each) => each.anchor === anchor),
        ...changed(anchor).map((forged) => ({ ...receipt, anchor: forged })),
        { receipt_id, tenant, operation, recorded_at, commitment, anchor, erased_by: ids[1] },
      ];
      for (const forged of forgeries)
        expect(exportProblems({ kind: 'receipts', receipts: [forged] }, keyOfRoot(site.root))).toHaveLength(
          1,
        );
    });
  });

  test('retention erases only what is older, and records why', async () => {
    const site = await newSite();
    const journal = journalAt(site);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 31 * 86_400_000 });
    const old = await journal.record(decision('old'));
    vi.useRealTimers();
    const recent = await journal.record(decision('recent'));
    await retain(journal, 30, by, (error) => expect.fail(error));
    expect((await journal.find(recent)).result).toEqual({ words: 'recent' });
    const erased = await journal.find(old);
    expect([erased.result, erased.salt]).toEqual([undefined, undefined]);
    expect((await journal.find(erased.erased_by)).inputs.reason).toBe('retention');
  });

  test('decisions made one by one and together, from two processes in turn, make one log', async () => {
    const site = await newSite();
    const [first, second] = [journalAt(site), journalAt(site)];
    const ids = [];
    for (const journal of [first, first, first, second, first, first, first, second, second, second])
      ids.push(...(await recordAll(journal, ['nul \0', 'quote \' " $1'])));
    ids.push(...(await recordAll(second, Array.from({ length: 1200 }, String))));
    expect(await audited(site)).toEqual({ receipts: 1220, erased: 0, problems: [] });
    expect((await first.find(ids[4])).result).toEqual({ words: 'nul \0' });
    expect(await first.find('rcpt_\0')).toBeUndefined();
    expect(await second.erase({ of: { before: '2999-01-01' }, reason: 'request', ...by })).toBe(1220);
    expect(await audited(site)).toEqual({ receipts: 1223, erased: 1220, problems: [] });
  });

  test('a root that has lost its journal key makes no other', async () => {
    const site = await newSite();
    await journalAt(site).record(decision('a'));
    const key = join(site.root, 'keys/journal.pem');
    rmSync(key);
    await expect(journalAt(site).record(decision('b'))).rejects.toThrow(/this root has none: copy keys/);
    expect(existsSync(key)).toBe(false);
  });
});

test("no erased word stays in SQLite's files, however the rows were moved", async () => {
  const site = siteAt(newFolder());
  const journal = journalAt(site);
  const texts = Array.from({ length: 600 }, (_, at) =>
    `<secret ${at}>`.repeat(1 + ((at * 7) % (at % 50 ? 40 : 900))),
  );
  const ids = await recordAll(journal, texts);
  for (const share of [0, 1, 2, 3, 4]) {
    await journal.erase({ of: { ids: ids.filter((_, at) => at % 6 === share) }, reason: 'request', ...by });
    const files = ['workspace.sqlite', 'workspace.sqlite-wal'].map((name) => join(site.root, name));
    const bytes = files.map((file) => readFileSync(file, 'latin1')).join('');
    const held = new Set([...bytes.matchAll(/<secret (\d+)>/g)].map(([, at]) => Number(at) % 6));
    expect([...held].sort((a, b) => a - b)).toEqual([0, 1, 2, 3, 4, 5].slice(share + 1));
  }
  expect(statSync(join(site.root, 'workspace.sqlite')).mode & 0o777).toBe(0o600);
  expect(await audited(site)).toMatchObject({ erased: 500, problems: [] });
});
