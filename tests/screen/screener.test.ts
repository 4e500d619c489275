import { describe, expect, test } from 'vitest';
import { runScreeningExamples } from '../../src/screen/examples.js';
import { element, matched, rule, sample, screen, screenerOf, screeningOf } from './screeners.js';

const bound = (severity, authority = 'read', more = {}) => ({ authority, severity, ...more });

describe('a phrase rule', () => {
  const state = { binds: { CA: bound('high') } };
  const both = { binds: { US: bound('low'), CA: bound('high') } };
  const exempt = (severity, more) => ({
    exemptions: [{ when: { senior: true }, severity, because: 'Seniors.', ...more }],
  });
  const senior = { context: { senior: true } };
  test.each([
    ['binds within its region', {}, { region: 'CA' }, ['high', null]],
    ['does not bind above its region', state, {}, undefined],
    [
      'is advisory elsewhere if so marked',
      { ...state, elsewhere: 'advisory' },
      { region: 'TX' },
      ['advisory', /binds in CA/],
    ],
    ['takes its most severe entry', both, { region: 'CA' }, ['high', null]],
    ['binds on its first and last day', { from: '2026-06-01', until: '2026-06-01' }, {}, ['high', null]],
    ['does not bind before it', { from: '2026-06-02', elsewhere: 'advisory' }, {}, undefined],
    [
      'does not bind after an entry ends',
      { binds: { US: bound('high', 'read', { until: '2026-05-31' }) } },
      {},
      undefined,
    ],
    ['is lifted', exempt('none'), senior, undefined],
    ['is not lifted by an unknown key', exempt('none'), {}, ['high', null]],
    ['is lowered', exempt('low'), senior, ['low', /Seniors/]],
    ['is never raised by an exemption', { ...both, ...exempt('medium') }, senior, ['low', null]],
    [
      'is lifted only where the exemption is law',
      { ...both, ...exempt('none', { regions: ['CA'] }) },
      { ...senior, region: 'CA' },
      ['low', null],
    ],
    ['cannot block unread', { binds: { US: bound('high', 'unread') } }, {}, ['medium', /not read/]],
    ['cannot block withdrawn', { binds: { US: bound('high', 'withdrawn') } }, {}, ['medium', /withdrawn/]],
    [
      'blocks by the entry that was read',
      { binds: { CA: bound('high', 'unread'), US: bound('high') } },
      { region: 'CA' },
      ['high', null],
    ],
  ])('%s', (_, own, request, expected) => {
    const { findings, blocking } = screen(screenerOf({ rules: [rule(own)] }), 'no kids', request);
    expect(findings.map(({ severity, lowered_because }) => [severity, lowered_because])).toEqual(
      expected ? [[expected[0], expected[1] && expect.stringMatching(expected[1])]] : [],
    );
    expect(blocking).toBe(expected?.[0] === 'high');
  });

  test('is excused by a context that overlaps it or shares its sentence, and by no other', () => {
    const screener = screenerOf({
      harmless: {
        all: { all_rules: true, unless_sentence: ['never say'] },
        named: { unless: ['kid menu'] },
        other: { unless: ['kid'] },
      },
      rules: [rule({ unless: ['kid pool'], harmless: ['named'] })],
    });
    expect(matched(screener, 'no kids pool. no kids menu. We never say, ever, no kids.')).toEqual([]);
    expect(matched(screener, 'kids pool, NO KIDS. We never say so')).toEqual(['NO KIDS']);
  });

  test('is not excused from the other side of a word in `up_to`', () => {
    const screener = screenerOf({
      harmless: { all: { all_rules: true, unless_sentence: ['never say'], up_to: ['but'] } },
      rules: [rule()],
    });
    expect(matched(screener, 'NO KIDS, but we never say no kids, but No Kids')).toEqual([
      'NO KIDS',
      'No Kids',
    ]);
  });

  test('gives way to a more severe, a longer, an earlier, then a first declared one', () => {
    const winners = (...rules) =>
      screen(
        screenerOf({
          rules: rules.map(([pattern, severity], id) =>
            rule({ id: `r${id}`, patterns: [pattern], binds: { US: bound(severity) } }),
          ),
        }),
        'aa bb cc',
      ).findings.map(({ rule_id }) => rule_id);
    expect(winners(['aa bb cc', 'low'], ['bb', 'high'], ['aa', 'low'])).toEqual(['r2', 'r1']);
    expect(winners(['aa', 'low'], ['aa bb', 'low'])).toEqual(['r1']);
    expect(winners(['bb cc', 'low'], ['aa bb', 'low'])).toEqual(['r1']);
    expect(winners(['aa', 'low'], ['aa', 'low'])).toEqual(['r0']);
  });

  test('has offsets in code points and in UTF-16', () => {
    expect(screen(sample, '🏠🏠 no kids').findings).toMatchObject([
      { start: 3, end: 10, utf16_start: 5, utf16_end: 12 },
    ]);
  });
});

