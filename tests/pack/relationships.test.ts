import { expect, test } from 'vitest';
import { callCli, jsonl, lexpinJson, newFolder } from '../support/cli.js';
import { built, ferryAct, refusal, writePack } from '../support/packs.js';

const editions = [{ date: '2024-01-01', language: 'en', file: 'act.jsonl' }];
const act = {
  'act.jsonl': jsonl([1, 2].map((n) => ({ eid: `art_${n}`, num: `Article ${n}`, text: 'Row.' }))),
};
const STATED = {
  kind: 'precedence',
  basis: 'art_2',
  units: ['art_1'],
  pack: 'barges',
  other_units: ['art_2'],
  prevails: 'other',
  summary: 'The rules for barges come first.',
};

const ferries = (changes, parent) =>
  writePack(
    { works: [ferryAct(editions, { short_title: 'FA' })] },
    {
      ...act,
      'relationships.yaml': JSON.stringify({ format: 1, relationships: [{ ...STATED, ...changes }] }),
    },
    parent,
  );

const parent = newFolder();
const barges = writePack(
  { id: 'barges', works: [ferryAct(editions, { iri: 'urn:barges', designation: 'Barge Act' })] },
  act,
  parent,
);
await lexpinJson(['pin', barges, '--offline']);

test('both packs show a relationship, with its citations', async () => {
  const root = newFolder();
  for (const folder of [barges, ferries({}, parent)])
    await lexpinJson(['add', folder, '--root', root, '--offline']);
  for (const pack_id of ['ferries', 'barges']) {
    expect((await callCli(root, 'get_pack', { pack_id })).data.relationships).toEqual([
      {
        kind: 'precedence',
        pack_id: 'ferries',
        basis: { eid: 'art_2', citation: 'Article 2 FA' },
        units: [{ eid: 'art_1', citation: 'Article 1 FA' }],
        other_pack_id: 'barges',
        other_units: [{ eid: 'art_2', citation: 'Article 2 Barge Act' }],
        prevails: 'barges',
        summary: STATED.summary,
      },
    ]);
  }
});

test.each([
  [{ basis: 'art_7' }, '`art_7` is no unit of `ferries`'],
  [{ other_units: ['art_7'] }, '`art_7` is no unit of `barges`'],
  [{ prevails: undefined }, 'a precedence needs it'],
  [{ pack: 'ferries' }, 'is this pack'],
])('%j is refused', async (changes, words) => {
  expect((await refusal(ferries(changes, parent))).message).toContain(words);
});

test('the units of a pack that is not at hand get no citation', async () => {
  const { corpus } = await built(ferries({}));
  expect(corpus.document('relationships')[0].other_units).toEqual([{ eid: 'art_2', citation: null }]);
});
