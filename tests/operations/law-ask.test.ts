import { describe, expect, test } from 'vitest';
import { callCli, lexpinJson } from '../support/cli.js';
import { rootWithRules } from '../support/sample-pack.js';
import { fixtureRoot, fullRoot, offlineRoot } from '../support/roots.js';
import { useServer } from '../support/server.js';
import { describeWithSources } from '../support/shared.js';

const fact = (predicate, ...args) => ({ predicate, args });

const loss = (amount, legalTime) => ({
  kind: 'truth',
  package: 'fixreg',
  predicate: 'reportable',
  args: ['x'],
  facts: [fact('incident_loss', 'x', amount)],
  legalTime,
});

describe("the reference's question", () => {
  const server = useServer(offlineRoot);
  const feeding = (minutes, children?) => ({
    kind: 'truth',
    package: 'kz-labour-code',
    predicate: 'feeding_break_too_short',
    args: ['Айгуль', 'Работодатель'],
    facts: [
      fact('child_feeding_break_minutes', 'Айгуль', 'Работодатель', minutes),
      ...(children === undefined ? [] : [fact('children_under_eighteen_months', 'Айгуль', children)]),
    ],
    legalTime: '2026-09-01',
  });

  test.each([
    [20, 1, 'TRUE_ONLY'],
    [30, 1, 'FALSE_ONLY'],
    [35, 1, 'FALSE_ONLY'],
    [45, 2, 'TRUE_ONLY'],
    [70, undefined, 'FALSE_ONLY'],
  ])('%i minutes with %s children is %s, under Article 82', async (minutes, children, truthStatus) => {
    const answer = await server.data('law_ask', feeding(minutes, children));
    expect(answer).toMatchObject({
      truthStatus,
      jurisdiction: 'KZ',
      nature: 'law',
      resultHash: expect.stringMatching(/^[0-9a-f]{64}$/),
    });
    for (const { citation, eid } of answer.provenance)
      expect((await server.data('get_unit', { eid: citation })).unit.eid).toBe(eid);
    expect(answer.provenance[0].eid).toMatch(/^art_82/);
  });

  test('with the minutes alone it names the number of children, and nothing else', async () => {
    const answer = await server.data('law_ask', feeding(20));
    expect(answer).toMatchObject({
      truthStatus: 'NEITHER',
      reason: 'missing_facts',
      missingInputs: [
        {
          predicate: 'kz-labour-code#children_under_eighteen_months',
          args: ['Айгуль', '?count'],
          condition: expect.stringContaining('count = 1'),
        },
      ],
    });
    expect(answer.whyNot[0].premises.map(({ status }) => status)).toContain('undefined');
  });

  test('before the Code, no rule is in force, which is not a no', async () => {
    expect(await server.data('law_ask', { ...feeding(20, 1), legalTime: '2010-01-01' })).toMatchObject({
      truthStatus: 'NEITHER',
      reason: 'no_rule_in_force',
    });
  });

  test('collect gives back a value, and knows that it is the only one', async () => {
    const asked = {
      ...feeding(25),
      kind: 'collect',
      predicate: 'child_feeding_break_minutes',
      args: ['Айгуль', 'Работодатель', '?minutes'],
    };
    expect(await server.data('law_ask', asked)).toMatchObject({ rows: [{ minutes: 25 }], complete: true });
  });

  test('the hash ignores the order and spelling of the facts, and nothing that matters', async () => {
    const hash = async (asked) => (await server.data('law_ask', asked)).resultHash;
    const base = feeding(20, 1);
    const respelled = {
      ...feeding('20', '1'),
      package: undefined,
      predicate: 'kz-labour-code#feeding_break_too_short',
      proof: true,
    };
    expect(await hash({ ...respelled, facts: [...respelled.facts.toReversed(), base.facts[0]] })).toBe(
      await hash(base),
    );
    expect(
      new Set([
        await hash(base),
        await hash(feeding(21, 1)),
        await hash({ ...base, legalTime: '2026-09-02' }),
      ]).size,
    ).toBe(3);
  });

  test.each([
    ['de-bgb-periods', 'bgb-event', '2026-03-06', '14 days', '2026-03-20'],
    ['de-bgb-periods', 'bgb-event', '2026-01-31', '1 month', '2026-03-02'],
    ['de-bgb-periods', 'bgb-event', '2026-03-20', 'P2W', '2026-04-07'],
    ['eu-periods', 'eu-1182-71', '2026-01-31', '1 month', '2026-03-02'],
    [undefined, 'eu-1182-71', '2026-03-06', '2 days', '2026-03-10'],
    ['eu-periods', 'elapsed', '2026-03-27T14:30+01:00', '72 hours', '2026-03-30T15:30+02:00'],
  ])('%s, %s: %s and %s is %s', async (pack, policy, after, period, due) => {
    const answer = await server.data('law_ask', {
      kind: 'deadline',
      package: pack,
      policy,
      calendar: 'DE',
      timezone: 'Europe/Berlin',
      after,
      period,
    });
    expect(answer.due).toBe(due);
    expect(answer.steps).not.toEqual([]);
  });

  const days = { kind: 'deadline', after: '2026-03-06', period: '14 days' };

  test.each([
    [
      { ...feeding(20), predicate: 'feeding_break_to_short' },
      'unknown_predicate',
      /Nearest: kz-labour-code#feeding_break_too_short/,
    ],
    [{ ...feeding(20), args: ['Айгуль'] }, 'wrong_arity', /employee: Employee, employer: Employer/],
    [feeding('twenty'), 'wrong_type', /whole number/],
    [feeding(20.5), 'wrong_type', /whole number/],
    [feeding('?minutes'), 'wrong_type', /leave the fact out/],
    [
      { ...feeding(20), facts: [...feeding(20).facts, ...feeding(25).facts] },
      'conflicting_values',
      /two values for `minutes`/,
    ],
    [{ ...feeding(20), facts: [fact('feeding_break_too_short', 'a', 'b')] }, 'derived_fact', /stipulated/],
    [{ ...feeding(20), legalTime: '2026-02-30' }, 'invalid_arguments', /real day/],
    [{ ...feeding(20), legalTime: undefined }, 'invalid_arguments', /`legalTime` is required/],
    [{ ...feeding(20), period: '1 day' }, 'invalid_arguments', /does not read `period`/],
    [{ ...feeding(20), package: 'eu-eidas' }, 'not_modelled', /does not show/],
    [{ ...loss('7000 EUR', '2025-02-01'), package: undefined }, 'unknown_predicate', /fixture/],
    [loss('7000 USD', '2025-02-01'), 'mixed_currencies', /one currency/],
    [loss(7000, '2025-02-01'), 'wrong_type', /600\.00 EUR/],
    [
      { kind: 'calc', package: 'fixreg', expression: '1 / (2 - 2)', legalTime: '2025-02-01' },
      'division_by_zero',
      /zero/,
    ],
    [
      {
        kind: 'calc',
        package: 'fixreg',
        expression: 'incident_report_threshold_eur',
        legalTime: '2020-01-01',
      },
      'parameter_gap',
      /modelled from/,
    ],
    [{ kind: 'calc', package: 'fixreg', expression: '1 +', legalTime: '2025-02-01' }, 'invalid_law', /1 \+/],
    [days, 'MISSING_POLICY', /bgb-event.*eu-1182-71/],
    [{ ...days, policy: 'bgb-event', calendar: 'DE', after: '2050-03-06' }, 'outside_calendar', /2035/],
    [{ ...days, policy: 'eu-1182-71' }, 'missing_calendar', /calendar/],
    [{ ...days, policy: 'bgb-event', period: 'a fortnight' }, 'invalid_period', /14 days/],
  ])('bad input is a typed error that says what to send: %#', async (asked, code, words) => {
    const error = await server.error('law_ask', asked);
    expect([error.code, `${error.message} ${error.hint}`]).toEqual([code, expect.stringMatching(words)]);
  });

  describeWithSources('with the official texts', () => {
    test('the hash is the same, in another time zone and locale too', async () => {
      const env = { TZ: 'Asia/Kathmandu', LC_ALL: 'tr_TR.UTF-8' };
      const { data } = await lexpinJson(
        ['call', 'law_ask', JSON.stringify(feeding(20, 1)), '--root', await fullRoot()],
        { env },
      );
      expect(data.resultHash).toBe((await server.data('law_ask', feeding(20, 1))).resultHash);
    });
  });
});

