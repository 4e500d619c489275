import { expect, test } from 'vitest';
import { readCase } from '../../../src/rules/ask/read-case.js';
import { NormInquiries } from '../../../src/rules/ask/norms.js';
import { entriesOf } from '../../../src/rules/ask/register.js';
import { programDigest } from '../../../src/rules/ask/result-hash.js';
import { askTruth } from '../../../src/rules/ask/truth.js';
import { Inquiry } from '../../../src/rules/evaluate/inquiry.js';
import { Law } from '../../../src/rules/program/law.js';
import { runLawTests } from '../../../src/rules/testing.js';
import { compile, compileFiles, refusalOf } from './examples.js';

const duty = (name, review = '') => `duty ${name} cite art_1 operator must "post the fares" ${review}\n`;

test("a norm has its own record, or else its file's, wherever the default stands", () => {
  const text = `${duty('a')} default review model "a model" on 2026-01-02\n${duty('b', 'review check')}${duty('c', 'review authored')}`;
  const { norms } = compileFiles([
    { name: 'a.law', text },
    {
      name: 'b.law',
      text: `${duty('d')} duty e review person "Ann" on 2026-03-04 cite art_1 operator must "x"`,
    },
  ]).program;
  expect(norms.filter(({ name }) => name.startsWith('example#')).map(({ review }) => review)).toEqual([
    { kind: 'model', by: 'a model', on: '2026-01-02' },
    { kind: 'check' },
    undefined,
    undefined,
    { kind: 'person', by: 'Ann', on: '2026-03-04' },
  ]);
});

test.each([
  [duty('a', 'review extraced'), 'is not a kind of review'],
  [duty('a', 'review person "Ann"'), 'needs a name and a day'],
  [duty('a', 'review model " " on 2026-01-01'), 'needs a name and a day'],
  [duty('a', 'review person "Ann" on 2026-02-30'), 'is not a real day'],
  [duty('a', 'review extracted "Ann"'), 'takes no name or day'],
  [duty('a', 'review extracted review check'), 'is given twice'],
  ['default review check default review extracted', 'only one `default review`'],
  ['review extracted', 'is a clause of a norm'],
])('%s is refused', (text, message) => {
  expect(refusalOf(() => compile(text)).diagnostics[0].message).toContain(message);
});

test('only `extracted` changes the digest behind a result hash', () => {
  const digest = (review) => programDigest(compile(duty('a', review)).program);
  const same = ['', 'review check', 'review model "m" on 2026-01-01', 'review person "p" on 2026-01-02'];
  expect(new Set(same.map(digest)).size).toBe(1);
  expect(digest('review extracted')).not.toBe(digest(''));
});

const law = (review, tests = '') => `
  input posted
  derived bound complete
  derived free complete
  derived lifted complete
  ${duty('post', `performed when posted ${review}`)}
  exemption small cite art_2 lifts post when profile.employees < 5
  rule r1 cite art_1 bound when post
  rule r2 cite art_1 free when not post.reaches
  rule r3 cite art_1 lifted when post.exempt
  ${tests}`;

const CASES = [
  ['profile.role(operator), profile.employees(9), not posted', 'violated', 'bound'],
  ['profile.role(operator), profile.employees(9), posted', 'fulfilled', 'bound'],
  ['profile.role(operator), profile.employees(1)', 'exempted', 'lifted'],
  ['not profile.role(operator)', 'absent', 'free'],
];

test.each(CASES)('given %s, a norm is %s only once it is confirmed', (given, status, derived) => {
  const failures = (review, expectations) => {
    const { program, tests } = compile(law(review, `test "t" on 2026-01-01 given ${given} ${expectations}`));
    return runLawTests(program, tests).flatMap((result) => result.failures);
  };
  const unknown = ['bound', 'free', 'lifted', 'post', 'post.arises'].map(
    (name) => `expect ${name} is unknown missing nothing`,
  );
  expect(failures('review check', `expect norm post is ${status} expect ${derived} is true`)).toEqual([]);
  expect(failures('review extracted', `expect norm post is undetermined ${unknown.join(' ')}`)).toEqual([]);
});

test('what rests on a candidate says so, and a candidate cannot be stipulated', () => {
  const candidate = new Law(compile(law('review extracted')).program);
  const situation = (facts) => readCase(candidate, { legalTime: '2026-01-01', facts });
  const facts = [{ predicate: 'profile.role', args: ['operator'], negated: true }];
  for (const predicate of ['bound', 'post.reaches'])
    expect(askTruth(new Inquiry(situation(facts)), { predicate, args: [] })).toMatchObject({
      truthStatus: 'NEITHER',
      reason: 'unconfirmed_candidate',
      whyNot: [{ outcome: 'undetermined' }],
    });
  const inquiries = new NormInquiries(situation(facts));
  expect(inquiries.norms.flatMap((norm) => entriesOf(inquiries, norm, []))).toMatchObject([
    { standing: 'undetermined' },
  ]);
  expect(() => situation([{ predicate: 'post', args: [], stipulated: true }])).toThrow('not an input');
});
