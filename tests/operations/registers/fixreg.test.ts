import { describe, expect, test } from 'vitest';
import { callCli } from '../../support/cli.js';
import { fixtureRoot } from '../../support/roots.js';
import { useServer } from '../../support/server.js';

const server = useServer(fixtureRoot, ['--toolset', 'all']);
const pack = { pack_id: 'fixreg' };
const dated = { ...pack, as_of: '2025-06-01' };
const operator = (employees?) => ({ entity_roles: ['operator'], employees });
const id = (eid) => `fixreg:/akn/xx/act/2024/1~${eid}`;
const column = (items, key) => items.map((item) => item[key]);

describe('get_evidence_register', () => {
  const items = async (more) =>
    (await server.data('get_evidence_register', { ...dated, ...more })).evidence_items;

  test.each([
    [10, []],
    [50, [{ list: 'obligations', applicability: 'binds', citation_id: id('art_5__para_2') }]],
    [undefined, [{ list: 'undetermined', missing_facts: ['employees'] }]],
  ])('with %s employees, the register is as list_obligations decides', async (employees, rows) => {
    expect(await items({ entity_profile: operator(employees), evidence_type: 'Register' })).toMatchObject(
      rows,
    );
  });

  test('a duty has a row for each record, and the filter keeps one', async () => {
    expect(column(await items({ query: 'safeguards' }), 'evidence_type')).toEqual([
      'backups',
      'named_person',
      'recovery_plan',
    ]);
    expect(column(await items({ evidence_type: 'recovery plan' }), 'evidence_type')).toEqual([
      'recovery_plan',
    ]);
  });

  test.each([
    ['recurring', ['FIXREG-Art8-Ob1']],
    ['on request', ['FIXREG-Art7.2-Ob1']],
    [
      'incident_response',
      ['FIXREG-Art5.3-Ob1', 'FIXREG-Art5.4-Ob1', 'FIXREG-Art5.1-Ob1', 'FIXREG-Art5.2-Ob1'],
    ],
  ])('the workflow %s', async (workflow, atoms) => {
    expect(column(await items({ workflow }), 'atom_id')).toEqual(atoms);
  });

  test('an empty list names the filter that emptied it', async () => {
    const data = await server.data('get_evidence_register', {
      ...dated,
      duty_holder: 'authority',
      workflow: 'recurring',
    });
    expect(data).toMatchObject({ total: 0, emptied_by: 'workflow' });
    expect(data.warnings[0]).toContain('the 1 left by `duty_holder`');
    expect(data.packs).toMatchObject([
      { readiness_label: 'verified_published', limitations: [expect.any(String)] },
    ]);
  });
});

test.each([
  ['get_evidence_register', { pack_id: 'fixrag' }, 'pack_not_found', 'fixreg'],
  ['get_evidence_register', { ...pack, evidence_type: 'backup' }, 'invalid_arguments', 'backups'],
  ['get_penalty_facts', { ...pack, duty_holder: 'operater' }, 'invalid_arguments', 'operator'],
  ['get_penalty_facts', { ...pack, workflow: 'recuring' }, 'invalid_arguments', 'recurring'],
  ['get_legal_review_audit', { instrument: 'FIXRAG' }, 'invalid_arguments', 'FIXREG'],
  ['get_pack_diff', { ...pack, from: '2025.03' }, 'release_not_found', 'fixreg@2025.02'],
  ['list_pack_versions', { ...pack, release: '2020.01' }, 'release_not_served', 'fixreg@2025.04'],
  ['get_citation_context', { citation_id: id('art_5__para_9') }, 'unit_not_found', 'Article 5'],
  [
    'get_citation_context',
    { citation_id: 'fixreg:/akn/xx/act/2024/7~art_5' },
    'work_not_found',
    '/akn/xx/act/2024/1',
  ],
  ['get_citation_context', { citation_id: 'fixrag:/akn/xx/act/2024/1~art_5' }, 'pack_not_found', 'fixreg'],
  [
    'query_regulatory_graph',
    { pack_ids: ['fixreg'], start: 'FIXREG-Art5.2-Ob9' },
    'atom_not_found',
    'FIXREG-Art5.2-Ob1',
  ],
  ['query_regulatory_graph', { pack_ids: ['fixreg'], edge_type: 'exempt' }, 'invalid_arguments', 'exempts'],
  ['get_entity_profile', { entity_profile: { entity_roles: ['operater'] } }, 'invalid_arguments', 'operator'],
])('%s refuses %j with the nearest name', async (name, args, code, nearest) => {
  const error = await server.error(name, args);
  expect([error.code, error.candidates[0]]).toEqual([code, expect.stringContaining(nearest)]);
});

test.each([
  ['query_regulatory_graph', {}, 'pack_ids'],
  ['check_graph_applicability', { entity_profile: {} }, 'pack_ids'],
  ['list_relationships', {}, 'pack_ids'],
  ['get_evidence_register', {}, 'no pack'],
  ['get_contents', { offset: 500 }, '`offset` is `500`'],
])('%s refuses %j', async (name, args, words) => {
  expect((await server.error(name, args)).message).toContain(words);
});

test.each([
  [operator(10), '2025-06-01', 'applies', 'by Article 9 FIXREG'],
  [operator(10), '2024-08-01', 'applies_later', '2025-01-01'],
  [{}, '2025-06-01', 'undetermined', 'undetermined'],
  [{ entity_roles: ['controller'] }, '2025-06-01', 'does_not_apply', 'operator'],
])('check_applicability of %j on %s is %s', async (entity_profile, as_of, verdict, reason) => {
  const { summary, verdicts } = await server.data('check_applicability', { entity_profile, as_of });
  expect(summary).toEqual({ fixreg: verdict });
  expect(verdicts[0].reasons.join(' ')).toContain(reason);
  const { totals, questions } = await server.data('list_obligations', { entity_profile, as_of });
  expect(verdicts[0]).toMatchObject({ totals, questions });
});

