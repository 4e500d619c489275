import { describe, expect, test } from 'vitest';
import { rootWithRules } from '../support/sample-pack.js';
import { useServer } from '../support/server.js';

const CHORES = Array.from(
  { length: 120 },
  (_, at) =>
    `duty CHORE${at} cite art_1 processor must "do chore ${at}" when wanted${at} every 1 year\ninput wanted${at} label en "${'a long label '.repeat(12)}"`,
);

const LAW = `
import eu-periods
effective from 2025-01-01
input outage
input harmless
event notified_at latest NOTICE
derived must_notify complete question label en "an outage must be notified to the authority"
derived notifiable_outage complete label en "an outage to be notified to the authority"
rule notify cite art_2 must_notify when notifiable_outage and profile.sector(dns)
rule notifiable cite art_2 notifiable_outage when outage
derived vital_or_useful_entity complete
rule vital cite art_1 vital_or_useful_entity when profile.employees >= 50

duty NOTICE cite art_2 controller or processor must "notify" upon outage recipient "the authority"
  within 72 hours of aware_at "learning of it" under elapsed
exemption no_harm cite art_9 lifts NOTICE upon harmless
duty WARNING cite art_3 vital_or_useful_entity must "warn" within 24 hours of aware_at "learning of it" under elapsed
duty FINAL cite art_4 controller must "report" within 1 month of notified_at "notifying" under elapsed
duty TELL cite art_5 controller must "tell" within "without delay" of aware_at "learning of it"
duty ENROL cite art_6 controller must "enrol" by 2025-01-17
duty LATER cite art_7 from 2027-01-01 controller must "file" within 24 hours of aware_at "learning of it" under elapsed
${CHORES.join('\n')}`;

const server = useServer(() =>
  rootWithRules(LAW, 'Invented: 50, 24 hours, 72 hours, 1 month, 17 January 2025.'),
);
const events = { aware_at: '2026-03-27T14:30+01:00' };
const profile = (facts = {}) => ({ entity_roles: ['controller'], employees: 60, facts });
const calendar = (more) => server.data('get_filing_calendar', { entity_profile: profile(), events, ...more });
const rows = (items) => items.map(({ atom_id, status, due }) => [atom_id, status, due].join(' ').trim());
const item = (data, id) =>
  [...data.calendar_items, ...data.not_running].find(({ atom_id }) => atom_id === id);

describe('after an event', () => {
  test('every clock is listed, earliest first, on the law of that day', async () => {
    const data = await calendar({});
    expect(rows(data.calendar_items)).toEqual([
      'WARNING owed 2026-03-28T14:30+01:00',
      'NOTICE conditional 2026-03-30T14:30+01:00',
      'FINAL owed 2026-04-30',
      'TELL owed',
      'ENROL owed',
    ]);
    expect(item(data, 'NOTICE').missing_facts).toEqual(['facts.sample.outage', 'facts.sample.harmless']);
    expect(item(data, 'FINAL')).toMatchObject({
      assumed_from: 'NOTICE',
      counted_from: '2026-03-30T14:30+01:00',
    });
    expect(rows(data.not_running)).toEqual(['LATER not_yet_applicable']);
    expect(data).toMatchObject({
      as_of: '2026-03-27',
      upcoming: [{ applies_from: '2027-01-01', atom_ids: ['LATER'] }],
    });
  });

  test('a later as_of does not start a clock that did not apply on the day of the event', async () => {
    expect(rows((await calendar({ as_of: '2027-06-01' })).not_running)).toEqual(['LATER not_yet_applicable']);
  });

  test('a lifted clock is apart with its provision, and stands in for nothing', async () => {
    const data = await calendar({ entity_profile: profile({ harmless: true }) });
    expect(data.not_running[0]).toMatchObject({ status: 'lifted', excluded_by: [{ eid: 'art_9' }] });
    expect(item(data, 'FINAL').due_unknown).toBe('Send the event `notified_at`.');
  });

  test('local times are read in the time zone, and a given event is not assumed', async () => {
    const data = await calendar({
      events: { aware_at: '2026-03-27 14:30', notified_at: '2026-03-28T00:15' },
      timezone: 'Europe/Berlin',
    });
    expect([item(data, 'NOTICE').due, item(data, 'FINAL').due]).toEqual([
      '2026-03-30T15:30+02:00',
      '2026-04-28',
    ]);
    expect(item(data, 'FINAL').assumed_from).toBeUndefined();
  });

  test('without a profile nothing is decided', async () => {
    const data = await calendar({ entity_profile: undefined });
    expect(new Set(data.calendar_items.map(({ status }) => status))).toEqual(new Set(['reported']));
  });

  test('the clocks are on the first page, and the pages hold everything once', async () => {
    const pages = [
      await calendar({ entity_profile: { ...profile(), entity_roles: ['controller', 'processor'] } }),
    ];
    while (pages.at(-1).next)
      pages.push(await server.data('get_filing_calendar', pages.at(-1).next.arguments));
    expect(pages.length).toBeGreaterThan(1);
    expect(pages[0].calendar_items.filter(({ kind }) => kind === 'deadline')).toHaveLength(4);
    expect(
      pages.flatMap((page) => [...page.calendar_items, ...page.not_running, ...page.upcoming]),
    ).toHaveLength(127);
  });

  test.each([
    [{ events: { awar_at: '2026-03-27' } }, 'On offer: aware_at, notified_at'],
    [{ events: { aware_at: '2026-03-27T14:30' } }, 'has no offset'],
    [{ events: { aware_at: 'yesterday' } }, 'events.aware_at'],
    [{ entity_profile: { employes: 3 } }, '"employees"'],
    [{ calendar: 'Utopia' }, 'unknown_calendar'],
  ])('%j is refused', async (given, words) => {
    const result = await server.client.callTool({ name: 'get_filing_calendar', arguments: given });
    expect(result.isError).toBe(true);
    expect(result.content[0].text).toContain(words);
  });
});

test('duty_holder takes any of several holders, and a part of a derived one', async () => {
  const held = async (duty_holder) =>
    (
      await server.data('list_obligations', { pack_id: 'sample', as_of: '2026-01-01', duty_holder })
    ).obligations.map(({ id }) => id);
  expect(await held('controller')).toContain('NOTICE');
  expect(await held('Vital entity')).toEqual(['WARNING']);
});

test("a pack's events and questions are listed, and a question is found first", async () => {
  expect(await server.data('get_pack', { pack_id: 'sample' })).toMatchObject({
    events: [{ name: 'aware_at' }, { name: 'notified_at', starts: ['FINAL'] }],
    questions: [{ name: 'must_notify' }],
  });
  const { candidates } = await server.data('law_search', {
    query: 'is this outage notifiable to the authority',
  });
  expect(candidates[0]).toMatchObject({ name: 'must_notify', question: true });
});

test("get_pack pages a pack's facts", async () => {
  const first = await server.data('get_pack', { pack_id: 'sample' });
  const second = await server.data('get_pack', first.next.arguments);
  expect([...first.profile.facts, ...second.profile.facts]).toHaveLength(122);
});

test("law_ask takes a profile's lists as complete", async () => {
  const ask = {
    kind: 'truth',
    predicate: 'must_notify',
    legalTime: '2026-01-01',
    facts: [{ predicate: 'outage' }],
  };
  const truthIn = async (sector) =>
    (await server.data('law_ask', { ...ask, entity_profile: { sector_tags: [sector] } })).truthStatus;
  expect([await truthIn('dns'), await truthIn('postal')]).toEqual(['TRUE_ONLY', 'FALSE_ONLY']);
});
