import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { Opener } from '../../src/release/library/opener.js';
import { CORPUS_FILE } from '../../src/release/corpus/schema.js';
import { currentPath, currentReleases, releaseFolder } from '../../src/release/library/shelf.js';
import { readRoster, rosterPath } from '../../src/trust/roster.js';
import { post, rpc } from '../mcp/http/wire.js';
import { jsonl, lexpinJson, newFile, newFolder } from '../support/cli.js';
import { bearer, httpServer, overStdio, REVISIONS } from '../support/server.js';
import { eventually, newToken, scrape, toolCall } from './requests.js';

const ARTICLE = { eid: 'art_1', pack_id: 'retention' };

async function addPolicy(root, days) {
  const policy = newFile(
    'retention.jsonl',
    jsonl([{ eid: 'art_1', text: `Delete logs after ${days} days.` }]),
  );
  await lexpinJson(['add', policy, '--root', root, '--offline']);
  return currentReleases(root).find(({ pack }) => pack === 'retention');
}

describe('over HTTP', () => {
  const root = newFolder();
  let http, admin, release;
  const text = async () => (await (await http.post('get_unit', ARTICLE)).json()).data?.unit.text;
  const reload = async (token = admin) => {
    const response = await fetch(`${http.url}/admin/reload`, { method: 'POST', headers: bearer(token) });
    return { status: response.status, ...(await response.json()) };
  };
  const refusals = () => http.records.filter(({ message }) => message.startsWith('Not swapped in'));

  beforeAll(async () => {
    release = await addPolicy(root, 90);
    admin = await newToken(root, '--scope', 'admin');
    http = await httpServer(['--root', root, '--reload-interval', '0']);
  });
  afterAll(() => http.stop());

  test('a reload needs the admin scope, and finds nothing new', async () => {
    expect((await fetch(`${http.url}/admin/reload`, { method: 'POST' })).status).toBe(401);
    expect((await reload(await newToken(root))).status).toBe(403);
    expect(await reload()).toMatchObject({ status: 200, outcome: 'unchanged', added: [], removed: [] });
  });

  test('a new release is swapped in at both doors, and no request fails meanwhile', async () => {
    await toolCall(http.url, 'get_unit', ARTICLE);
    const old = release;
    release = await addPolicy(root, 60);
    expect(await text()).toContain('90 days');
    const [swap, ...texts] = await Promise.all([reload(), ...Array.from({ length: 20 }, text)]);
    for (const each of texts) expect(each).toMatch(/[69]0 days/);
    expect(swap).toMatchObject({
      outcome: 'swapped',
      added: [`retention@${release.tag}`],
      removed: [`retention@${old.tag}`],
    });
    expect(await (await toolCall(http.url, 'get_unit', ARTICLE)).text()).toContain('60 days');
    const metrics = await scrape(http.url);
    expect([metrics.includes(release.tag), metrics.includes(old.tag)]).toEqual([true, false]);
  });

  test('a tampered release leaves the old one serving, is logged once, and holds no other pack back', async () => {
    const corpus = join(releaseFolder(root, await addPolicy(root, 30)), CORPUS_FILE);
    const sound = readFileSync(corpus);
    appendFileSync(corpus, 'x');
    await lexpinJson(['add', 'fixreg', '--root', root]);
    expect(await reload()).toMatchObject({
      status: 422,
      error: { code: 'verification_failed' },
      added: [expect.stringContaining('fixreg@')],
      removed: [],
    });
    expect((await reload()).refused).toHaveLength(1);
    expect(await text()).toContain('60 days');
    expect((await fetch(`${http.url}/readyz`)).status).toBe(200);
    expect(await scrape(http.url)).toMatch(
      /^lexpin_releases_refused 1$[^]*^lexpin_reloads_total{outcome="refused"} 2$/m,
    );
    await eventually(() => http.records.filter(({ outcome }) => outcome === 'refused')).toHaveLength(2);
    expect(refusals()).toMatchObject([{ level: 'error', code: 'verification_failed' }]);

    writeFileSync(corpus, sound);
    http.child.kill('SIGHUP');
    await eventually(text).toContain('30 days');
    expect(await scrape(http.url)).toMatch(/^lexpin_releases_refused 0$/m);
  });

  test('a release of an untrusted signer, or a broken pointer, changes nothing', async () => {
    const pointer = readFileSync(currentPath(root, 'retention'));
    const other = newFolder();
    await addPolicy(other, 1);
    cpSync(join(other, 'library/retention'), join(root, 'library/retention'), { recursive: true });
    expect((await reload()).error.message).toContain('trust');
    writeFileSync(currentPath(root, 'retention'), '{');
    expect((await reload()).error.code).toBe('invalid_root');
    expect(await text()).toContain('30 days');
    writeFileSync(currentPath(root, 'retention'), pointer);
    expect((await reload()).outcome).toBe('unchanged');
  });

  test('a slice is read again too', async () => {
    const slice = () => fetch(`${http.url}/mcp/logs`, { method: 'POST' });
    expect((await slice()).status).toBe(404);
    writeFileSync(join(root, 'config/slices.yaml'), 'format: 1\nslices:\n  logs:\n    retired: true\n');
    expect(await reload()).toMatchObject({ outcome: 'swapped' });
    expect((await slice()).status).toBe(410);
  });

  test('a release whose signer is no longer trusted is withdrawn', async () => {
    writeFileSync(rosterPath(root), 'format: 1\nsigners: []\n');
    expect(await reload()).toMatchObject({ status: 422, releases: [] });
    expect((await fetch(`${http.url}/readyz`)).status).toBe(503);
  });
});