describe('the fixture', () => {
  const server = useServer(fixtureRoot);

  test('EUR 7000 is reportable before the amendment and not after, with a proof that cites the law', async () => {
    expect(await server.data('law_ask', { ...loss('7000.00 EUR', '2025-02-01'), proof: true })).toMatchObject(
      {
        truthStatus: 'TRUE_ONLY',
        proof: [
          {
            by: 'rule',
            citation: 'Article 5(3) FIXREG',
            premises: [1],
            checks: ['7000.00 EUR > 5000.00 EUR'],
          },
          { by: 'given' },
        ],
      },
    );
    expect(await server.data('law_ask', loss('7000.00 EUR', '2025-06-01'))).toMatchObject({
      truthStatus: 'FALSE_ONLY',
      whyNot: [{ outcome: 'fails', premises: [{ status: 'satisfied' }, { status: 'not_satisfied' }] }],
    });
  });

  test('calc is exact, names the parameters that it read, and gives unknown as null', async () => {
    const calc = (expression) =>
      server.data('law_ask', { kind: 'calc', expression, legalTime: '2025-06-01' });
    expect(await calc('incident_report_threshold_eur / 3 * 3')).toMatchObject({
      value: '10000.00 EUR',
      parameters: [{ value: '10000.00 EUR', eid: 'art_5__para_3' }],
    });
    expect([(await calc('0.1 + 0.2')).value, (await calc('1 > 2')).value]).toEqual(['0.3', false]);
    expect(await calc('profile.employees < 50')).toMatchObject({
      value: null,
      missingInputs: [{ condition: 'employees < 50' }],
    });
  });

  test.each([
    ['2025-06-02', [], 'active'],
    ['2025-06-10', [], 'active'],
    ['2025-06-02', [{ ...fact('reported', 'x'), negated: true }], 'active'],
    ['2025-06-10', [{ ...fact('reported', 'x'), negated: true }], 'violated'],
    ['2025-06-10', [fact('reported', 'x'), fact('reported_at', 'x', '2025-06-03T09:00Z')], 'fulfilled'],
  ])('on %s, with %j, the report is %s', async (legalTime, more, status) => {
    const facts = [
      fact('profile.role', 'operator'),
      fact('incident_loss', 'x', '20000 EUR'),
      fact('aware_at', 'x', '2025-06-01T10:00Z'),
      ...more,
    ];
    const { positions } = await server.data('law_ask', {
      kind: 'positions',
      norm: 'FIXREG-Art5.4-Ob1',
      facts,
      legalTime,
    });
    expect(positions).toMatchObject([
      {
        modality: 'duty',
        holder: 'operator',
        counterparty: 'the authority',
        status,
        due: '2025-06-04T10:00+00:00',
      },
    ]);
  });

  test('with no facts every modality is there, and nothing is active', async () => {
    const positions = (await server.pages('law_ask', { kind: 'positions', legalTime: '2026-06-01' })).flatMap(
      ({ data }) => data.positions,
    );
    expect([...new Set<string>(positions.map(({ modality }) => modality))].sort()).toEqual([
      'duty',
      'immunity',
      'liberty',
      'power',
      'prohibition',
    ]);
    expect([...new Set(positions.map(({ status }) => status))]).toEqual(['undetermined']);
  });

  test("a norm's term is counted only under a named policy", async () => {
    const asked = {
      kind: 'deadline',
      norm: 'FIXREG-Art5.4-Ob1',
      after: '2025-06-01T10:00Z',
      legalTime: '2025-06-01',
    };
    expect(await server.error('law_ask', asked)).toMatchObject({
      code: 'MISSING_POLICY',
      hint: expect.stringContaining('fixreg-periods'),
    });
    expect((await server.data('law_ask', { ...asked, policy: 'fixreg-periods' })).due).toBe(
      '2025-06-04T10:00+00:00',
    );
  });
});

