import { expect, test } from 'vitest';
import { callCli } from '../support/cli.js';
import { fullRoot, offlineRoot } from '../support/roots.js';
import { useServer } from '../support/server.js';
import { describeWithSources } from '../support/shared.js';

const company = (sector, employees?, annual_turnover_eur?, balance_sheet_eur = annual_turnover_eur) => ({
  entity_roles: ['controller'],
  established_in: ['DE'],
  sector_tags: [sector],
  employees,
  annual_turnover_eur,
  balance_sheet_eur,
});
const CLOUD = company('cloud_computing', 120, 20_000_000);
const events = { aware_at: '2026-03-27T14:30+01:00' };
const as_of = '2026-09-01';

const server = useServer(offlineRoot);
const register = (entity_profile, more = {}) =>
  server.data('list_obligations', { entity_profile, as_of, ...more });
const classesOf = ({ classifications }) => classifications.map(({ predicate }) => predicate.split('#')[1]);
const clocksOf = async (entity_profile) =>
  (await server.data('get_filing_calendar', { entity_profile, events })).calendar_items
    .filter(({ due }) => due)
    .map(({ citation, due }) => [citation, due]);

test.each([
  [CLOUD, 'important_entity', 'essential_entity'],
  [company('cloud_computing', 900, 200_000_000), 'essential_entity', 'important_entity'],
  [company('dns', 5, 400_000), 'essential_entity', 'important_entity'],
])('NIS2 classes %j as %s', async (profile, is, isNot) => {
  const classes = classesOf(await register(profile));
  expect(classes).toContain(is);
  expect(classes).not.toContain(isNot);
});

test('an unknown size leaves NIS2 undetermined, and is what is asked first', async () => {
  const { obligations, undetermined, questions } = await register(company('cloud_computing'), {
    pack_id: 'eu-nis2',
  });
  expect(obligations).toEqual([]);
  expect(undetermined[0].missing_facts).toContain('employees');
  expect(questions.slice(0, 3).map(({ fact }) => fact)).toContain('employees');
});

test('a class that is open is asked about, though every duty is settled', async () => {
  const { questions } = await register(company('cloud_computing', 120), { pack_id: 'eu-nis2' });
  expect(questions).toContainEqual(
    expect.objectContaining({
      fact: 'annual_turnover_eur',
      classifications: expect.arrayContaining(['essential_entity']),
    }),
  );
});

test('a list is one question, and no pack asks its own before it is known to matter', async () => {
  const facts = (await register({ entity_roles: ['controller'] })).questions.map(({ fact }) => fact);
  expect(facts).toEqual(expect.arrayContaining(['established_in', 'sector_tags']));
  expect(facts).toEqual([...new Set(facts)]);
  expect(facts.filter((fact) => fact.startsWith('facts.'))).toEqual([]);
});

test('a register across all packs takes few pages, and the first has its shape, grounds and limits', async () => {
  const pages = (await server.pages('list_obligations', { entity_profile: CLOUD, as_of })).map(
    ({ data }) => data,
  );
  const [first] = pages;
  const ids = pages.flatMap(({ obligations }) => obligations.map(({ id }) => id));
  expect(new Set(ids).size).toBe(first.totals.obligations);
  expect(ids).toEqual(expect.arrayContaining(['GDPR-Art33.1-Ob1', 'NIS2-Art23.4a-Ob1']));
  expect(ids.length / pages.length).toBeGreaterThan(15);
  const nis2 = first.packs.find(({ pack_id }) => pack_id === 'eu-nis2');
  expect(nis2.totals.obligations).toBe(ids.filter((id) => id.startsWith('NIS2')).length);
  expect(nis2.limitations.join()).toContain('national law');
  expect(first.assumptions['eu-gdpr']).toContain('not only_household_use');
  expect(first.ruled_out).toContainEqual({
    pack_id: 'us-hipaa',
    because: [expect.stringContaining('covered_entity')],
  });
});

