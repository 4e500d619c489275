import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { lexpin, lexpinJson } from '../../support/cli.js';
import { httpServer } from '../../support/server.js';
import { called, QUESTION, rootOfTwoReleases } from './wire.js';

const [OLDER, NEWER] = ['fixreg@2025.02', 'fixreg@2025.04'];
let made, http;
const call = (name, args) => called(`${http.url}/mcp`, name, args);
const world = async ({ url }) =>
  (await (await fetch(`${url}/v1/world`)).json()).releases.map(({ release, current }) => [release, current]);
beforeAll(async () => {
  made = await rootOfTwoReleases();
  http = await httpServer(['--root', made.root, '--release', OLDER, '--release', NEWER, '--toolset', 'all']);
});
afterAll(() => http.stop());

test('the current release answers unless the call names the other, and each receipt replays', async () => {
  const answers = [];
  for (const release of [undefined, NEWER, OLDER, '2025.02'])
    answers.push(await call('law_ask', { ...QUESTION, release }));
  expect(answers.map(({ release }) => release)).toEqual([NEWER, NEWER, OLDER, OLDER]);
  const [current, named, older, byTag] = answers.map(({ data }) => data.truthStatus);
  expect([named, byTag, older === current]).toEqual([current, older, false]);

  for (const { release, data } of answers.slice(1, 3)) {
    const receipt = JSON.stringify((await call('get_receipt', { receipt_id: data.receipt_id })).data);
    expect(new Set(receipt.match(/fixreg@[\d.]+/g))).toEqual(new Set([release]));
    expect((await lexpinJson(['receipts', 'replay', data.receipt_id, '--root', made.root])).ok).toBe(true);
  }
});

test.each([undefined, OLDER])('nothing is answered twice (release: %s)', async (release) => {
  const { matches } = (await call('search_regulation', { query: 'incident loss', release })).data;
  expect(new Set(matches.map((match) => match.release))).toEqual(new Set([release ?? NEWER]));
  expect(new Set(matches.map(({ eid }) => eid)).size).toBe(matches.length);
  const rest = await (await http.post('get_unit', { eid: 'Article 5 FIXREG', release })).json();
  expect(rest.data.unit.release).toBe(release ?? NEWER);
});

test('the catalogue says what is served', async () => {
  expect(await world(http)).toEqual([
    [NEWER, true],
    [OLDER, false],
  ]);
  expect((await call('list_packs')).data.packs.map(({ release }) => release)).toEqual([NEWER]);
  const { versions } = (await call('list_pack_versions', { pack_id: 'fixreg' })).data;
  expect(versions).toMatchObject([NEWER, OLDER].map((release) => ({ release, served: true })));
  expect(versions[0].content_digest).not.toBe(versions[1].content_digest);
});

test('a comparison is answered by the release that it ends in', async () => {
  expect((await call('diff_releases', { from: '2024-07-01', to: OLDER })).release).toBe(OLDER);
  expect((await call('diff_releases', { from: OLDER, to: NEWER })).data.total).toBeGreaterThan(0);
  const { error } = await call('diff_releases', { from: '2024-07-01', to: NEWER, release: OLDER });
  expect(error.code).toBe('invalid_arguments');
});

test('two releases of a pack in one call are refused, and so is one that is not served', async () => {
  const refusal = async (release) => (await call('get_unit', { eid: 'art_5', release })).error;
  expect((await refusal([OLDER, NEWER])).message).toContain('names both');
  expect(await refusal('fixreg@2024')).toMatchObject({
    code: 'release_not_served',
    candidates: [NEWER, OLDER],
  });
});

test.each([
  ['a folder for each', () => ['--release', `${OLDER},${NEWER}`, '--path', made.older, '--path', made.newer]],
  ['one folder of both', () => ['--release', `${NEWER},${OLDER}`, '--path', made.registry]],
  ['folders alone, one twice', () => ['--path', [made.older, made.newer, made.older].join(',')]],
])('serves %s', async (_, flags) => {
  const served = await httpServer(['--root', made.root, ...flags()]);
  onTestFinished(() => served.stop());
  expect(await world(served)).toEqual([
    [NEWER, true],
    [OLDER, false],
  ]);
});

test("where neither is the root's current release, the later one answers", async () => {
  const later = await made.inRoot('build', 'fixreg', '--out', made.registry, '--tag', '2025.10');
  const served = await httpServer(['--root', made.root, '--path', made.older, '--path', later.path]);
  onTestFinished(() => served.stop());
  expect((await world(served))[0]).toEqual(['fixreg@2025.10', true]);
});

test('names and folders that do not pair up are bad usage', async () => {
  const flags = ['--release', `${OLDER},${NEWER}`, '--path', made.older];
  const { code, stderr } = await lexpin(['serve', '--port', '0', '--root', made.root, ...flags]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('a --path for each release')]);
});