describe('a required element', () => {
  const phone = { met_by: { value_of: 'phone' } };
  const given = { context: { phone: '(512) 555-0100' } };
  test.each([
    ['present', {}, 'Licensed.', {}],
    ['missing', {}, 'Unlicensed.', {}],
    [undefined, { binds: { CA: 'read' } }, 'Flat', {}],
    [undefined, { from: '2027-01-01' }, 'Flat', {}],
    [undefined, { when: { senior: true, deal: 'sale' } }, 'Flat', { context: { deal: 'rental' } }],
    ['manual', { when: { deal: 'sale' } }, 'Flat', {}],
    ['manual', { when: { deal: 'sale' } }, 'Licensed', {}],
    [undefined, { when: { deal: 'sale' }, triggers: ['agent'] }, 'Flat', {}],
    ['missing', { triggers: ['agent'], unless: ['cleaning agent'] }, 'Cleaning agent. Call the agent', {}],
    [undefined, { triggers: ['agent'], unless: ['cleaning agent'] }, 'Cleaning agent', {}],
    ['missing', { met_by: { all: [['rate'], ['term']] } }, 'rate', {}],
    ['present', { met_by: { all: [['rate'], ['term']] } }, 'term. rate', {}],
    ['present', phone, 'Call 512.555.0100 now', given],
    ['present', phone, 'Call 5125550100', given],
    ['missing', phone, 'Call 512 555 01001', given],
    ['missing', { met_by: { value_of: 'phone', any: ['call'] } }, '512 555 0100', given],
    ['manual', phone, 'Call 512.555.0100', {}],
    ['manual', phone, 'Call', { context: { phone: ' - ' } }],
    ['manual', { met_by: { manual: 'Look.' } }, 'Licensed', {}],
    ['manual', { binds: { US: 'unread' } }, 'Flat', {}],
    ['manual', { binds: { US: 'withdrawn' } }, 'Flat', {}],
    ['missing', { binds: { CA: 'unread', US: 'read' } }, 'Flat', { region: 'CA' }],
  ])('is %s: %j in %j with %j', (outcome, own, text, request) => {
    const verdict = screen(screenerOf({ elements: [element(own)] }), text, request);
    const outcomes = ['present', 'missing', 'manual'].filter(
      (kind) => verdict[`elements_${kind}`].length > 0,
    );
    expect([outcomes, verdict.blocking]).toEqual([outcome ? [outcome] : [], outcome === 'missing']);
  });
});

test('an unknown region is refused with those that there are, and so is a value that a key cannot have', () => {
  expect(() => screen(sample, 'Flat', { region: 'WA' })).toThrow(
    expect.objectContaining({
      code: 'invalid_arguments',
      candidates: ['US', 'TX', 'CA', 'FL', 'AZ', 'NY', 'NC'],
    }),
  );
  for (const context of [{ licensee: 'true' }, { transaction: 'lease' }])
    expect(() => screen(sample, 'Flat', { context })).toThrow(/cannot be/);
});

test('examples fail when they are wrong or lacking, and so does a replacement that is itself found', () => {
  const screening = screeningOf({
    rules: [
      rule({ id: 'bare', replacement: 'No kids' }),
      rule({ id: 'wrong', flags: ['kids', { text: 'no kids', severity: 'low' }], passes: ['so no kids'] }),
      rule({ id: 'covered', flags: ['no kids'], passes: ['kids'] }),
    ],
    elements: [element(), element({ id: 'f', examples: { present: ['Flat', 'Licensed'] } })],
  });
  expect(
    runScreeningExamples(screening).map(({ failures }) => failures.map(({ message }) => message)),
  ).toEqual([
    ['it has no `flags`', 'it has no `passes`', '`bare` flags `No kids` in its replacement'],
    ['it does not flag "kids"', 'it flags "no kids" as high, not low', 'it flags `no kids` in "so no kids"'],
    [],
    ['it has no `examples`'],
    ['"Flat": expected present, got missing'],
  ]);
});
