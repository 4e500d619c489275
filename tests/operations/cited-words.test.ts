import { expect, test } from 'vitest';
import { callCli, lexpinJson, newFolder } from '../support/cli.js';
import { writePack } from '../support/packs.js';

test('a citation that names no unit still finds the passage that has its words', async () => {
  const root = newFolder();
  const passages = [
    { eid: 'apple', text: 'Records are kept.' },
    { eid: 'pear', text: 'Records of hives under Rule 4.4.7 are kept for a season.' },
  ];
  const edition = { date: '2020-01-01', language: 'en', file: 'text.jsonl' };
  const work = { iri: 'urn:hives', designation: 'Hive Book', short_title: 'Hives', editions: [edition] };
  const files = { 'text.jsonl': passages.map((passage) => JSON.stringify(passage)).join('\n') };
  await lexpinJson(['add', writePack({ id: 'hives', works: [work] }, files), '--root', root, '--offline']);
  const best = async (query) => (await callCli(root, 'search_regulation', { query })).data.matches[0].eid;

  expect(await best('Which records are kept?')).toBe('apple');
  expect(await best('Which records are kept under Rule 4.4.7?')).toBe('pear');
});
