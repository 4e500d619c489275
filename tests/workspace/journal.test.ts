import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { inJournal, keyOfRoot } from '../../src/cli/receipt-files.js';
import { audit } from '../../src/workspace/journal/audit.js';
import { exportProblems } from '../../src/workspace/journal/exported.js';
import { journalOf } from '../../src/workspace/journal/journal.js';
import { workspaceOf } from '../../src/workspace/workspace.js';
import { resultDigest } from '../../src/workspace/journal/receipt.js';
import { retain } from '../../src/workspace/journal/retention.js';
import { newFolder } from '../support/cli.js';
import { copyOf, withDatabase } from './decisions.js';

const journalAt = (root) => journalOf(workspaceOf({ root }));

const by = { tenant: 'local', version: '0' };

function decision(words) {
  const result = { words };
  const releases = [{ release: 'ferries@1', content_digest: 'ab', verification: 'verified' }];
  const content = {
    day: null,
    inputs: { words },
    releases,
    result,
    result_sha256: resultDigest(result),
    lexpin_version: '0',
  };
  return { tenant: 'local', operation: 'law_ask', content, releases: [] };
}

const recordAll = (journal, texts) => Promise.all(texts.map((words) => journal.record(decision(words))));
const audited = (root) =>
  inJournal(workspaceOf({ root }), (database) => audit(database, keyOfRoot(root), []));

afterEach(() => void vi.useRealTimers());

test('every receipt is proved at every size of the log', async () => {
  const root = newFolder();
  const [journal, ids] = [journalAt(root), []];
  for (let size = 1; size <= 18; size += 1) {
    ids.push(await journal.record(decision(`call ${size}`)));
    const receipts = await Promise.all(ids.map((id) => journal.find(id)));
    expect(receipts.map(({ anchor }) => [anchor.leaf_index, anchor.tree_size])).toEqual(
      ids.map((_, at) => [at, size]),
    );
    expect(exportProblems({ kind: 'receipts', receipts }, keyOfRoot(root))).toEqual([]);
  }
  expect(statSync(join(root, 'workspace.sqlite')).mode & 0o777).toBe(0o600);
});

test('equal decisions have unrelated commitments', async () => {
  const journal = journalAt(newFolder());
  const [first, second] = await Promise.all(
    (await recordAll(journal, ['same', 'same'])).map((id) => journal.find(id)),
  );
  expect(first.result_sha256).toBe(second.result_sha256);
  expect(first.commitment).not.toBe(second.commitment);
});

describe('a journal of seven decisions, the third erased', () => {
  const root = newFolder();
  let ids;
  beforeAll(async () => {
    const journal = journalAt(root);
    ids = await recordAll(journal, ['a', 'b', 'c', 'd', 'e', 'f', 'g']);
    await journal.erase({ of: { ids: [ids[2]] }, reason: 'request', ...by });
  });
  const after = (change) => {
    const copy = copyOf(root);
    withDatabase(copy, (database) => database.exec(change));
    return copy;
  };

  test('verifies', async () => {
    expect(await audited(root)).toEqual({ receipts: 8, erased: 1, problems: [] });
  });

  test.each([0, 2, 3, 7])('shows a change to any column of row %i, and its deletion', async (position) => {
    const columns = withDatabase(copyOf(root), (database) => database.pragma('table_info(receipts)'));
    expect(columns).toHaveLength(11);
    const changes = columns.map(({ name }) =>
      name === 'position'
        ? 'update receipts set position = 50'
        : `update receipts set ${name} = coalesce(${name}, '') || '0'`,
    );
    for (const change of [...changes, 'delete from receipts']) {
      const { problems } = await audited(after(`${change} where position = ${position}`));
      expect(problems, change).not.toEqual([]);
    }
  });

  test.each([
    ['delete from journal', /row of its checkpoint/],
    ['update journal set checkpoint = null', /no checkpoint/],
    ["update journal set checkpoint = replace(checkpoint, char(10) || '8', char(10) || '7')", /not signed/],
    [
      'update receipts set salt = null, content = null, releases = null where position = 4',
      /no erasure of it/,
    ],
    [
      "update receipts set salt = null, content = null, releases = null, erased_by = (select receipt_id from receipts where operation = 'erase') where position = 4",
      /no erasure of it/,
    ],
  ])('shows `%s`', async (change, problem) => {
    expect((await audited(after(change))).problems.join('\n')).toMatch(problem);
  });

  test('serves no changed receipt, and signs nothing on top of a changed tree', async () => {
    const changed = journalAt(after(`update receipts set content = replace(content, '"a"', '"z"')`));
    await expect(changed.find(ids[0])).rejects.toMatchObject({ code: 'journal_damaged' });
    const cut = journalAt(after('delete from receipts where position = 7'));
    await expect(cut.record(decision('h'))).rejects.toMatchObject({
      code: 'journal_unavailable',
      message: expect.stringContaining('row 7 is missing'),
    });
  });

  test('is refused once it has a newer format', async () => {
    const newer = journalAt(after('update workspace set format = 99'));
    await expect(newer.record(decision('h'))).rejects.toThrow(/has format 99/);
  });

  test('exports no receipt that can be changed or emptied unseen', async () => {
    const receipt = await journalAt(copyOf(root)).find(ids[0]);
    const { receipt_id, tenant, operation, recorded_at, commitment, anchor } = receipt;
    const changed = (held) =>
      Object.keys(held).map((field) => ({ ...held, [field]: Array.isArray(held[field]) ? [] : 1 }));
    const forgeries = [
      ...changed(receipt).filter((each) => each.anchor === anchor),
      ...changed(anchor).map((forged) => ({ ...receipt, anchor: forged })),
      { receipt_id, tenant, operation, recorded_at, commitment, anchor, erased_by: ids[1] },
    ];
    for (const forged of forgeries)
      expect(exportProblems({ kind: 'receipts', receipts: [forged] }, keyOfRoot(root))).toHaveLength(1);
  });
});

test('no erased word stays in the files, however the rows were moved', async () => {
  const root = newFolder();
  const journal = journalAt(root);
  const texts = Array.from({ length: 600 }, (_, at) =>
    `<secret ${at}>`.repeat(1 + ((at * 7) % (at % 50 ? 40 : 900))),
  );
  const ids = await recordAll(journal, texts);
  for (const share of [0, 1, 2, 3, 4]) {
    await journal.erase({ of: { ids: ids.filter((_, at) => at % 6 === share) }, reason: 'request', ...by });
    const files = ['workspace.sqlite', 'workspace.sqlite-wal'].map((name) => join(root, name));
    const bytes = files.map((file) => readFileSync(file, 'latin1')).join('');
    const held = new Set([...bytes.matchAll(/<secret (\d+)>/g)].map(([, at]) => Number(at) % 6));
    expect([...held].sort((a, b) => a - b)).toEqual([0, 1, 2, 3, 4, 5].slice(share + 1));
  }
  expect(await audited(root)).toMatchObject({ erased: 500, problems: [] });
});

test('retention erases only what is older, and records why', async () => {
  const root = newFolder();
  const journal = journalAt(root);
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
