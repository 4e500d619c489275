import { beforeAll, expect, test } from 'vitest';
import { callCli, lexpinJson, newFolder } from '../support/cli.js';
import { writePack } from '../support/packs.js';

const root = newFolder();

function addPart(id, part, edition, files) {
  const work = {
    iri: `urn:${id}`,
    designation: `9 CFR part ${part}`,
    short_title: '9 CFR',
    editions: [{ date: '2020-01-01', language: 'en', ...edition }],
  };
  return lexpinJson(['add', writePack({ id, works: [work] }, files), '--root', root, '--offline']);
}

function addText(id, part, sections) {
  const lines = sections.map((number) =>
    JSON.stringify({ eid: `sec_${number}`, kind: 'section', num: `§ ${number}`, text: 'Keep bees.' }),
  );
  return addPart(id, part, { file: 'text.jsonl' }, { 'text.jsonl': lines.join('\n') });
}

beforeAll(async () => {
  await addText('hives', 70, ['70.1', '70.2']);
  await addText('hives-copy', 70, ['70.2']);
  await addText('swarms', 71, ['71.1']);
  await addPart(
    'cited',
    71,
    { cited_only: true },
    { 'vocabulary.yaml': '{ format: 1, en: { summaries: { sec_71.1: Swarms. } } }' },
  );
}, 120_000);

const unit = (eid, more) => callCli(root, 'get_unit', { eid, ...more });

test('of the works that share a title, the one with the text of the unit answers', async () => {
  expect((await unit('9 C.F.R. § 71.1')).data.unit).toMatchObject({
    citation: '9 CFR 71.1',
    text: 'Keep bees.',
  });
});

test.each([
  ['9 CFR 70.2', {}, 'ambiguous'],
  ['8 CFR 70.1', {}, 'work_not_found'],
  ['9 CFR 72.1', { pack_id: 'hives' }, 'unit_not_held'],
  ['9 CFR 70.9', { pack_id: 'hives' }, 'unit_not_found'],
])('%s with %o is %s', async (eid, more, code) => {
  expect(JSON.stringify(await unit(eid, more))).toContain(`"code":"${code}"`);
});

test('a citation as a query finds its unit', async () => {
  const { data } = await callCli(root, 'search_regulation', { query: '9 cfr 70.1' });
  expect(data.matches.map(({ citation }) => citation)).toEqual(['9 CFR 70.1']);
});
