import { describe, expect, test } from 'vitest';
import { rootWithRules } from '../support/sample-pack.js';
import { offlineRoot } from '../support/roots.js';
import { useServer } from '../support/server.js';

const REGISTER = 'FIXREG-Art5.2-Ob1';
const LISTS = ['obligations', 'excluded', 'undetermined', 'upcoming', 'entitlements'];
const ids = (atoms) => atoms.map(({ id }) => id);

describe('the bundled packs', () => {
  const server = useServer(offlineRoot);
  const register = (entity_profile, more = {}) =>
    server.data('list_obligations', { pack_id: 'fixreg', as_of: '2025-06-01', entity_profile, ...more });
  const operator = (employees?) => ({ entity_roles: ['operator'], employees });

  test.each([
    [10, 'excluded'],
    [49, 'excluded'],
    [50, 'obligations'],
    [undefined, 'undetermined'],
  ])('with %s employees the register duty is under %s', async (employees, list) => {
    const data = await register(operator(employees));
    expect(LISTS.filter((name) => ids(data[name]).includes(REGISTER))).toEqual([list]);
    expect(ids(data.obligations)).toContain('FIXREG-Art5.3-Ob1');
  });

  test('an exemption is cited, and an unknown size is asked for', async () => {
    expect((await register(operator(10))).excluded).toMatchObject([
      { excluded_by: [{ eid: 'art_9', citation: 'Article 9 FIXREG' }] },
    ]);
    expect(await register(operator())).toMatchObject({
      undetermined: [{ missing_facts: ['employees'] }],
      questions: [{ fact: 'employees', condition: 'employees < 50' }],
    });
  });

  test('a profile sent as a string, in another letter case, is the same profile', async () => {
    expect(await register('{"entity_roles": ["Operator"], "employees": "10"}')).toEqual({
      ...(await register(operator(10))),
      receipt_id: expect.any(String),
    });
  });

  test('before the act applies its duties are upcoming, the nearest first', async () => {
    const { obligations, upcoming } = await register(operator(100), { as_of: '2024-08-01' });
    expect(obligations).toEqual([]);
    expect([upcoming[0].applies_from, upcoming.at(-1).applies_from]).toEqual(['2025-01-01', '2026-01-01']);
  });

  test('a list that rules a pack out is named, and a pack without duties is no empty success', async () => {
    expect((await register({ entity_roles: ['controller'] })).ruled_out).toEqual([
      { pack_id: 'fixreg', because: [expect.stringMatching(/^`entity_roles` lacks .* operator/)] },
    ]);
    const all = await server.data('list_obligations', {
      entity_profile: { entity_roles: ['controller', 'operator'] },
    });
    expect(all.not_modelled).toContain('eu-eidas');
    expect(all.packs.map(({ pack_id }) => pack_id)).not.toContain('fixreg');
  });

  test('a duty whose earlier wording is not held is undetermined before it, not upcoming', async () => {
    const data = await register(
      { entity_roles: ['employer'], established_in: ['KZ'] },
      { pack_id: 'kz-labour-code', as_of: '2025-01-01', query: 'nursing' },
    );
    expect([data.upcoming, data.obligations]).toEqual([[], []]);
    expect(data.undetermined[0]).toMatchObject({
      status: 'not_modelled',
      applies_from: null,
      modelled_from: '2026-01-20',
    });
  });

  test("an employer in another country is ruled out of a country's code", async () => {
    const data = await register(
      { entity_roles: ['employer'], established_in: ['DE'] },
      { pack_id: 'kz-labour-code', as_of: '2026-09-01' },
    );
    expect(data).toMatchObject({ total: 0, ruled_out: [{ pack_id: 'kz-labour-code' }] });
  });

  test('filters narrow the lists, and say when they emptied them', async () => {
    expect(ids((await register(undefined, { query: 'registers' })).obligations)).toEqual([REGISTER]);
    expect(
      (await register(undefined, { duty_holder: 'authority' })).obligations.every(
        ({ actor }) => actor === 'authority',
      ),
    ).toBe(true);
    expect((await register(undefined, { query: 'zebra' })).warnings.join()).toContain('passes the `query`');
  });

  test('a large register comes in bounded pages, each atom once', async () => {
    const pages = await server.pages('list_obligations', { pack_id: 'kz-labour-code', as_of: '2026-09-01' });
    const all = pages.flatMap(({ data }) => LISTS.flatMap((list) => ids(data[list])));
    expect([all.length, new Set(all).size]).toEqual([pages[0].data.total, pages[0].data.total]);
  });

  test.each([
    [{}, 'invalid_arguments', /`entity_profile` or `pack_id`/],
    [{ pack_id: 'eu-eidas' }, 'not_modelled', /does not mean that there are none/],
    [{ entity_profile: { entity_roles: ['controler'] } }, 'invalid_arguments', /Nearest: controller/],
    [{ entity_profile: { employes: 3 } }, 'invalid_arguments', /Nearest: employees/],
    [{ entity_profile: { established_in: ['UK'] } }, 'invalid_arguments', /Send GB/],
    [
      { entity_profile: { facts: { 'fixreg.keeps_registr': true } } },
      'unknown_predicate',
      /Nearest: fixreg.keeps_register/,
    ],
  ])('refuses %j', async (asked, code, words) => {
    const error = await server.error('list_obligations', asked);
    expect([error.code, `${error.message} ${error.hint}`]).toEqual([code, expect.stringMatching(words)]);
  });

  test.each([
    ['2025-02-01', 5000],
    ['2025-06-01', 10_000],
  ])('on %s the threshold atom executes %i, and quotes the words that say so', async (as_of, value) => {
    const { atom } = await server.data('get_atom', { atom_id: 'FIXREG-Art5.3-Ob1', as_of });
    expect(atom).toMatchObject({
      modality: 'duty',
      actor: 'operator',
      unit_eid: 'art_5__para_3',
      executable: [{ name: 'incident_report_threshold_eur', value, unit: 'EUR' }],
    });
    const { unit, atoms } = await server.data('get_unit', { eid: atom.citation, as_of });
    expect(unit.text.slice(atom.span.start, atom.span.end)).toBe(atom.quoted_text);
    expect(atom.quoted_text).toContain(`EUR ${value}`);
    expect(atoms).toEqual([atom]);
  });

  test('an unknown atom is an error with the nearest ids', async () => {
    expect(await server.error('get_atom', { atom_id: 'FIXREG-Art5.3-Ob9' })).toMatchObject({
      code: 'atom_not_found',
      candidates: expect.arrayContaining(['FIXREG-Art5.3-Ob1']),
    });
  });

  test('a search decides applicability only with a profile, and only where duties are modelled', async () => {
    const search = (more) =>
      server.data('search_regulation', {
        query: 'Article 5(2)',
        pack_id: 'fixreg',
        limit: 1,
        ...more,
      });
    expect(await search({})).toMatchObject({ applicability: 'reported', atoms: [{ id: REGISTER }] });
    expect(await search({ entity_profile: operator(10) })).toMatchObject({
      applicability: 'decided',
      atoms: [{ id: REGISTER, applicability: 'exempted' }],
    });
    expect(await search({ entity_profile: operator(10), pack_id: 'eu-eidas' })).toMatchObject({
      applicability: 'reported',
      atoms_note: expect.stringContaining('eu-eidas'),
    });
  });

  test('get_pack lists the profile values that a pack reads', async () => {
    expect((await server.data('get_pack', { pack_id: 'fixreg' })).profile.values).toEqual({
      employees: [],
      entity_roles: ['authority', 'employee', 'operator'],
    });
  });

  test('a provision that a pack only cites has no text, and one that it does not cite is not called absent', async () => {
    expect((await server.data('get_unit', { eid: 'Article 3(4) Regulation 1182/71' })).unit).toMatchObject({
      eid: 'art_3__para_4',
      text: null,
      text_status: 'not_fetched',
      sha256: null,
    });
    expect((await server.error('get_unit', { eid: 'Article 6 Regulation 1182/71' })).code).toBe(
      'unit_not_held',
    );
  });
});

