import { appendFileSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { lexpin, lexpinJson, newFile, newFolder } from '../support/cli.js';
import { writePack } from '../support/packs.js';
import { httpServer } from '../support/server.js';

async function newPack(...flags) {
  const folder = join(newFolder(), 'My Rules');
  return { folder, ...(await lexpinJson(['new', folder, ...flags])) };
}

test('a new pack passes its tests without a root, and installs', async () => {
  const { folder, pack_id } = await newPack();
  const root = join(newFolder(), 'root');
  expect(await lexpinJson(['test', folder, '--root', root])).toMatchObject({
    pack_id: 'my-rules',
    passed: 4,
    failed: 0,
  });
  expect(existsSync(root)).toBe(false);
  expect((await lexpinJson(['add', folder, '--root', root, '--offline'])).added).toMatchObject([{ pack_id }]);
});

test('a draft is served unsigned, follows its edits, and its receipts replay once it is added', async () => {
  const { folder } = await newPack();
  const [root, rules] = [newFolder(), join(folder, 'rules.law')];
  const server = await httpServer(['--draft', folder, '--root', root, '--reload-interval', '1']);
  onTestFinished(() => server.stop());
  const asked = { kind: 'calc', package: 'my-rules', expression: 'approval_limit', legalTime: '2025-06-01' };
  const ask = async () => (await server.post('ask', asked)).json();
  const first = await ask();
  expect(first).toMatchObject({ verification: 'digests', data: { value: '200.00 EUR' } });
  expect(first.data.warnings.join()).toContain('unsigned draft');
  expect(existsSync(join(root, 'keys/signing.pem'))).toBe(false);

  const written = readFileSync(rules, 'utf8');
  // In one step, or the server could find the file empty, which is a sound draft.
  const save = (text) => renameSync(newFile('rules.law', text), rules);
  save(`${written}\nrule broken`);
  await expect.poll(() => server.records.some(({ level }) => level === 'error')).toBe(true);
  expect((await ask()).release).toBe(first.release);
  save(written.replace('a manager', 'the manager'));
  await expect.poll(async () => (await ask()).release).not.toBe(first.release);

  const { release, data } = await ask();
  expect((await lexpinJson(['add', folder, '--root', root, '--offline'])).added).toMatchObject([{ release }]);
  expect((await lexpinJson(['receipts', 'replay', data.receipt_id, '--root', root])).ok).toBe(true);
  expect((await lexpin(['serve', '--mcp', '--draft', folder, '--release', release])).code).toBe(2);
});

test('an id of digits stays text', async () => {
  const { folder } = await newPack('--id', '2026');
  expect((await lexpinJson(['test', folder])).pack_id).toBe('2026');
});

test.each([
  [['--id', 'My Pack'], 'cannot be'],
  [['--id', 'eu-gdpr'], 'comes with lexpin'],
  [[], 'not an empty folder'],
])('new %j writes nothing', async (flags, cause) => {
  const folder = newFolder();
  writeFileSync(join(folder, 'notes.txt'), 'mine');
  const { code, stderr } = await lexpin(['new', folder, ...flags]);
  expect([code, stderr, readdirSync(folder)]).toEqual([2, expect.stringContaining(cause), ['notes.txt']]);
});

test('a failing test exits with 1 in both formats, and add installs nothing', async () => {
  const { folder } = await newPack();
  writeFileSync(
    join(folder, 'more.law'),
    'test "wrong" on 2025-06-01\n  expect needs_approval("taxi") is true',
  );
  const { code, stdout } = await lexpin(['test', folder]);
  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(
      /FAIL .*more\.law[^]*more\.law:2: "wrong"[^]*ok .*rules\.law[^]*4 passed, 1 failed/,
    ),
  ]);
  const json = await lexpin(['test', folder, '--format', 'json']);
  expect([json.code, JSON.parse(json.stdout).files[0].tests[0].failures[0].line]).toEqual([1, 2]);

  const root = newFolder();
  const added = await lexpin(['add', folder, '--root', root, '--offline', '--format', 'json']);
  expect([JSON.parse(added.stdout).error.code, existsSync(join(root, 'library/my-rules'))]).toEqual([
    'law_test_failed',
    false,
  ]);
});

test('a file that does not compile exits with 1', async () => {
  const { folder } = await newPack();
  appendFileSync(join(folder, 'rules.law'), 'rule');
  const { code, stdout } = await lexpin(['test', folder, '--format', 'json']);
  expect([code, JSON.parse(stdout).error.code]).toEqual([1, 'invalid_law']);
});

test('a file may have a byte order mark and CRLF, but must be UTF-8', async () => {
  const { folder } = await newPack();
  const path = join(folder, 'rules.law');
  const text = `\ufeff${readFileSync(path, 'utf8').replaceAll('\n', '\r\n')}`;
  writeFileSync(path, text);
  expect((await lexpinJson(['test', folder])).passed).toBe(4);
  writeFileSync(path, text, 'utf16le');
  expect((await lexpin(['test', folder])).stderr).toContain('is not UTF-8');
  appendFileSync(join(folder, 'pack.yaml'), '# Caf\xe9\n', 'latin1');
  expect((await lexpin(['test', folder])).stderr).toContain('pack.yaml` is not UTF-8');
});

test('test takes a bundled id, and says when a pack has no tests', async () => {
  expect((await lexpinJson(['test', 'fixreg'])).passed).toBeGreaterThan(0);
  expect(await lexpin(['test', writePack({}, {})])).toMatchObject({
    code: 0,
    stdout: 'ferries has no tests.\n',
  });
});