describe('exceptions, presumptions and conflicts', () => {
  let root;
  const server = useServer(
    async () =>
      (root = await rootWithRules(`
    entity Person
    input employed(person: Person)
    input age(person: Person, years: Integer) one years
    input banned(person: Person) presumed false
    input unrelated(person: Person) presumed false
    input link(from_person: Person, to_person: Person)
    derived allowed(person: Person)
    derived listed(person: Person)
    derived shown(person: Person)
    derived reaches(from_person: Person, to_person: Person) complete
    derived crowd(a: Person, b: Person, c: Person, d: Person) complete
    default rule may_work cite art_1 allowed(p) when employed(p)
    default rule minors cite art_2 overrides may_work not allowed(p) when age(p) < 18
    blocker ban cite art_3 blocks may_work(p) when banned(p)
    rule idle cite art_3 allowed(p) when unrelated(p) and age(p) = 50
    rule list cite art_4 listed(p) when employed(p)
    rule unlist cite art_5 not listed(p) when age(p) < 18
    rule show cite art_6 shown(p) when listed(p)
    rule step cite art_7 reaches(a, b) when link(a, b)
    rule chain cite art_7 reaches(a, c) when link(a, b) and reaches(b, c)
    rule everyone cite art_8 crowd(a, b, c, d) when employed(a) and employed(b) and employed(c) and employed(d)
  `)),
  );
  const question = (predicate, args, facts, more = {}) => ({
    kind: 'truth',
    predicate,
    args,
    facts,
    legalTime: '2025-01-01',
    ...more,
  });
  const ask = (...parts) => server.data('law_ask', question(...parts));

  test('an unknown exception is "would hold unless", never a silent yes', async () => {
    expect(await ask('allowed', ['A'], [fact('employed', 'A')])).toMatchObject({
      truthStatus: 'NEITHER',
      summary: expect.stringContaining('would hold unless Article 2'),
      missingInputs: [{ predicate: 'sample#age', condition: 'years < 18' }],
    });
  });

  test('the presumption that kept a blocker out is listed, and one that did not matter is not', async () => {
    expect(await ask('allowed', ['A'], [fact('employed', 'A'), fact('age', 'A', 30)])).toMatchObject({
      truthStatus: 'TRUE_ONLY',
      assumptions: [{ predicate: 'sample#banned', args: ['A'], negated: true }],
    });
  });

  test('why_not names what defeats a rule', async () => {
    const { truthStatus, whyNot } = await ask(
      'allowed',
      ['A'],
      [fact('employed', 'A'), fact('age', 'A', 16)],
      { kind: 'why_not' },
    );
    expect(truthStatus).toBe('FALSE_ONLY');
    expect(whyNot).toContainEqual(
      expect.objectContaining({
        rule: 'sample#may_work',
        outcome: 'defeated',
        defeatedBy: [expect.objectContaining({ rule: 'sample#minors', established: true })],
      }),
    );
  });

  test('unranked opposites are BOTH, and a goal that depends on them says so', async () => {
    const facts = [fact('employed', 'A'), fact('age', 'A', 16)];
    expect((await ask('listed', ['A'], facts)).truthStatus).toBe('BOTH');
    const { conflicts, warnings } = await ask('shown', ['A'], facts);
    expect(conflicts[0].proof.slice(0, 2).map(({ eid }) => eid)).toEqual(['art_4', 'art_5']);
    expect(warnings.join()).toContain('conflict');
  });

  test('a stipulated fact settles its predicate', async () => {
    const facts = [fact('employed', 'A'), { ...fact('listed', 'A'), negated: true, stipulated: true }];
    expect(await ask('shown', ['A'], facts)).toMatchObject({
      truthStatus: 'NEITHER',
      reason: 'no_rule_applies',
      missingInputs: [],
      warnings: expect.arrayContaining([expect.stringMatching(/stipulates \S+#listed:/)]),
    });
  });

  test('rows are complete only once the case closes the range', async () => {
    const asked = ['reaches', ['A', '?who'], [fact('link', 'A', 'B'), fact('link', 'B', 'C')]];
    expect(await ask(...asked, { kind: 'collect' })).toMatchObject({
      rows: [{ who: 'B' }, { who: 'C' }],
      complete: false,
    });
    expect((await ask(...asked, { kind: 'collect', closed: [fact('link', '?', '?')] })).complete).toBe(true);
  });

  test('a long proof comes in pages, and whole from the CLI', async () => {
    const links = Array.from({ length: 60 }, (_, at) => fact('link', `n${at}`, `n${at + 1}`));
    const asked = question('reaches', ['n0', 'n60'], links, { proof: true });
    const pages = await server.pages('law_ask', asked);
    expect(pages.length).toBeGreaterThan(1);
    expect(pages.map(({ data }) => data.truthStatus)).toEqual(pages.map(() => 'TRUE_ONLY'));
    expect(pages.flatMap(({ data }) => data.proof)).toEqual(
      (await callCli(root, 'law_ask', asked)).data.proof,
    );
  });

  test('an exhausted budget is an error, never a partial answer', async () => {
    const staff = Array.from({ length: 200 }, (_, at) => fact('employed', `p${at}`));
    expect(
      (await server.error('law_ask', question('crowd', ['?', '?', '?', '?'], staff, { kind: 'collect' })))
        .code,
    ).toBe('budget_exhausted');
  });
});