describe('subjects and start dates', () => {
  const later = [2036, 2031, 2034, 2032, 2035, 2033].map(
    (year, at) => `duty Later${at} cite art_${at + 4} from ${year}-01-01 processor must "prepare"`,
  );
  const server = useServer(() =>
    rootWithRules(`
    input risky(system: Subject)
    derived high_risk(system: Subject) complete classification label en "{system} is high-risk"
    rule by_risk cite art_1 high_risk(s) when risky(s)
    duty Document cite art_2 ai_provider of s must "document it" when high_risk(s)
    duty Watch cite art_3 ai_deployer of s must "watch it" when high_risk(s)
    ${later.join('\n')}
  `),
  );
  const register = (entity_profile, more = {}) =>
    server.data('list_obligations', { entity_profile, as_of: '2025-01-01', ...more });
  const pairs = (atoms) => atoms.map(({ id, subject }) => [id, subject]);

  test('each subject has its own roles and facts', async () => {
    const subjects = [
      { id: 'scorer', roles: ['ai_provider'], facts: { 'sample.risky': true } },
      { id: 'chat', roles: ['ai_deployer'] },
      { id: 'toy', roles: ['ai_provider'], facts: { risky: false } },
    ];
    const data = await register({ entity_roles: [], subjects });
    expect([pairs(data.obligations), pairs(data.undetermined)]).toEqual([
      [['Document', 'scorer']],
      [['Watch', 'chat']],
    ]);
    expect(data.questions).toMatchObject([{ fact: 'facts.sample.risky', subject: 'chat' }]);
    expect(data.classifications).toMatchObject([
      { label: 'scorer is high-risk', citations: ['Article 1 Sample Act'] },
    ]);
  });

  test('a role without a named subject is still about something', async () => {
    expect(ids((await register({ entity_roles: ['ai_provider'] })).undetermined)).toEqual(['Document']);
    expect(
      ids((await register({ entity_roles: ['ai_provider'], facts: { 'sample.risky': true } })).obligations),
    ).toEqual(['Document']);
  });

  test('six upcoming duties with a limit of five come nearest first, with the total and the rest', async () => {
    const pages = await server.pages('list_obligations', {
      entity_profile: { entity_roles: ['processor'] },
      as_of: '2025-01-01',
      limit: 5,
    });
    expect(
      pages.map(({ data }) => data.upcoming.map(({ applies_from }) => Number(applies_from.slice(0, 4)))),
    ).toEqual([[2031, 2032, 2033, 2034, 2035], [2036]]);
    expect(pages[0].data.total).toBe(6);
  });
});
