import { describe, expect, it } from 'vitest';
import { compileLaw } from '../../../src/rules/compile.js';
import { readPeriods } from '../../../src/pack/periods/read.js';
import { runLawTests } from '../../../src/rules/testing.js';

const LAW = `
effective from 2024-01-01
input outage
input harmless
input small
input listed(system: Subject)
input embedded(system: Subject)

derived vital complete classification question
rule by_place cite art_1 vital when profile.established_in(c) and profile.eu_member(c)

event notified_at label en "the notice was sent" latest NOTICE, QUICK
parameter cap: Money = 100 EUR cite art_9

duty NOTICE cite art_2
  controller or processor must "notify"
  upon outage
  within 72 hours of aware_at "learning of it" under elapsed
  penalty low
penalty low "a small fine" cite art_9 executes cap
exemption no_harm cite art_2 lifts NOTICE upon harmless
duty QUICK cite art_2 vital must "notify at once"
  within 24 hours of aware_at "learning of it" under elapsed
duty FINAL cite art_3 controller must "report"
  within 1 month of notified_at "notifying" under elapsed
duty TELL cite art_4 controller must "tell" within "without delay" of aware_at "learning of it"
duty ENROL cite art_5 controller must "enrol" every 2 years by 2025-01-17

derived begins(system: Subject, day: Date) complete
rule listed_first cite art_6 until 2026-06-01 begins(s, 2026-08-02) when listed(s)
rule listed_later cite art_6 from 2026-06-01 begins(s, 2027-12-02) when listed(s)
rule embedded_last cite art_6 begins(s, 2028-08-02) when embedded(s)
duty WATCH cite art_7 ai_deployer of s must "watch it" applies from begins
`;

const compile = (text) =>
  compileLaw({
    pack: 'example',
    files: [{ name: 'example.law', text: LAW + text }],
    imports: [],
    ...readPeriods('packs/eu-periods', 'example'),
  });

function failures(day, body) {
  const { program, tests } = compile(`test "case" on ${day} ${body}`);
  return runLawTests(program, tests).flatMap((result) => result.failures.map(({ message }) => message));
}

const AWARE = 'given aware_at(2026-03-28T00:30+01:00)';
const DEPLOYER = 'given profile.subject_role("x", ai_deployer)';

describe('holders, occasions and clocks', () => {
  it.each([
    'given profile.role(processor) expect register NOTICE is binds',
    'given profile.role(employer) closed profile.role(_) expect register NOTICE is out_of_scope',
    'given profile.established_in("DE") expect register QUICK is binds',
    'given profile.established_in("NO") closed profile.established_in(_) expect register QUICK is out_of_scope',
    'expect register QUICK is undetermined',
    'given profile.role(processor), harmless expect register NOTICE is binds expect norm NOTICE is exempted',
    'given profile.role(processor), not outage expect register NOTICE is binds expect norm NOTICE is absent',
    `${AWARE} expect norm NOTICE due 2026-03-30T23:30Z`,
    `${AWARE} closed profile.established_in(_) expect norm FINAL due 2026-04-30`,
    `${AWARE}, profile.established_in("DE") expect norm FINAL due 2026-04-29`,
    `${AWARE}, notified_at(2026-03-28T00:45+01:00) expect norm FINAL due 2026-04-28`,
    'expect norm ENROL due 2025-01-17',
  ])('%s', (body) => expect(failures('2026-03-28', body)).toEqual([]));

  it('counts nothing from words, and reports a wrong expectation', () => {
    expect(
      failures('2026-03-28', `${AWARE} expect norm TELL due 2026-03-28 expect register TELL is binds`),
    ).toEqual([
      expect.stringContaining('no period to count: without delay'),
      expect.stringContaining('expected binds, got undetermined, missing'),
    ]);
  });
});

describe('applies from', () => {
  it.each([
    ['2026-01-01', ', listed("x")', 'upcoming', '2026-08-02'],
    ['2023-01-01', ', listed("x")', 'upcoming', '2026-08-02'],
    ['2026-09-01', ', listed("x")', 'upcoming', '2027-12-02'],
    ['2027-12-02', ', listed("x")', 'binds', '2027-12-02'],
    ['2027-12-01', ', embedded("x")', 'upcoming', '2027-12-02'],
    ['2027-12-02', ', embedded("x")', 'undetermined', '2027-12-02'],
    ['2027-12-02', ', embedded("x"), not listed("x")', 'upcoming', '2028-08-02'],
    ['2028-08-02', ', embedded("x")', 'binds', '2028-08-02'],
  ])('on %s%s it is %s from %s', (day, facts, place, start) => {
    const expected = `expect register WATCH is ${place} expect register WATCH applies from ${start}`;
    expect(failures(day, `${DEPLOYER}${facts} ${expected}`)).toEqual([]);
  });

  it('is out of scope where the rules leave no day', () => {
    const body = `${DEPLOYER}, not listed("x"), not embedded("x") expect register WATCH is out_of_scope`;
    expect(failures('2030-01-01', body)).toEqual([]);
  });

  it('holds dates and the figures of a penalty to their text', () => {
    const stated = compile('').citations.flatMap(({ cite, figures }) =>
      figures.map(({ value }) => `${cite.eid} ${value}`),
    );
    expect(stated).toEqual(expect.arrayContaining(['art_5 2025-01-17', 'art_6 2027-12-02']));
    expect(stated.filter((line) => line.startsWith('art_9'))).toHaveLength(2);
  });
});

it.each([
  ['event aware_at', 'is built in'],
  ['event sent_at latest TELL', 'has no one due time'],
  ['event a_at latest A duty A cite art_1 vital must "a" within 1 day of a_at "a"', 'itself waits on'],
  ['duty A cite art_1 vital must "a" penalty high', 'no penalty `high`'],
  ['duty A cite art_1 vital must "a" applies from begins', 'cannot give this norm its date'],
  ['duty A cite art_1 begins must "a"', 'cannot hold this norm'],
  ['input big question', 'Only a derived predicate'],
  ['derived big(size: Integer) classification', 'no argument, or one Subject'],
])('refuses %s', (text, message) => expect(() => compile(text)).toThrow(message));