test('get_entity_profile normalises a profile, and says what it leaves unknown', async () => {
  const data = await server.data('get_entity_profile', {
    entity_profile: {
      entity_roles: ['Operator', 'operator'],
      established_in: ['de'],
      facts: { keeps_register: true },
    },
  });
  expect(data.entity_profile).toEqual({
    entity_roles: ['operator'],
    established_in: ['DE'],
    facts: { 'fixreg.keeps_register': true },
  });
  expect(data.unknown_keys).toEqual(['employees']);
  expect(data.fields.find(({ key }) => key === 'entity_roles')).toMatchObject({
    state: 'given',
    values: ['authority', 'employee', 'operator'],
  });
});

describe('query_regulatory_graph', () => {
  const edges = async (more) => {
    const data = await server.data('query_regulatory_graph', {
      pack_ids: ['fixreg'],
      as_of: dated.as_of,
      ...more,
    });
    expect(data.warnings.join(' ')).toContain('does not show that two laws or provisions are independent');
    expect(new Set(column(data.nodes, 'id'))).toEqual(
      new Set(data.edges.flatMap(({ from, to }) => [from, to])),
    );
    return data.edges.map(({ from, type, to }) =>
      [from, type, to].map((name) => name.split(/[~#]/).at(-1)).join(' '),
    );
  };

  test('a norm has its text, its exemption and its penalty', async () => {
    expect(await edges({ start: 'FIXREG-Art5.2-Ob1' })).toEqual([
      'art_5__para_2 anchors FIXREG-Art5.2-Ob1',
      'art_9 exempts FIXREG-Art5.2-Ob1',
      'FIXREG-Art5.2-Ob1 penalty art_10__para_1',
    ]);
  });

  test('depth and direction bound the walk', async () => {
    const outward = { start: 'Article 9 FIXREG', direction: 'out' };
    const further = 'FIXREG-Art5.2-Ob1 penalty art_10__para_1';
    expect(await edges(outward)).toContain('art_9 derogates art_5__para_2');
    expect(await edges(outward)).not.toContain(further);
    expect(await edges({ ...outward, depth: 2 })).toContain(further);
    expect(
      await edges({ start: id('art_5__para_2'), direction: 'in', edge_type: 'contains', depth: 1 }),
    ).toEqual(['art_5 contains art_5__para_2']);
  });
});

test('each citation id of a register leads to the provision that it cites', async () => {
  const cited = [
    ...(await server.data('get_evidence_register', dated)).evidence_items,
    ...(await server.data('get_penalty_facts', dated)).penalty_facts,
    ...(await server.data('get_contents', dated)).contents,
  ];
  expect(cited.length).toBeGreaterThan(20);
  for (const { citation, citation_id } of cited)
    expect(await server.data('get_citation_context', { citation_id })).toMatchObject({
      citation_id,
      unit: { citation },
    });
});

test('get_citation_context takes a written citation, and answers for the day', async () => {
  const on = (as_of) => server.data('get_citation_context', { citation_id: 'Art. 5(3) FIXREG', as_of });
  const [before, after] = [await on('2025-02-01'), await on('2025-06-01')];
  expect(column([before, after], 'citation_id')).toEqual([id('art_5__para_3'), id('art_5__para_3')]);
  expect(before.unit.text).not.toBe(after.unit.text);
  expect(after.within.at(-1).citation).toBe('Article 5 FIXREG');
});

test('get_contents lists the units inside a part', async () => {
  const { contents } = await server.data('get_contents', { ...dated, under: 'Article 5' });
  expect(column(contents, 'eid')).toEqual([1, 2, 3, 4].map((number) => `art_5__para_${number}`));
});

test('versions lead to a diff, and so do change events', async () => {
  const { versions } = await server.data('list_pack_versions', pack);
  expect(column(versions, 'served')).toEqual([true, false]);
  const diff = await server.data('get_pack_diff', { ...pack, classification: 'substantive' });
  expect(diff.from).toBe(versions[1].release);
  expect(diff.changes).toMatchObject([{ citation_id: id('art_5__para_3'), atom_ids: ['FIXREG-Art5.3-Ob1'] }]);
  const [event] = (await server.data('list_change_events', pack)).change_events;
  expect((await server.data(event.diff.tool, event.diff.arguments)).totals).toEqual(event.totals);
  expect((await server.data('list_change_events', { since: '2025-03-02' })).emptied_by).toBe('since');
});

test('export_pack is a summary over MCP, and whole through the CLI', async () => {
  const [summary, whole] = [
    await server.call('export_pack', dated),
    await callCli(await fixtureRoot(), 'export_pack', dated),
  ];
  expect([summary.mcp.truncated, summary.data.complete, whole.data.complete]).toEqual([true, false, true]);
  expect(summary.data.totals).toMatchObject({
    units: whole.data.units.length,
    atoms: whole.data.atoms.length,
  });
  expect(summary.data.warnings[0]).toContain('lexpin call export_pack');
});

test('get_verification gives the five checks', async () => {
  const [{ checks }] = (await server.data('get_verification')).releases;
  expect(checks.filter(({ ok }) => ok).map(({ name }) => name)).toEqual([
    'signature',
    'trust',
    'digests',
    'provenance',
    'log_inclusion',
  ]);
});