test.each([
  ['2026-07-01', '2026-08-02'],
  ['2026-08-01', '2027-12-02'],
])('asked on %s, the deployer of an Annex III system has its duties from %s', async (day, start) => {
  const subjects = [
    {
      id: 'hiring',
      roles: ['ai_deployer'],
      facts: { annex_iii_uses: ['recruitment'], annex_i_products: [] },
    },
  ];
  const profile = { entity_roles: ['ai_deployer'], established_in: ['DE'], subjects };
  const { upcoming } = await register(profile, { as_of: day, pack_id: 'eu-ai-act', query: 'oversight' });
  const starts = upcoming
    .filter(({ unit_eid }) => unit_eid.startsWith('art_26'))
    .map(({ applies_from }) => applies_from);
  expect([...new Set(starts)]).toEqual([start]);
});

test('one moment gives every clock across packs, earliest first', async () => {
  expect(await clocksOf(CLOUD)).toEqual([
    ['Article 23(4)(a) NIS2', '2026-03-28T14:30+01:00'],
    ['Article 33(1) GDPR', '2026-03-30T14:30+01:00'],
    ['Article 23(4)(b) NIS2', '2026-03-30T14:30+01:00'],
    ['Article 23(4)(d) NIS2', '2026-04-30'],
  ]);
});

test('a trust service provider notifies within 24 hours, and its final report counts from that', async () => {
  const dues = (await clocksOf(company('trust_services'))).filter(([citation]) => citation.endsWith('NIS2'));
  expect(dues.map(([, due]) => due)).toEqual([
    '2026-03-28T14:30+01:00',
    '2026-03-28T14:30+01:00',
    '2026-04-28',
  ]);
});

test("a verdict carries its pack's limitations", async () => {
  const asked = {
    package: 'eu-nis2',
    kind: 'truth',
    predicate: 'important_entity',
    legalTime: as_of,
    entity_profile: CLOUD,
  };
  const { truthStatus, limitations } = await server.data('law_ask', asked);
  expect(truthStatus).toBe('TRUE_ONLY');
  expect(limitations.join()).toMatch(/not been reviewed by counsel.*national law/);
});

test('a fixed day that has passed is marked', async () => {
  const warningsOn = async (day) => {
    const { data } = await callCli(await offlineRoot(), 'get_filing_calendar', {
      entity_profile: CLOUD,
      as_of: day,
    });
    return data.calendar_items.find(({ due_by }) => due_by === '2025-01-17').warnings;
  };
  expect(await warningsOn('2025-01-17')).toBeUndefined();
  expect(await warningsOn('2025-01-18')).toEqual([expect.stringContaining('has passed')]);
});

describeWithSources('with and without the texts', () => {
  test('a register and a calendar have the same verdicts and citations', async () => {
    const everything = {
      ...company('banking', 800, 900_000_000),
      entity_roles: ['controller', 'ai_provider', 'covered_entity'],
    };
    const answers = async (root) => {
      const { data } = await callCli(root, 'list_obligations', {
        entity_profile: everything,
        as_of,
        limit: 1000,
      });
      const calendar = await callCli(root, 'get_filing_calendar', { entity_profile: everything, events });
      const verdicts = [
        data.classifications,
        ...['obligations', 'excluded', 'undetermined', 'upcoming'].map((list) =>
          data[list].map(({ id, citation }) => [id, citation]),
        ),
        calendar.data.calendar_items.map(({ citation, status, due }) => [citation, status, due]),
      ];
      return { labels: [...new Set(data.packs.map(({ readiness_label }) => readiness_label))], verdicts };
    };
    const [held, cited] = [await answers(await fullRoot()), await answers(await offlineRoot())];
    expect([held.labels, cited.labels]).toEqual([['verified_published'], ['citations_only']]);
    expect(cited.verdicts).toEqual(held.verdicts);
    expect(held.verdicts.filter((list) => list.length === 0)).toEqual([]);
  });
});
