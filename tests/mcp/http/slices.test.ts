import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { jsonl, lexpin, lexpinJson, newFile } from '../../support/cli.js';
import { bearer, httpServer } from '../../support/server.js';
import { called, initialize, newToken, post, QUESTION, rootOfTwoReleases, rpc } from './wire.js';

const SLICES = `format: 1
slices:
  audit: { description: As it stood at the audit., packs: [fixreg@2025.02], toolsets: [regulation, rules, registers] }
  ads: { packs: [sample-listing] }
  town: { packs: [zoning] }
  old: { retired: true, moved_to: audit }
  older: { retired: true, packs: [no-longer-served] }
`;

let root, inRoot, http;
const at = (slice = '') => `${http.url}/mcp/${slice}`;
const instructions = async (slice, headers?) =>
  (await post(at(slice), initialize(), headers)).body.result.instructions;
beforeAll(async () => {
  ({ root, inRoot } = await rootOfTwoReleases(SLICES));
  await inRoot('add', 'sample-listing');
  await inRoot(
    'add',
    newFile('zoning.jsonl', jsonl([{ eid: 'art_5', text: 'Sheds must be low.' }])),
    '--id',
    'zoning',
  );
  http = await httpServer(['--root', root]);
});
afterAll(() => http.stop());

test('a slice lists its own toolsets and packs, and its instructions name what it lacks', async () => {
  const names = (await post(at('audit'), rpc('tools/list'))).body.result.tools.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(['get_unit', 'law_ask', 'list_pack_versions']));
  expect(names).not.toContain('list_packs');
  expect(await instructions('audit')).toMatch(
    /As it stood.*pinned to fixreg@2025\.02.*lacks sample-listing.*Tools that it lacks: list_packs.*check_listing/,
  );
  expect((await called(at('ads'), 'list_packs')).data.packs.map(({ pack_id }) => pack_id)).toEqual([
    'sample-listing',
  ]);
  expect(await instructions()).not.toContain('slice');
});

test('a slice answers from the release that it pins, and warns of it', async () => {
  const [pinned, current] = [
    await called(at('audit'), 'law_ask', QUESTION),
    await called(at(), 'law_ask', QUESTION),
  ];
  expect([pinned.release, current.release]).toEqual(['fixreg@2025.02', 'fixreg@2025.04']);
  expect(pinned.data.truthStatus).not.toBe(current.data.truthStatus);
  expect(pinned.data.warnings.join()).toMatch(/pinned to fixreg@2025\.02.*may still apply/);
  expect(current.data.warnings.join()).not.toContain('slice');
  expect((await lexpinJson(['receipts', 'replay', pinned.data.receipt_id, '--root', root])).ok).toBe(true);
});

test.each([
  ['audit', 'check_listing', {}, 'unknown_operation', 'the tool `check_listing`'],
  [
    'audit',
    'get_unit',
    { eid: 'art_5', pack_id: 'sample-listing' },
    'pack_not_found',
    'the pack `sample-listing`',
  ],
  ['town', 'get_unit', { eid: 'Article 5 FIXREG' }, 'pack_not_found', 'the pack `fixreg`'],
  ['ads', 'get_pack', { pack_id: 'FIXREG' }, 'pack_not_found', 'the pack `fixreg`'],
  [
    'audit',
    'get_unit',
    { eid: 'art_5', release: 'fixreg@2025.04' },
    'release_not_served',
    'the release `fixreg@2025.04`',
  ],
  [
    'audit',
    'diff_releases',
    { from: '2025.02', to: '2025.04' },
    'release_not_served',
    'the release `2025.04`',
  ],
])('/mcp/%s refuses %s %j, and says where to go', async (slice, tool, args, code, what) => {
  expect((await called(at(slice), tool, args)).error).toEqual({
    code,
    message: `The slice \`${slice}\` lacks ${what}.`,
    hint: expect.stringContaining('`/mcp`'),
  });
});

test('what a credential could not use elsewhere is never named', async () => {
  const headers = bearer((await newToken(root, '--pack', 'fixreg')).token);
  expect(await instructions('audit', headers)).not.toMatch(/sample-listing|check_listing/);
  const { error } = await called(
    at('audit'),
    'get_unit',
    { eid: 'art_5', pack_id: 'sample-listing' },
    headers,
  );
  expect(error.message).toBe('No pack `sample-listing` is served.');
  expect((await called(at('ads'), 'list_packs', {}, headers)).data.packs).toEqual([]);
});

test.each([
  ['old', 410, 'Use `/mcp/audit`'],
  ['older', 410, 'Use `/mcp`'],
  ['unknown', 404, 'no slice `unknown`'],
  ['audit/deeper', 404, 'no slice'],
  ['constructor', 404, 'no slice'],
])('/mcp/%s answers %i', async (slice, status, message) => {
  const response = await post(at(slice), rpc('tools/list'));
  expect([response.status, response.body.error.message]).toEqual([status, expect.stringContaining(message)]);
  expect((await fetch(at(slice))).status).toBe(status);
});

test.each([
  ['format: 2\nslices: {}', 'has format 2'],
  ['format: 1\nslices: { a: { pack: [fixreg] } }', 'slices.a'],
  ['format: 1\nslices: { a: { toolsets: [rule] } }', 'slices.a.toolsets.0'],
  ['format: 1\nslices: { A/b: {} }', 'needs a name'],
  ['format: 1\nslices: { a: { packs: [fixreg, fixreg@2025.02] } }', 'twice'],
  ['format: 1\nslices: { a: { packs: [fixrag] } }', 'which is not served'],
  ['format: 1\nslices: { a: { packs: [fixreg@1999] } }', 'not in the library'],
  ['format: 1\nslices: { a: { retired: true, moved_to: a } }', 'no slice in use'],
])('the server does not start on %j', async (file, message) => {
  const { code, stderr } = await lexpin([
    'serve',
    '--port',
    '0',
    '--root',
    root,
    '--slices',
    newFile('s.yaml', file),
  ]);
  expect([code === 0, stderr]).toEqual([false, expect.stringContaining(message)]);
});

test('a release that a slice pins outlives later ones', async () => {
  const fresh = await rootOfTwoReleases('format: 1\nslices: { audit: { packs: [fixreg@2025.02] } }');
  for (const tag of ['2025.05', '2025.06'])
    await fresh.inRoot(
      'add',
      (await fresh.inRoot('build', 'fixreg', '--out', fresh.registry, '--tag', tag)).path,
    );
  const isHeld = (tag) => existsSync(join(fresh.root, 'library/fixreg', tag));
  expect(['2025.02', '2025.04'].map(isHeld)).toEqual([true, false]);
});
