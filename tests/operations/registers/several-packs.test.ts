import { expect, test } from 'vitest';
import { jsonl, lexpinJson, newFolder } from '../../support/cli.js';
import { ferryAct, writePack } from '../../support/packs.js';
import { useServer } from '../../support/server.js';

const editions = [{ date: '2024-01-01', language: 'en', file: 'act.jsonl' }];
const act = (...texts) =>
  jsonl(texts.map((text, at) => ({ eid: `art_${at + 1}`, num: `Article ${at + 1}`, text })));

const LAW = `
effective from 2024-01-01
parameter ceiling: Money
  label en "the highest fine"
  = 900 EUR cite art_3
penalty fine "a fine of up to EUR 900" cite art_3 executes ceiling
duty F-1 cite art_1
  operator must "carry oars"
  penalty fine
  review model "a model" on 2025-01-01
duty F-2 cite art_2
  operator must "carry a lamp"
  penalty fine
  review person "A. Reader" on 2025-02-01
`;

const server = useServer(async () => {
  const [parent, root] = [newFolder(), newFolder()];
  const stated = {
    kind: 'precedence',
    basis: 'art_4',
    pack: 'barges',
    prevails: 'other',
    summary: 'Barges come first.',
  };
  const barges = writePack(
    { id: 'barges', works: [ferryAct(editions, { iri: 'urn:barges', designation: 'Barge Act' })] },
    { 'act.jsonl': act('A barge shall float.') },
    parent,
  );
  const ferries = writePack(
    { works: [ferryAct(editions, { short_title: 'FA' })] },
    {
      'act.jsonl': act(
        'An operator shall carry oars.',
        'An operator shall carry a lamp.',
        'The fine is EUR 900.',
        'The Minister may exempt barges.',
      ),
      'duties.law': LAW,
      'coverage.yaml': JSON.stringify({
        format: 1,
        scope: ['art_1..art_4'],
        not_modelled: [{ units: ['art_4'], reason: 'addressed to the Minister' }],
      }),
      'relationships.yaml': JSON.stringify({ format: 1, relationships: [stated] }),
    },
    parent,
  );
  for (const folder of [barges, ferries]) await lexpinJson(['add', folder, '--root', root, '--offline']);
  return root;
}, ['--toolset', 'registers']);

const both = { pack_ids: ['ferries', 'barges'] };

test('a named penalty has its amounts, once for all the norms that it backs', async () => {
  expect(await server.data('get_penalty_facts', both)).toMatchObject({
    not_modelled: ['barges'],
    penalty_facts: [
      {
        citation: 'Article 3 FA',
        amounts: [{ value: 900, unit: 'EUR', label: 'the highest fine' }],
        atom_ids: { obligations: ['F-1', 'F-2'] },
      },
    ],
  });
});

test('the audit names each reviewer, claims no lawyer, and lists what is left out', async () => {
  const audit = await server.data('get_legal_review_audit', { pack_id: 'ferries' });
  expect(audit).toMatchObject({
    reviews: [
      { atom_id: 'F-1', review: 'model', reviewed_by: 'a model' },
      { atom_id: 'F-2', review: 'person', reviewed_on: '2025-02-01' },
    ],
    not_modelled_units: [{ citation_id: 'ferries:urn:ferries~art_4', reason: 'addressed to the Minister' }],
  });
  expect(audit.statement).toContain('1 of these 2 norms. Nothing shows that this is a lawyer');
  expect((await server.data('get_legal_review_audit', { review: 'extracted' })).emptied_by).toBe('review');
});

test.each(['get_evidence_register', 'get_penalty_facts', 'get_legal_review_audit', 'get_entity_profile'])(
  '%s refuses a pack without norms',
  async (name) => {
    expect((await server.error(name, { pack_id: 'barges' })).code).toBe('not_modelled');
  },
);

test('a pack without norms is not_modelled, beside the relationship that another states', async () => {
  const entity_profile = { entity_roles: ['operator'] };
  expect(await server.data('check_graph_applicability', { ...both, entity_profile })).toMatchObject({
    summary: { ferries: 'applies', barges: 'not_modelled' },
    relationships: [{ prevails: 'barges', citation_id: 'ferries:urn:ferries~art_4' }],
    related_packs: [],
  });
  expect(
    await server.data('check_graph_applicability', { pack_ids: ['barges'], entity_profile }),
  ).toMatchObject({
    relationships: [],
    related_packs: ['ferries'],
  });
});

test('a relationship is listed for both packs, and its edge leaves the one that prevails', async () => {
  for (const pack_id of both.pack_ids)
    expect((await server.data('list_relationships', { pack_id })).relationships).toMatchObject([
      { citation: 'Article 4 FA' },
    ]);
  expect(await server.data('query_regulatory_graph', { ...both, edge_type: 'precedence' })).toMatchObject({
    edges: [{ from: 'barges', to: 'ferries', citation: 'Article 4 FA' }],
    not_modelled: ['barges'],
  });
});

test('no act is picked silently, and no diff is invented', async () => {
  expect((await server.error('get_contents')).code).toBe('ambiguous');
  expect((await server.error('get_pack_diff', { pack_id: 'barges' })).code).toBe('release_not_found');
});
