import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { callCli, lexpinJson, newFolder } from '../support/cli.js';
import { built, ferryAct, refusal, writePack } from '../support/packs.js';

const edition = { date: '2024-01-01', language: 'en', url: 'https://example.org/act', cited_only: true };

const citing = (eids, language = 'en', files = {}) =>
  writePack(
    { works: [ferryAct([{ ...edition, language }], { short_title: 'FA' })] },
    { 'a.law': eids.map((eid, at) => `input p${at} cite ${eid}`).join('\n'), ...files },
  );

const unitsOf = ({ corpus, catalogue }) => corpus.textOf(catalogue.works[0].editions[0]).range(0, 99);

test('the units are those cited or summarised, with their ancestors, in reading order', async () => {
  const vocabulary = { 'vocabulary.yaml': 'format: 1\nen: { summaries: { art_9: Oars } }' };
  const eids = [
    'art_82__para_3__point_1',
    'art_73-1__para_2',
    'art_73__para_10',
    'art_73__para_4-1',
    'chp_II__sec_1',
  ];
  const pack = await built(citing(eids, 'ru', vocabulary));
  expect(unitsOf(pack).map(({ citation }) => citation)).toEqual([
    'глава II FA',
    'раздел 1 FA',
    'статья 9 FA',
    'статья 73 FA',
    'пункт 4-1 статьи 73 FA',
    'пункт 10 статьи 73 FA',
    'статья 73-1 FA',
    'пункт 2 статьи 73-1 FA',
    'статья 82 FA',
    'пункт 3 статьи 82 FA',
    'подпункт 1) пункта 3 статьи 82 FA',
  ]);
  expect(unitsOf(pack).at(-1)).toMatchObject({ sha256: '', text: null });
  expect(pack.catalogue.readiness_label).toBe('citations_only');
  expect(pack.catalogue.works[0].editions[0]).toMatchObject({ partial: true, has_text: false });
});

test('a German section prints with its sign, resolves back, and needs no lock', async () => {
  const [folder, root] = [citing(['sec_187__para_1'], 'de'), newFolder()];
  expect(unitsOf(await built(folder)).at(-1).citation).toBe('§ 187 Abs. 1 FA');
  expect([
    (await lexpinJson(['pin', folder, '--offline'])).path,
    existsSync(join(folder, 'pack.lock')),
  ]).toEqual([null, false]);
  await lexpinJson(['add', folder, '--root', root, '--offline']);
  const { data } = await callCli(root, 'get_unit', { eid: '§ 187 Abs. 1 FA', pack_id: 'ferries' });
  expect(data.unit.eid).toBe('sec_187__para_1');
});

test.each(['article82', 'art_82_para_3', 'artt_82'])('`%s` is refused at the cite', async (eid) => {
  expect((await refusal(citing([eid]))).message).toMatch(
    /a\.law:1:\d+: .* is no unit[^]*Write an eId such as/,
  );
});

test.each([
  [[{ ...edition, file: 'act.jsonl' }], 'give one of'],
  [[edition, { date: '2025-01-01', language: 'en', file: 'act.jsonl' }], 'mixes `cited_only` with texts'],
])('an edition has a text or is only cited', async (editions, cause) => {
  expect((await refusal(writePack({ works: [ferryAct(editions)] }, {}))).message).toContain(cause);
});
