import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { storageRefusal } from '../../src/law/storage.js';
import { bin, callCli, environment, lexpin, lexpinJson, newFile, newFolder } from '../support/cli.js';
import { writePack } from '../support/packs.js';
import { connect } from '../support/server.js';
import { copyOf, question } from '../workspace/decisions.js';

// Each is the start of a command line that runs lexpin.
const PLAIN = [process.execPath, bin];
/** As on a disk that fills, a write is cut short at the limit and the next one fails. */
const withRoom = (bytes) => ['sh', '-c', `ulimit -f ${bytes / 512} && exec "$@"`, 'sh', ...PLAIN];
/** The superuser obeys a file's mode only once it has given up this capability. */
const OBEYING_MODES =
  process.getuid() === 0
    ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override', ...PLAIN]
    : PLAIN;

const run = ([command, ...first], args, env = {}) =>
  spawnSync(command, [...first, ...args], { env: environment(env), encoding: 'utf8' });
const errorOf = (how, args) => JSON.parse(run(how, [...args, '--format', 'json']).stdout).error;

async function served([command, ...first], root) {
  const args = [...first, 'serve', '--mcp', '--root', root];
  const server = await connect(
    new StdioClientTransport({ command, args, env: environment(), stderr: 'ignore' }),
  );
  onTestFinished(() => server.close());
  return server;
}

/** The releases that a root serves. It answers only if each of them verifies. */
const releasesOf = async (root) =>
  (await callCli(root, 'list_packs')).data.packs.map(({ release }) => release.replace(/\+.*/, ''));
const audit = (root) => lexpinJson(['receipts', 'verify', '--root', root]);

/** It holds the fixture's earlier release, and one receipt. */
const used = newFolder();
beforeAll(async () => {
  await lexpinJson(['add', 'fixreg@2025.02', '--root', used]);
  await callCli(used, 'law_ask', question());
});

describe('a full disk', () => {
  test.each([
    [1536, 'entries.jsonl'],
    [16_384, '2025.04'],
  ])('stops `add` at %i bytes, which leaves the old release and can be run again', async (bytes, file) => {
    const root = copyOf(used);
    expect(errorOf(withRoom(bytes), ['add', 'fixreg', '--root', root])).toMatchObject({
      code: 'storage_unavailable',
      message: expect.stringMatching(`${file}.*\` cannot be written: .* size of a file`),
    });
    expect(await releasesOf(root)).toEqual(['fixreg@2025.02']);
    await lexpinJson(['add', 'fixreg', '--root', root]);
    expect(await releasesOf(root)).toEqual(['fixreg@2025.04']);
  });

  test('never puts half a file in the place of a whole one', () => {
    const out = newFile('act.xml', 'The earlier export');
    const { stderr } = run(withRoom(1024), [
      'export',
      'text',
      '--pack',
      'fixreg',
      '--out',
      out,
      '--force',
      '--root',
      used,
    ]);
    expect(stderr).toContain(`\`${out}\` cannot be written`);
    expect([readFileSync(out, 'utf8'), readdirSync(dirname(out))]).toEqual([
      'The earlier export',
      ['act.xml'],
    ]);
  });

  test('makes a server refuse decisions and go on with the law, and each receipt that it gave is kept', async () => {
    const root = copyOf(used);
    const server = await served(withRoom(96 * 1024), root);
    const answers = [];
    for (let count = 0; count < 20; count += 1) answers.push(await server.call('law_ask', question()));
    expect(answers.at(-1).error).toMatchObject({
      code: 'journal_unavailable',
      hint: expect.stringContaining('disk has room'),
    });
    await server.data('get_unit', { eid: 'art_5' });
    await server.close();
    const given = answers.filter(({ data }) => data?.receipt_id).length;
    expect(given).toBeGreaterThan(0);
    expect(await audit(root)).toMatchObject({ ok: true, receipts: 1 + given });
  });

  test('at the first decision leaves no empty workspace behind', async () => {
    const root = copyOf(used);
    rmSync(join(root, 'workspace.sqlite'));
    const args = ['call', 'law_ask', JSON.stringify(question()), '--root', root];
    expect(errorOf(withRoom(0), args).code).toBe('journal_unavailable');
    expect(run(PLAIN, args).stdout).toContain('rcpt_');
  });

  test('is named, as is a read-only mount, but a denied port is not taken for either', () => {
    const said = (error) => storageRefusal(error)?.message;
    expect(said({ code: 'ENOSPC', syscall: 'write' })).toBe('A file cannot be written: the disk is full.');
    expect(said({ code: 'EROFS', syscall: 'mkdir', path: '/r' })).toMatch(/^`\/r`.* read-only\.$/);
    expect(said({ code: 'EACCES', syscall: 'listen' })).toBeUndefined();
  });
});