describe('a withdrawal', () => {
  /** The root signed the current `retention`. Another signer's are an older one and `fixreg`. */
  async function twoSigners(slices, withdrawn) {
    const [root, other] = [newFolder(), newFolder()];
    const older = await addPolicy(other, 90);
    await lexpinJson(['add', 'fixreg', '--root', other]);
    cpSync(join(other, 'library'), join(root, 'library'), { recursive: true });
    rmSync(currentPath(root, 'retention'));
    await addPolicy(root, 60);
    cpSync(releaseFolder(other, older), releaseFolder(root, older), { recursive: true });
    const signers = { root: readRoster(root).signers, other: readRoster(other).signers };
    const trust = (...kept) =>
      writeFileSync(rosterPath(root), JSON.stringify({ format: 1, signers: kept.flat() }));
    trust(signers.root, signers.other);
    const slicesFile = newFile('slices.yaml', `format: 1\nslices: { logs: { packs: [${slices(older)}] } }`);
    const http = await httpServer(['--root', root, '--slices', slicesFile, '--reload-interval', '0']);
    onTestFinished(() => http.stop());
    const state = async () => ({
      packs: (await (await fetch(`${http.url}/v1/world`)).json()).releases.map(({ pack_id }) => pack_id),
      slice: (await post(`${http.url}/mcp/logs`, rpc('ping'))).status,
    });
    const before = await state();
    expect(before.slice).toBe(200);
    trust(withdrawn === 'root' ? signers.other : signers.root);
    http.child.kill('SIGHUP');
    const undo = async () => {
      trust(signers.root, signers.other);
      http.child.kill('SIGHUP');
      await eventually(state).toEqual(before);
    };
    return { state, undo };
  }

  test.each([
    ['of a pack that a slice names', () => 'retention', 'root', ['fixreg']],
    ['of the current release, beside a pinned one', ({ tag }) => `retention@${tag}`, 'root', ['fixreg']],
    ['of the pinned release', ({ tag }) => `retention@${tag}`, 'other', ['retention']],
  ])('%s takes effect, and nothing stands in', async (_, slices, withdrawn, packs) => {
    const { state, undo } = await twoSigners(slices, withdrawn);
    await eventually(state).toEqual({ packs, slice: 503 });
    await undo();
  });
});

test('stdio notices `add` and `remove` by itself, and says that its tools changed', async () => {
  const root = newFolder();
  await addPolicy(root, 90);
  const servers = await Promise.all(REVISIONS.map((revision) => overStdio(['--root', root], revision)));
  const [{ client }] = servers;
  let told = 0;
  client.setNotificationHandler('notifications/tools/list_changed', () => void (told += 1));
  const tools = async () => (await client.listTools()).tools.map(({ name }) => name);
  const packs = () =>
    Promise.all(
      servers.map(async (server) =>
        (await server.data('list_packs')).packs.map(({ pack_id }) => pack_id).join(),
      ),
    );
  expect(await tools()).not.toContain('law_ask');

  await lexpinJson(['add', 'fixreg', '--root', root]);
  await eventually(packs).toEqual(['fixreg,retention', 'fixreg,retention']);
  expect([told, await tools()]).toEqual([1, expect.arrayContaining(['law_ask'])]);
  await lexpinJson(['remove', 'retention', '--root', root]);
  await eventually(packs).toEqual(['fixreg', 'fixreg']);
  await Promise.all(servers.map((server) => server.close()));
});

test('an unchanged release is not read again, and no other stands in for one that is pinned', async () => {
  const root = newFolder();
  const opener = new Opener();
  const open = (name, exactly?) =>
    opener.round(readRoster(root), (opening) =>
      opening([{ path: releaseFolder(root, name), name }], exactly),
    );
  const name = await addPolicy(root, 90);
  const [first] = await open(name);
  expect((await open(name))[0]).toBe(first);
  expect((await open(name))[0]).toBe(first);
  await expect(open({ ...name, tag: 'missing' }, true)).rejects.toMatchObject({ code: 'release_not_found' });
});

test('a release that is changed on disk after the start is refused, and served from memory', async () => {
  const root = newFolder();
  const opener = new Opener();
  const name = await addPolicy(root, 90);
  const path = releaseFolder(root, name);
  const open = () => opener.round(readRoster(root), (opening) => opening([{ path, name }]));
  const [first] = await open();
  // A file's time can lag the clock by a tick.
  await sleep(20);
  appendFileSync(join(path, CORPUS_FILE), 'x');
  expect((await open())[0]).toBe(first);
  expect(opener.refusals).toMatchObject([{ error: { code: 'verification_failed' } }]);
});