describe('a read-only root', () => {
  function readOnly(root) {
    execFileSync('chmod', ['-R', 'a-w', root]);
    onTestFinished(() => void execFileSync('chmod', ['-R', 'u+w', root]));
    return root;
  }

  test('refuses `add` and decisions, and serves the law', async () => {
    const root = readOnly(copyOf(used));
    for (const pack of ['fixreg', 'fixreg@2025.02'])
      expect(errorOf(OBEYING_MODES, ['add', pack, '--root', root])).toMatchObject({
        code: 'storage_unavailable',
        message: expect.stringMatching(/\/(config|library)` cannot be used: permission is denied/),
      });
    const server = await served(OBEYING_MODES, root);
    await server.data('get_unit', { eid: 'art_5' });
    expect((await server.error('law_ask', question())).hint).toContain('root is writable');
  });

  test('that is empty stops a server, which says why', () => {
    const { status, stderr } = run(OBEYING_MODES, ['serve', '--mcp', '--root', readOnly(newFolder())]);
    expect([status, JSON.parse(stderr.split('\n')[0]).code]).toEqual([1, 'storage_unavailable']);
  });
});

test.each([
  ['garbage', (bytes) => Buffer.alloc(bytes.length, 'garbage')],
  ['cut in half', (bytes) => bytes.subarray(0, bytes.length / 2)],
  ['emptied', () => Buffer.alloc(0)],
])('a workspace that is %s is called damaged and left alone, and the law is served', async (_, damage) => {
  const root = copyOf(used);
  const path = join(root, 'workspace.sqlite');
  const damaged = damage(readFileSync(path));
  writeFileSync(path, damaged);
  const server = await served(PLAIN, root);
  await server.data('get_unit', { eid: 'art_5' });
  expect(await server.error('law_ask', question())).toMatchObject({
    code: 'journal_unavailable',
    hint: expect.stringMatching(/damaged.*lexpin restore/),
  });
  expect((await lexpin(['doctor', '--root', root])).stdout).toMatch(/FAIL database: .*\nThe file is damaged/);
  await lexpinJson(['add', 'fixreg', '--root', root]);
  expect(readFileSync(path).equals(damaged)).toBe(true);

  rmSync(path);
  await server.data('law_ask', question());
});

describe('a kill during `add`', () => {
  function killed(before, args, root) {
    const how = [process.execPath, '--require', join(import.meta.dirname, 'kill-before.cjs'), bin];
    const { signal, stdout } = run(how, ['add', ...args, '--root', root], { KILL_BEFORE: before });
    expect(signal).toBe('SIGKILL');
    // In place of waiting until the locks that it held are stale.
    for (const lock of ['config/trust.lock', 'library/.lock'])
      if (existsSync(join(root, lock))) utimesSync(join(root, lock), 0, 0);
    return stdout;
  }

  test.each(['checkpoint$', '2025\\.04', 'current\\.json$'])(
    'before %s leaves the old release and its receipt, and the next `add` finishes',
    async (before) => {
      const root = copyOf(used);
      killed(before, ['fixreg'], root);
      expect(await releasesOf(root)).toEqual(['fixreg@2025.02']);
      await lexpinJson(['add', 'fixreg', '--root', root]);
      expect(await releasesOf(root)).toEqual(['fixreg@2025.04']);
      expect(await audit(root)).toMatchObject({ ok: true, receipts: 1 });
      expect(readdirSync(join(root, 'library/fixreg')).filter((name) => name.startsWith('.'))).toEqual([]);
    },
  );

  test('of a new root can be finished, and a kill in the second pack has told of the first', async () => {
    const root = newFolder();
    killed('signing\\.pem$', ['fixreg'], root);
    expect((await callCli(root, 'list_packs')).error.hint).toContain('run that again');
    expect(killed('sample-listing', ['fixreg', 'sample-listing'], root)).toMatch(/^fixreg@.* installed\n$/);
    expect(await releasesOf(root)).toEqual(['fixreg@2025.04']);
  });
});

test('when the second pack of an `add` fails, the error says what was installed and what was not', async () => {
  const root = newFolder();
  const work = {
    iri: 'urn:ferries',
    designation: 'Ferry Act',
    editions: [{ date: '2020-01-01', language: 'en', file: 'act.jsonl' }],
  };
  const act = { 'act.jsonl': '{"eid":"art_1","text":"Row."}' };
  const bad = writePack({ works: [{ ...work, in_force: { from: '2020-02-01', basis: 'art_1' } }] }, act);
  const later = writePack({ id: 'later', works: [work] }, act);
  const { hint } = errorOf(PLAIN, ['add', 'fixreg', bad, later, '--root', root]);
  expect(hint).toMatch(/Installed: fixreg@2025\.04\+\w+\. Not installed: ferries, later\.$/);
  expect(await releasesOf(root)).toEqual(['fixreg@2025.04']);
});
